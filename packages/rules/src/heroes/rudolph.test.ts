import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("Rudolph's turn waits for a shove after his last action", () => {
  const after = arrange({
    red: "rudolph a2",
    blue: "prince a1",
    turn: { hero: "rudolph", actions: 1 },
    play: ["rudolph move a1"],
  });
  expect(after.legal).toEqual(["rudolph end", "rudolph shove prince a2", "rudolph shove prince b1"]);
});

test("a stagger allows no shove", () => {
  const after = arrange({ red: "rudolph a2 drunk", blue: "prince a1", dice: [2], play: ["rudolph stagger"] });
  expect(after.rudolph.at).toBe("a1");
  expect(after.offers("shove")).toEqual([]);
});

test("an answer does not use up the shove", () => {
  const after = arrange({
    rooms: dungeonWith("cupigo"),
    red: "rudolph a2",
    blue: "prince b2, george e2",
    play: ["rudolph move b2", "rudolph love george"],
  });
  expect(after.offers("shove")).toHaveLength(4);
});
