import { HERO_IDS, MUTATIONS, ROOM_IDS } from "@dungeonpig/rules";
import { en } from "@dungeonpig/text/en";
import { it } from "@dungeonpig/text/it";
import { expect, test } from "vitest";
import { entriesOf, search } from "./entries.ts";

const all = (text) => Object.values(entriesOf(text)).flat();

test("every hero, room, mutation and topic has an entry with its picture", () => {
  const { basics, heroes, rooms, pigs } = entriesOf(en);
  expect(heroes.map(({ picture }) => picture)).toEqual(HERO_IDS.map((id) => `heroes/${id}`));
  expect(rooms.map(({ picture }) => picture)).toEqual(ROOM_IDS.map((id) => `rooms/${id}`));
  expect(pigs.map(({ picture }) => picture).sort()).toEqual(MUTATIONS.map((id) => `pigs/${id}`));
  expect(basics).toHaveLength(Object.keys(en.rulebook.topics).length);
});

test("both languages have the same number of rulings in each entry", () => {
  const counts = (text) => all(text).map(({ rulings = [] }) => rulings.length);
  expect(counts(it)).toEqual(counts(en));
});

test("an entry that the query names comes before those that only mention it", () => {
  const names = search(all(en), "  DRAGON pig ").map(({ name }) => name);
  expect(names[0]).toBe("Dragon Pig");
  expect(names).toContain("Arbre Magik");
  expect(names).not.toContain("Prince");
});

test("a search ignores accents", () => {
  expect(search(all(it), "ne le porte chiuse").map(({ name }) => name)).toContain("Arbre Magik");
  expect(search(all(it), "sùpèra ghianda").map(({ name }) => name)).toEqual(["La Ghianda d'Oro"]);
});
