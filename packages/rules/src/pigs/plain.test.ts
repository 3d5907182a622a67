import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("a plain pig splits, and its twin flees at once", () => {
  const after = arrange({
    red: "george b2",
    dice: [6, 1, 2],
    draws: ["plain"],
    play: ["george grab pig1"],
    pigs: "plain b2",
  });
  expect(after.pigs.map(({ at }) => at)).toEqual(["b2", "b1"]);
});

test("the plain card stays out even when it was the deck's last", () => {
  const after = arrange({
    red: "george b2",
    dice: [6, 1, 6],
    draws: ["plain"],
    play: ["george grab pig1"],
    pigs: "plain b2",
    deck: ["plain"],
  });
  expect(after.deck).toEqual(["dragon", "flying", "porkupine", "transpigation", "turbo"]);
});
