import { expect, test } from "vitest";
import { readHeroes, readLevels } from "./sides.ts";

test("one value serves both sides, and case and spaces do not matter", () => {
  expect(readLevels("hard")).toEqual(["hard", "hard"]);
  expect(readHeroes("George + sotus, 3")).toEqual([["george", "sotus"], 3]);
});

test.each([
  ["4", "6 at most"],
  ["0,2", "needs a hero"],
  ["1,1,1", "two sides"],
  ["george", "george cannot play twice"],
  ["goerge,1", '"goerge" is not one of george'],
])("the heroes %s are refused", (text, cause) => {
  expect(() => readHeroes(text)).toThrow(cause);
});
