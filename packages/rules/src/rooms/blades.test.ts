import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the Swinging Blades test everyone in the room, starting with the hero who entered", () => {
  const after = arrange({
    rooms: dungeonWith("blades"),
    red: "sotus b2, george a2",
    blue: "prince b2",
    turn: { hero: "george", actions: 2 },
    dice: [4, 2, 3],
    play: ["george move b2"],
  });
  expect(after.events.filter(({ type }) => type === "tested").map(({ hero }) => hero)).toEqual([
    "george",
    "prince",
    "sotus",
  ]);
  expect(after.heroes.map(({ at }) => at)).toEqual(["a2", "b2", "b2"]);
});

test("a hero who becomes a pig on an earlier knock-out is passed over", () => {
  const after = arrange({
    rooms: dungeonWith("blades"),
    red: "george c2 carries:pig1",
    blue: "sotus e2, prince b2",
    pigs: "plain c2",
    dice: [6, 1],
    draws: ["transpigation"],
    play: ["george move b2"],
  });
  expect(after.prince).toMatchObject({ at: "b2", is: ["pig"] });
});
