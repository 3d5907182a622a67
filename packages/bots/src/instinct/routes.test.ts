import { expect, test } from "vitest";
import { CARRYING, choicesOf } from "../testing/scenes.ts";

/** George carries the pig, and can go home by b1 or by a2. */
const fork = (b1, a2, { sotus = {}, ...rest } = {}) => ({
  rooms: [`red-base ${b1} .`, `${a2} central blue-base`],
  heroes: ["george red b2", "prince blue c2", "sotus red c2"],
  pig: "b2",
  actions: 1,
  more: { george: CARRYING, sotus },
  ...rest,
});

test.each(["gel", "blades", "pub"])("a carrier goes round the %s", (room) => {
  expect(choicesOf("normal", fork(room, "empty"))).toContain("george move a2");
  expect(choicesOf("hard", fork(room, "empty", { playouts: 0 }))).toEqual(["george move a2"]);
});

test("a carrier avoids a Gel that a friend has peeked at, but cannot know of one that nobody has", () => {
  expect(choicesOf("normal", fork("?empty", "?gel", { sotus: { seen: ["a2"] } }))).toEqual([
    "george move b1",
  ]);
  expect(choicesOf("normal", fork("?empty", "?gel"))).toEqual(["george move a2", "george move b1"]);
});

test("a carrier avoids a house room that knocks out anyone, but not one that has had its first", () => {
  const anvil = (who) => ({ options: { house: { empty: { name: "Anvil", who, effect: "knock-out" } } } });
  expect(choicesOf("normal", fork("empty", "disco", anvil("anyone")))).toEqual(["george move a2"]);
  expect(choicesOf("normal", fork("empty", "disco", anvil("first")))).toContain("george move b1");
});

test("a carrier walks away from home to reach the Telepork, and takes it", () => {
  const rooms = ["red-base empty empty central empty empty telepork blue-base"];
  const at = (cell) => ({
    rooms,
    heroes: [`george red ${cell}`, "prince blue a1"],
    pig: cell,
    more: { george: CARRYING },
    playouts: 0,
  });
  expect(choicesOf("hard", at("f1"))).toEqual(["george move g1"]);
  expect(choicesOf("hard", at("g1"))).toEqual(["george move b1"]);
});
