import { DungeonFault } from "@dungeonpig/record";
import type { Dungeon } from "@dungeonpig/rules";
import type { Text } from "@dungeonpig/text";

export type Opened = { dungeon: Dungeon } | { fault: DungeonFault };

export function tryToOpen(read: () => Dungeon): Opened {
  try {
    return { dungeon: read() };
  } catch (error) {
    if (error instanceof DungeonFault) return { fault: error };
    throw error;
  }
}

export function explainFault({ kind, problem, message }: DungeonFault, { editor }: Text): string {
  if (problem) return `${editor.faults[kind]} ${editor.problem(problem)}`;
  // Only someone who edits the file by hand meets this, and the line and field are what they need.
  return kind === "malformed" ? `${editor.faults[kind]} (${message})` : editor.faults[kind];
}
