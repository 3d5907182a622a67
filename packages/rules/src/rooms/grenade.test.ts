import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("the holder may walk away, but not end the turn in company", () => {
  const after = arrange({ red: "george a1", blue: "prince a1", grenade: "george" });
  expect(after.legal).toEqual([
    "george attack prince",
    "george move a2",
    "george move b1",
    "george pass prince",
  ]);
});

test("a blast spares heroes who are pigs, and its 1 turns them back", () => {
  const after = arrange({
    red: "george a1",
    blue: "prince a1, sotus a1 pig",
    grenade: "george",
    dice: [1],
    play: ["george pass prince"],
  });
  expect(after.heroes.map(({ at }) => at)).toEqual(["a2", "e2", "a1"]);
  expect(after.sotus.is).toEqual([]);
  expect(after.grenade).toBeUndefined();
});
