import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("the first hero in wakes the pig, which flees", () => {
  const after = arrange({
    red: "george b2",
    pigs: "plain c2",
    asleep: true,
    dice: [4],
    play: ["george move c2"],
  });
  expect(after.events.map(({ type }) => type)).toEqual(["moved", "woke", "rolled", "moved"]);
  expect(after.pig1.at).toBe("c3");
});
