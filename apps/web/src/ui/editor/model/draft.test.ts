import { cellAt, dungeonProblems, PRESETS, PRINTED_DECK } from "@dungeonpig/rules";
import { expect, test } from "vitest";
import { canvasOf, cardsOf, cycleUse, draftOf, dungeonOf, onCanvas, paint } from "./draft.ts";

const small = draftOf(PRESETS.small);

test.each(Object.entries(PRESETS))("the %s preset comes out of the editor as it went in", (_, dungeon) => {
  expect(dungeonOf(draftOf(dungeon))).toEqual(dungeon);
});

test("fixed, certain and left-out copies of one card survive the editor", () => {
  const dungeon = {
    ...PRESETS.small,
    rooms: ["red-base ?empty central ? ? blue-base"],
    always: ["almost-empty", "empty"],
    pool: ["gel"],
  };
  expect(dungeonOf(draftOf(dungeon))).toEqual(dungeon);
});

test("a landmark moves to where it is drawn, and leaves a dealt room behind", () => {
  const moved = paint(small, cellAt(0, 1), "red-base");
  expect(dungeonOf(moved).rooms).toEqual(["red-base ? ? ?", ". ? central ?", ". ? ? blue-base"]);
});

test("a fixed card leaves the pool, and cannot be fixed more often than the box holds it", () => {
  const cells = [cellAt(2, 1), cellAt(3, 1), cellAt(1, 2)];
  const dungeon = dungeonOf(cells.reduce((draft, cell) => paint(draft, cell, "empty"), small));
  expect(dungeon.rooms).toEqual(["red-base ? ?empty", "?empty central ?", "? ? blue-base"]);
  expect(dungeon.pool).not.toContain("empty");
  expect(dungeonProblems(dungeon)).toEqual([]);
});

test("a card goes from maybe to always to never", () => {
  const index = PRINTED_DECK.indexOf("gel");
  const always = cycleUse(small, index);
  expect(dungeonOf(always).always).toEqual(["gel"]);
  expect(cardsOf(cycleUse(always, index))[index]).toEqual({ room: "gel", use: "never" });
});

test("a room that is cut off is found where it was drawn, and the canvas grows past it", () => {
  const draft = paint(small, cellAt(6, 4), null);
  const [{ cells }] = dungeonProblems(dungeonOf(draft));
  expect(cells.map((cell) => onCanvas(draft, cell))).toEqual([cellAt(6, 4)]);
  expect(canvasOf(draft)).toEqual({ columns: 8, rows: 6 });
});
