import { retell } from "@dungeonpig/record";
import { cloneMatch, prospectOf } from "@dungeonpig/rules";
import { en } from "@dungeonpig/text/en";
import { expect, test } from "vitest";
import { rehearse } from "./course.ts";

const { parts, steps, views } = rehearse();

function viewAt(step: number) {
  const view = views[step];
  if (!view) throw new Error(`There is no step ${step}`);
  return view;
}

/** What the learner has just watched when the guide says this. */
function eventsBefore(says: string) {
  const index = parts.findIndex((part) => part.says === says);
  const from = parts[index - 1]?.after ?? 0;
  const view = cloneMatch(viewAt(from));
  return steps
    .slice(from, parts[index]?.after)
    .flatMap((step) => retell(view, step).map(({ event }) => event));
}

test("the guide says each of its lines once, in order", () => {
  expect(parts.map((part) => part.says)).toEqual(Object.keys(en.lesson.beats));
});

test("the learner moves, attacks and grabs, one input to a line", () => {
  const tasks = parts.filter((part) => part.task);
  expect(new Set(tasks.map((part) => part.task?.verb))).toEqual(new Set(["move", "attack", "grab"]));
  for (const part of tasks) expect(Object.keys(part.plays ?? {})).toHaveLength(1);
});

test("each die that the learner rolls must be under 4, as the guide says", () => {
  const faces = parts.flatMap(({ task, after }) =>
    task ? prospectOf(viewAt(after), task).dice.map((die) => die.faces) : [],
  );
  expect(faces).toEqual([
    [1, 2, 3],
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

test.each([
  ["sneak", { type: "revealed", card: "almost-empty" }],
  ["flee", { type: "rolled", who: "pig1", die: 3 }],
  ["chase", { type: "grabbed", hero: "ingord" }],
  ["knockOut", { type: "turnLost", hero: "ingord" }],
  ["knockOut", { type: "rolled", who: "pig1", die: 6 }],
  ["slippery", { type: "tested", die: 5, passed: false }],
  ["surprise", { type: "marked", hero: "ingord", mark: "drunk" }],
  ["caught", { type: "grabbed", hero: "george" }],
  ["won", { type: "ended", winner: "red" }],
])("the line %s follows the event that it tells of", (says, event) => {
  expect(eventsBefore(says)).toContainEqual(expect.objectContaining(event));
});
