import { expect, test } from "vitest";
import { isWord } from "../index.ts";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the open question lists the verb alone", () => {
  const after = arrange({
    rooms: dungeonWith("?runes"),
    red: "george a2",
    play: ["george move b2"],
    options: { party: true },
  });
  expect(after.legal).toEqual(["george word"]);
});

test.each([
  ["perché", true],
  ["नमस्ते", true],
  ["豚", true],
  ["a".repeat(24), true],
  ["a".repeat(25), false],
  ["", false],
  ["it's", false],
  ["r2d2", false],
  ["\u0301a", false],
  ["pig\n", false],
])("%j is a word: %s", (text, expected) => {
  expect(isWord(text)).toBe(expected);
});
