import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("shining at a carrier works on the faces that fail their Grab", () => {
  const after = arrange({
    rooms: dungeonWith("acorn"),
    red: "george b2",
    blue: "prince d2 carries:pig1",
    pigs: "plain d2",
  });
  expect(after.prospect("george shine pig1 c2").dice).toEqual([{ purpose: "hold", faces: [5, 6] }]);
});

test("a pig torn from its carrier comes one room, and does not flee", () => {
  const after = arrange({
    rooms: dungeonWith("acorn"),
    red: "george b2",
    blue: "prince d2 carries:pig1",
    pigs: "plain d2",
    dice: [5],
    play: ["george shine pig1 c2"],
  });
  expect(after.pig1.at).toBe("c2");
  expect(after.prince.carries).toBeUndefined();
});
