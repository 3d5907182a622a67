import { expect, test } from "vitest";
import { MAX_SCENARIO_ITEMS, NotationError, pick, runScenario, seededRandom } from "../index.ts";
import { arrange, dungeonWith } from "../testing/arrange.ts";
import { readCases } from "../testing/cases.ts";
import { mangle } from "../testing/mangle.ts";

const cases = readCases("scenarios");
const [{ position }] = cases;

test.each([
  ["face-down card b2", { rooms: dungeonWith("?gel"), red: "george b2" }],
  ["needs its id", { rooms: dungeonWith("?") }],
  ["only one gel", { rooms: dungeonWith("gel", "?gel") }],
  ["row 2 has 2 places", { rooms: ["red-base central blue-base", "empty empty"] }],
  ["mired but not stuck", { red: "george a2 mired" }],
  ["not an opponent", { red: "george a2 loves:sotus, sotus a2" }],
  ["not a pig", { red: "george e2 carries:prince" }],
  ["carried by two", { red: "george e3 carries:pig1, sotus e3 carries:pig1" }],
  ["dragon cannot be held", { red: "george e3 carries:pig1", pigs: "dragon e3" }],
  ["deck is never empty", { deck: [] }],
  ["plain card is out", { pigs: "plain a1, plain a1", deck: ["plain"] }],
  ["grenade names sotus", { grenade: "sotus" }],
  ["lockedBy needs the armoured", { lockedBy: "george" }],
  ["needs the wwp", { wwp: "red" }],
  ["not one word", { word: "two words" }],
  ["needs a turn", { turn: undefined }],
  ["nobody's turn", { winner: "red" }],
  ["position.turn.actions must be at most 2, not 3", { turn: { hero: "george", actions: 3 } }],
  [
    'position.options.house.empty.effect cannot be "boom"',
    { options: { house: { empty: { name: "x", who: "first", effect: "boom" } } } },
  ],
])("a position that contradicts itself is refused: %s", (cause, fault) => {
  expect(() => arrange({ red: "george a2", ...fault })).toThrow(cause);
});

test.each(["george fly", "gandalf end", "george move", "george end now", "george move b2 b3", ""])(
  "%j is refused like any illegal input",
  (input) => {
    expect(runScenario({ position, play: [input] }).refused).toBe(0);
  },
);

test("an outsized list is refused by its length", () => {
  const dice = Array(MAX_SCENARIO_ITEMS + 1).fill("six");
  expect(() => runScenario({ position, dice })).toThrow(
    `scenario.dice must be at most ${MAX_SCENARIO_ITEMS} items`,
  );
});

test("a mangled scenario gets an answer or a short error, and never a crash", () => {
  const random = seededRandom(3);
  const outcomes = { answers: 0, errors: 0 };
  for (let run = 0; run < 4000; run++) {
    const { answer: _, ...scenario } = pick(cases, random);
    try {
      runScenario(mangle(scenario, random));
      outcomes.answers++;
    } catch (error) {
      if (!(error instanceof NotationError) || error.message.length > 300) throw error;
      outcomes.errors++;
    }
  }
  expect(Math.min(outcomes.answers, outcomes.errors)).toBeGreaterThan(400);
});
