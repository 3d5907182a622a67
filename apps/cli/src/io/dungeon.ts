import { DungeonFault, MAX_DUNGEON_FILE_BYTES, readDungeonFile } from "@dungeonpig/record";
import type { Dungeon } from "@dungeonpig/rules";
import { nameOf, readWhole } from "./read.ts";

/** A dungeon that can be played, from a file or standard input. */
export async function readDungeon(file: string): Promise<Dungeon> {
  try {
    return readDungeonFile(await readWhole(file, MAX_DUNGEON_FILE_BYTES));
  } catch (error) {
    if (!(error instanceof DungeonFault)) throw error;
    const { en } = await import("@dungeonpig/text/en");
    const why = error.problem ? `. ${en.editor.problem(error.problem)}` : "";
    throw new Error(`${nameOf(file)}: ${error.message}${why}`);
  }
}
