import { type Dungeon, listOf, MAX_SIDE, ROOM_IDS, type RoomId, readShape } from "@dungeonpig/rules";
import * as z from "zod/mini";

/** Links hold these letters for good: a new room takes a new one. A capital is a card that lies face up. */
const LETTERS: Record<RoomId, string> = {
  "red-base": "R",
  "blue-base": "B",
  central: "C",
  acorn: "a",
  "almost-empty": "m",
  armoured: "k",
  arrows: "s",
  blades: "b",
  cupigo: "c",
  disco: "d",
  empty: "e",
  gel: "g",
  grenade: "n",
  pit: "i",
  poop: "o",
  pub: "p",
  runes: "r",
  telepork: "t",
  totem: "f",
  wwp: "w",
};

const ROOMS = new Map(ROOM_IDS.map((room) => [LETTERS[room], room]));

const roomOf = (letter: string): string => ROOMS.get(letter) ?? letter;
const letterOf = (word: string): string =>
  [...ROOMS].find(([, room]) => room === word.replace("?", ""))?.[0] ?? word;
const placeOf = (letter: string): string => (/[a-z]/.test(letter) ? `?${roomOf(letter)}` : roomOf(letter));

const packedShape = z.tuple([
  z.string(),
  listOf(z.string(), MAX_SIDE),
  z.string(),
  z.string(),
  z.boolean(),
  z.unknown(),
]);

/** A dungeon as short JSON, with a letter for each card. */
export const pack = ({ name, rooms, always, pool, partyRooms, house }: Dungeon): string =>
  JSON.stringify([
    name,
    rooms.map((row) => row.trim().split(/\s+/).map(letterOf).join("")),
    always.map(letterOf).join(""),
    pool.map(letterOf).join(""),
    partyRooms,
    house,
  ]);

/** Gives a dungeon's fields, still to be checked. */
export function unpack(packed: unknown): unknown {
  const [name, rows, always, pool, partyRooms, house] = readShape(packedShape, packed, "link");
  return {
    name,
    rooms: rows.map((row) => Array.from(row, placeOf).join(" ")),
    always: Array.from(always, roomOf),
    pool: Array.from(pool, roomOf),
    partyRooms,
    house,
  };
}
