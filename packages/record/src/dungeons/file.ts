import { type Dungeon, PRINTED_DECK, readShape } from "@dungeonpig/rules";
import * as z from "zod/mini";
import { readJsonFile } from "../files/read-json.ts";
import { DUNGEON_FORMAT, DungeonFault, expectKnownFormat, readPlayable } from "./fault.ts";

export const MAX_DUNGEON_FILE_BYTES = 64 * 1024;

const envelopeShape = z.looseObject({ format: z.int().check(z.gte(1)) });

/** What a file written by hand may leave out. */
const DEFAULTS = { name: "", always: [], pool: PRINTED_DECK, partyRooms: false, house: {} };

export const writeDungeonFile = (dungeon: Dungeon): string =>
  `${JSON.stringify({ format: DUNGEON_FORMAT, ...dungeon }, null, 2)}\n`;

/** Gives a dungeon that can be played, or throws a `DungeonFault`. */
export function readDungeonFile(file: Uint8Array | string): Dungeon {
  if (file.length > MAX_DUNGEON_FILE_BYTES) {
    throw new DungeonFault("outsized", `a dungeon file is at most ${MAX_DUNGEON_FILE_BYTES / 1024} KB`);
  }
  return readPlayable(() => {
    const written = readShape(envelopeShape, readJsonFile(file), "dungeon");
    expectKnownFormat(written.format);
    return { ...DEFAULTS, ...written };
  });
}
