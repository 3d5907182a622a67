import { ListedChance, parseInput, readPosition, setUp, viewOf } from "@dungeonpig/rules";
import { expect, test } from "vitest";
import { canTakeBack, parseStep, playStep, resumeMatch, retell } from "./index.ts";
import { playedMatch } from "./testing/played.ts";

const position = {
  rooms: ["red-base ?pub central", "empty ?gel blue-base"],
  heroes: [
    { id: "sotus", team: "red", at: "a1" },
    { id: "prince", team: "blue", at: "c2" },
  ],
  pigs: [{ id: "pig1", form: "plain", at: "c1" }],
  turn: { hero: "sotus", actions: 2 },
};
const stepOf = (input, dice = []) =>
  playStep(readPosition(position), parseInput(input), new ListedChance(dice));

test("a step holds its input, its dice and the cards that it turned up, and no peeked card", () => {
  expect(stepOf("sotus move b1", [4]).text).toBe("sotus move b1|4||b1=pub");
  expect(stepOf("sotus peek b1").text).toBe("sotus peek b1");
  expect(stepOf("sotus move c2")).toBeNull();
});

test.each([
  ["sotus move a2", [], true],
  ["sotus end", [], true],
  ["sotus peek b1", [], false],
  ["sotus move b1", [4], false],
])("%s can be taken back: %j %s", (input, dice, expected) => {
  expect(canTakeBack(stepOf(input, dice))).toBe(expected);
});

test("a retold peek shows the card only to an audience that holds the secret", () => {
  const cardSeenWith = (peeks) =>
    retell(viewOf(readPosition(position), []), "sotus peek b1", peeks)[0].event.card;
  expect(cardSeenWith({ b1: "pub" })).toBe("pub");
  expect(cardSeenWith({})).toBeNull();
});

test.each([
  "",
  "sotus fly",
  "sotus end|7",
  "sotus end||bacon",
  "sotus end|||b1=kitchen",
  "sotus end|||b1=pub|more",
])("%j is no step", (text) => {
  expect(() => parseStep(text)).toThrow("is not a step");
});

test("a spectator who retells the steps gets the server's events and position", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { header, match, played } = playedMatch(seed);
    const view = setUp(header.opening);
    const isPublic = (cell) => view.stock.fixed.includes(cell);
    const told = played.flatMap(({ text }) => retell(view, text).map(({ event }) => event));
    const blanked = played
      .flatMap(({ events }) => events)
      .map((event) => (event.type === "peeked" && !isPublic(event.cell) ? { ...event, card: null } : event));
    expect(JSON.stringify(told)).toBe(JSON.stringify(blanked));
    expect(view).toEqual(viewOf(match, []));
  }
});

test("a resumed match goes on with the same dice", () => {
  const { header, played, steps, match: end } = playedMatch(5);
  const half = Math.floor(steps.length / 2);
  const { match, chance } = resumeMatch(JSON.parse(JSON.stringify(header)), steps.slice(0, half));
  expect(played.slice(half).map(({ input }) => playStep(match, input, chance).text)).toEqual(
    steps.slice(half),
  );
  expect(match).toEqual(end);
});

test("a stored step with a die that the secret does not give is named", () => {
  const { header, steps } = playedMatch(5);
  const index = steps.findIndex((text) => /\|\d/.test(text));
  const damaged = steps.with(
    index,
    steps[index].replace(/\|(\d)/, (_, die) => `|${(die % 6) + 1}`),
  );
  expect(() => resumeMatch(header, damaged)).toThrow(`step ${index},`);
  expect(() => resumeMatch({ ...header, rules: 2 }, steps)).toThrow("newer release");
});
