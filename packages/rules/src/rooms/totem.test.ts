import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the Totem adds one to Attack, and reaches one door", () => {
  const after = arrange({ rooms: dungeonWith("totem"), red: "george b2", blue: "prince c2, sotus d2" });
  expect(after.offers("attack")).toEqual(["prince"]);
  expect(after.prospect("george attack prince").dice[0].test.under).toBe(5);
});
