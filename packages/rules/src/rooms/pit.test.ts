import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the turn waits, with no actions, for the joke", () => {
  const after = arrange({
    rooms: dungeonWith("?pit"),
    red: "george a2",
    play: ["george move b2"],
    options: { party: true },
  });
  expect(after.turn).toEqual({ hero: "george", actions: 0 });
  expect(after.offers("joke")).toEqual(["die", "laughed", "silence"]);
});

test("the die laughs on 1 to 3", () => {
  const marks = (die) =>
    arrange({ rooms: dungeonWith("?pit"), red: "george a2", play: ["george move b2"], dice: [die] }).george
      .is;
  expect(marks(3)).toEqual([]);
  expect(marks(4)).toEqual(["dazed"]);
});
