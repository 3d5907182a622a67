import type { BotLevel } from "@dungeonpig/protocol";
import type { Dungeon, PresetId } from "@dungeonpig/rules";

/** What a new table is for. Its host's browser sets it up as soon as it has joined. */
export interface TablePlan {
  readonly dungeon?: PresetId | Dungeon;
  /** Start a match at once, against bots of this level. */
  readonly against?: BotLevel;
}

/** By the table's code, between making a table and joining it. */
export const tablePlans = new Map<string, TablePlan>();
