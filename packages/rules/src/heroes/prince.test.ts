import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("only Prince's second move is free", () => {
  const costAfter = (play) =>
    arrange({ red: "prince a1", blue: "george e2", play }).prospect("prince move a2").cost;
  expect(costAfter([])).toBe(1);
  expect(costAfter(["prince move b1"])).toBe(0);
  expect(costAfter(["prince move b1", "prince move a1"])).toBe(1);
});

test("a stagger that goes nowhere still earns the free one", () => {
  const after = arrange({
    red: "prince a1 drunk",
    blue: "george e2",
    dice: [6, 3],
    play: ["prince stagger", "prince stagger"],
  });
  expect(after.turn).toEqual({ hero: "prince", actions: 1 });
  expect(after.prince.at).toBe("b1");
});
