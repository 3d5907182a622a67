import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("a hero thrown into the Gel is stuck, and the thrower's turn goes on", () => {
  const after = arrange({
    rooms: dungeonWith("gel"),
    red: "arbre a2",
    blue: "prince a2",
    play: ["arbre throw prince b2"],
  });
  expect(after.prince.is).toEqual(["stuck"]);
  expect(after.turn).toEqual({ hero: "arbre", actions: 1 });
});

test("a carrier pulled into their own Base wins", () => {
  const after = arrange({
    rooms: dungeonWith("gel"),
    red: "george a2, sotus b2 stuck mired carries:pig1",
    pigs: "plain b2",
    play: ["george pull sotus"],
  });
  expect(after.winner).toBe("red");
});
