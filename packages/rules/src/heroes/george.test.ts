import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("an opponent's hit on George is rolled again, and the second die stands", () => {
  const after = arrange({
    red: "rudolph b2",
    blue: "george b2",
    dice: [1, 5],
    play: ["rudolph attack george"],
  });
  expect(after.events.map(({ type }) => type)).toEqual(["tested", "shielded", "tested", "attacked"]);
  expect(after.events.at(-1).hit).toBe(false);
});

test("the odds of an attack count the shield of a dazed George", () => {
  const after = arrange({ red: "rudolph b2", blue: "george b2 dazed, prince b2" });
  expect(after.prospect("rudolph attack prince").chance).toBeCloseTo((4 / 6) ** 2);
});

test("George shields nobody while he is a pig", () => {
  const after = arrange({ red: "rudolph b2", blue: "george b2 pig, prince b2" });
  expect(after.prospect("rudolph attack prince").dice).toHaveLength(1);
});
