import { expect, test } from "vitest";
import { cellName, goalOf } from "../index.ts";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the finder's team, and only that, has the WWP for its goal", () => {
  const after = arrange({ rooms: dungeonWith("?wwp"), red: "george a2", play: ["george move b2"] });
  expect(cellName(goalOf(after.match, "red"))).toBe("b2");
  expect(cellName(goalOf(after.match, "blue"))).toBe("e2");
});

test("in the release printing a later carrier still wins there", () => {
  const after = arrange({
    rooms: dungeonWith("wwp"),
    red: "george c2 carries:pig1",
    pigs: "plain c2",
    wwp: "red",
    options: { wwp: "release" },
    play: ["george move b2"],
  });
  expect(after.winner).toBe("red");
});
