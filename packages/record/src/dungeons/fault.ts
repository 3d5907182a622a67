import {
  type Dungeon,
  type DungeonProblem,
  dungeonProblems,
  dungeonShape,
  NotationError,
  readShape,
} from "@dungeonpig/rules";

export const DUNGEON_FORMAT = 1;

export type DungeonFaultKind = "outsized" | "cutShort" | "damaged" | "newer" | "malformed" | "unplayable";

/** Why a dungeon's file or link cannot be opened. The kind is for putting it into the reader's language. */
export class DungeonFault extends NotationError {
  constructor(
    readonly kind: DungeonFaultKind,
    message: string,
    readonly problem?: DungeonProblem,
  ) {
    super(message);
  }
}

export function expectKnownFormat(format: number): void {
  if (format > DUNGEON_FORMAT)
    throw new DungeonFault("newer", `the dungeon is from a newer release (format ${format})`);
}

/** Runs a reader, and counts whatever else it cannot read as malformed. */
export function readPlayable(read: () => unknown): Dungeon {
  try {
    const dungeon = readShape(dungeonShape, read(), "dungeon");
    const [problem] = dungeonProblems(dungeon);
    if (problem) throw new DungeonFault("unplayable", "the dungeon cannot be played", problem);
    return dungeon;
  } catch (error) {
    const isPlain = error instanceof NotationError && !(error instanceof DungeonFault);
    throw isPlain ? new DungeonFault("malformed", error.message) : error;
  }
}
