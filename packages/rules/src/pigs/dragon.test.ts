import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("one die scorches every hero beside the dragon who is no tougher than it", () => {
  const after = arrange({
    red: "george a1, silvana a1",
    blue: "rudolph b3, prince b3, sotus b3",
    pigs: "dragon b3",
    dice: [4],
    play: ["george attack silvana"],
  });
  expect(after.heroes.map(({ at }) => at)).toEqual(["a1", "a1", "b3", "e2", "e2"]);
});

test("one dragon's own 1 makes the other mutate too", () => {
  const after = arrange({
    red: "george a1",
    pigs: "dragon b3, dragon d3",
    dice: [1, 6],
    draws: ["turbo", "flying"],
    play: ["george end", "prince end"],
  });
  expect(after.pigs.map(({ form }) => form)).toEqual(["turbo", "flying"]);
});
