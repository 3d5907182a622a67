import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("a released turbo pig rolls twice", () => {
  const after = arrange({
    red: "george b2 carries:pig1",
    pigs: "turbo b2",
    dice: [3, 2],
    play: ["george release"],
  });
  expect(after.pig1.at).toBe("c1");
});

test("a pig that has only just turned turbo rolls no more", () => {
  const after = arrange({
    red: "george b2",
    dice: [6, 1],
    draws: ["turbo"],
    play: ["george grab pig1"],
    pigs: "plain b2",
  });
  expect(after.pig1).toEqual({ id: "pig1", form: "turbo", at: "b2" });
});
