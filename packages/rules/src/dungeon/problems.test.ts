import { expect, test } from "vitest";
import { cellAt, dungeonProblems, dungeonShape, PRESETS } from "../index.ts";

const row = (middle) => [`red-base ${middle} central blue-base`];

test.each(Object.keys(PRESETS))("the %s preset can be played", (id) => {
  expect(dungeonProblems(dungeonShape.parse(PRESETS[id]))).toEqual([]);
});

test.each([
  [{ kind: "unreadable" }, { rooms: row("kitchen") }],
  [{ kind: "landmarkMissing", room: "central" }, { rooms: ["red-base ? blue-base"] }],
  [{ kind: "landmarkRepeated", room: "central" }, { rooms: row("central") }],
  [{ kind: "landmarkFaceDown", room: "central" }, { rooms: ["red-base ?central blue-base"] }],
  [
    { kind: "faceUp", room: "gel" },
    { rooms: row("gel"), pool: [] },
  ],
  [{ kind: "cutOff", cells: [cellAt(0, 0)] }, { rooms: row(".") }],
  [{ kind: "tooManyCopies", room: "gel", most: 1 }, { rooms: row("?gel") }],
  [
    { kind: "tooFewCards", cards: 1, places: 2 },
    { rooms: row("? ?"), pool: ["gel"] },
  ],
  [
    { kind: "tooManyAlways", cards: 2, places: 1 },
    { rooms: row("?"), always: ["gel", "pub"], pool: [] },
  ],
  [
    { kind: "tooManyForParty", cards: 6, places: 1 },
    { rooms: row("?"), partyRooms: true },
  ],
  [
    { kind: "houseUnnamed", room: "empty" },
    { house: { empty: { name: " ", who: "first", effect: "drop" } } },
  ],
  [
    { kind: "forfeitUntold", room: "empty" },
    { house: { empty: { name: "Kennel", who: "first", effect: "forfeit" } } },
  ],
])("a dungeon's one problem is found: %j", (problem, fault) => {
  expect(dungeonProblems({ ...PRESETS.small, ...fault })).toMatchObject([problem]);
});

test("23 rooms are one too many", () => {
  const [problem] = dungeonProblems({ ...PRESETS.small, rooms: row("? ".repeat(20).trim()) });
  expect(problem).toEqual({ kind: "tooManyRooms", rooms: 23, most: 22 });
});

test("a name is limited by its characters in any script, and holds no control character", () => {
  const accepts = (name) => dungeonShape.safeParse({ ...PRESETS.small, name }).success;
  expect(["🐷".repeat(40), "🐷".repeat(41), "a\u0000b", "<b>ok</b>"].map(accepts)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});
