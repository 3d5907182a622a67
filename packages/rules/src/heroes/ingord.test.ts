import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("Ingord chooses between equally short ways, for both his actions", () => {
  const after = arrange({ red: "ingord a1", pigs: "plain b2" });
  expect(after.offers("lure")).toEqual(["pig1 a2", "pig1 b1"]);
  expect(after.prospect("ingord lure pig1 a2").cost).toBe(2);
});

test("a lure goes round a locked room", () => {
  const after = arrange({
    rooms: dungeonWith("armoured"),
    red: "ingord b1",
    blue: "prince b2",
    pigs: "plain b3",
    lockedBy: "prince",
  });
  expect(after.offers("lure")).toEqual(["pig1 a3", "pig1 c3"]);
});

test("a hero who is a pig can be lured, and turns no card up", () => {
  const after = arrange({
    rooms: dungeonWith("?gel"),
    red: "ingord b1",
    blue: "prince b3 pig",
    pigs: "plain c2",
    dice: [6],
    play: ["ingord lure prince b2"],
  });
  expect(after.prince).toMatchObject({ at: "b2", is: ["pig"] });
  expect(after.rooms[1]).toContain("?gel");
});
