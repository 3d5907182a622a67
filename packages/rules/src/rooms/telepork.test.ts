import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("a hero teleports anywhere but home, and a hero who is a pig only walks", () => {
  const moves = (marks) =>
    arrange({ rooms: dungeonWith("empty", "telepork"), red: `george c1${marks}` }).offers("move");
  expect(moves("")).toHaveLength(13);
  expect(moves("")).not.toContain("a2");
  expect(moves(" pig")).toEqual(["b1", "c2", "d1"]);
});

test("a pig that stays in the Telepork rolls no more", () => {
  const after = arrange({
    rooms: dungeonWith("empty", "telepork"),
    red: "george c1 carries:pig1",
    pigs: "plain c1",
    dice: [2],
    play: ["george release"],
  });
  expect(after.events.at(-1)).toEqual({ type: "stayed", who: "pig1", how: "flee", blocked: true });
});
