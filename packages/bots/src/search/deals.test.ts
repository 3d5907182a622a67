import { DEFAULT_OPTIONS, PRESETS, parseCell, seededRandom, setUp, writeRows } from "@dungeonpig/rules";
import { expect, test } from "vitest";
import { scene, viewOfActor } from "../testing/scenes.ts";
import { dealerFor } from "./deals.ts";

function dealsOf(view) {
  const deal = dealerFor(view);
  const random = seededRandom(1);
  return Array.from({ length: 300 }, () => deal(random));
}

test("a deal keeps the cards that the team knows, and draws the rest from those that are left", () => {
  const rooms = ["red-base ?gel central pit ?pub blue-base"];
  const match = scene({
    rooms,
    heroes: ["sotus red a1", "george blue f1"],
    pig: "c1",
    more: { sotus: { seen: ["b1"] } },
  });
  const deals = dealsOf(viewOfActor(match));
  for (const deal of deals)
    expect(writeRows(deal)[0]).toMatch(/^red-base \?gel central pit \?\S+ blue-base$/);
  const guesses = new Set(deals.map(({ cards }) => cards[parseCell("e1")]));
  expect(guesses.size).toBe(15);
  expect(guesses).not.toContain("gel");
  expect(guesses).not.toContain("pit");
});

test("a deal holds the cards that the dungeon always deals, and leaves a fixed card in its place", () => {
  const dungeon = {
    ...PRESETS.small,
    rooms: ["red-base ?empty ? central ? blue-base"],
    always: ["gel"],
    pool: ["empty", "pit"],
  };
  const heroes = [
    { id: "george", team: "red" },
    { id: "sotus", team: "blue" },
  ];
  const rows = dealsOf(setUp({ dungeon, heroes, options: DEFAULT_OPTIONS })).flatMap(writeRows);
  expect([...new Set(rows)].sort()).toEqual([
    "red-base ?empty ?empty central ?gel blue-base",
    "red-base ?empty ?gel central ?empty blue-base",
    "red-base ?empty ?gel central ?pit blue-base",
    "red-base ?empty ?pit central ?gel blue-base",
  ]);
});

test("a position with more face-down rooms than the box holds is dealt in full", () => {
  const rooms = [`red-base central blue-base ${"?empty ".repeat(22)}`];
  const [deal] = dealsOf(
    viewOfActor(scene({ rooms, heroes: ["sotus red a1", "george blue c1"], pig: "b1" })),
  );
  expect(deal.grid.cells.map((cell) => deal.cards[cell])).not.toContain(null);
});
