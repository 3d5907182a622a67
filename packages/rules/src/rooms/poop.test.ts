import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the stinker owes a held nose in the Poop, and not beyond it", () => {
  const owed = (play) =>
    arrange({
      rooms: dungeonWith("?poop"),
      red: "prince a2",
      blue: "george e2",
      play,
      options: { party: true },
    }).offers("breach");
  expect(owed(["prince move b2"])).toEqual(["nose"]);
  expect(owed(["prince move b2", "prince move b1"])).toEqual([]);
});
