import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("the odds of catching a porkupine count both tests", () => {
  const after = arrange({ red: "ingord b2", pigs: "porkupine b2" });
  expect(after.prospect("ingord grab pig1").dice.map(({ faces }) => faces)).toEqual([
    [1, 2, 3, 4, 5],
    [1, 2],
  ]);
});

test("a failed Grab spares the hero the spines", () => {
  const after = arrange({ red: "ingord b2", pigs: "porkupine b2", dice: [6, 3], play: ["ingord grab pig1"] });
  expect(after.pig1.at).toBe("c2");
});
