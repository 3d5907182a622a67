import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("the 1 that makes a hero a pig does not turn them back", () => {
  const after = arrange({
    red: "george b2",
    dice: [6, 1],
    draws: ["transpigation"],
    play: ["george grab pig1"],
    pigs: "flying b2",
  });
  expect(after.george.is).toEqual(["pig"]);
  expect(after.pig1.form).toBe("plain");
  expect(after.turn.hero).toBe("prince");
});

test("an attack's target who becomes a pig on the drop is spared the Toughness test", () => {
  const after = arrange({
    red: "george b2, sotus a2",
    blue: "prince b2 carries:pig1",
    pigs: "plain b2",
    dice: [2, 1],
    draws: ["transpigation"],
    play: ["george attack prince"],
  });
  expect(after.prince).toMatchObject({ at: "b2", is: ["pig"] });
});

test("any 1 turns a carried hero back, out of the carrier's hands", () => {
  const after = arrange({
    red: "george b2 carries:prince",
    blue: "prince b2 pig, sotus b2",
    dice: [1, 2],
    play: ["george attack sotus"],
  });
  expect(after.prince.is).toEqual([]);
  expect(after.george.carries).toBeUndefined();
});
