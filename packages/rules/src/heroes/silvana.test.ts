import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("an arrow passes a hero who is a pig, and stops at the first who is not", () => {
  const after = arrange({ red: "silvana a1", blue: "prince b1 pig, george c1, sotus d1" });
  expect(after.offers("attack")).toEqual(["george"]);
});

test("heroes in her own room do not block her bow", () => {
  const after = arrange({
    red: "silvana a1",
    blue: "prince a1, george a3",
    dice: [6],
    play: ["silvana attack george"],
  });
  expect(after.events.at(-1)).toMatchObject({ type: "attacked", reach: "arrow" });
});
