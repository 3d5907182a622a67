import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("a drunk who staggers back into the Pub may sober up there", () => {
  const after = arrange({
    rooms: dungeonWith("pub"),
    red: "george a2 drunk",
    dice: [3, 4],
    play: ["george stagger"],
  });
  expect(after.george).toMatchObject({ at: "b2", is: [] });
});

test("a stagger's odds are the faces that lead through a door", () => {
  const after = arrange({ red: "george a1 drunk" });
  expect(after.prospect("george stagger").dice[0].faces).toEqual([3, 4]);
});
