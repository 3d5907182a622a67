import type { MatchView } from "@dungeonpig/protocol";
import { type MatchHeader, writeRecord } from "@dungeonpig/record";
import { TEAMS, type Winner } from "@dungeonpig/rules";
import * as z from "zod/mini";
import type { StoredMatch } from "../../storage/store.ts";
import { parseStored } from "./documents.ts";

/* A match is stored as a header and its entries. An entry is a step, or one of these. */

export const TAKE_BACK = "take back";
export const NO_TAKE_BACK = "no take-back";
export const ABANDON = "abandon";
/** Stored with the winning step, so that a record can be written without playing the match again. */
export const wonBy = (winner: Winner) => `won by ${winner}`;

const RESULTS = new Map<string, MatchView["result"]>([
  [ABANDON, { winner: "nobody", abandoned: true }],
  ...[...TEAMS, "nobody" as const].map((winner) => [wonBy(winner), { winner, abandoned: false }] as const),
]);

export const resultIn = (entry = ""): MatchView["result"] => RESULTS.get(entry) ?? null;

/** The others only remark on the step before them, and leave the table's entry number as it is. */
export const isGameEntry = (entry: string): boolean =>
  entry === ABANDON || !(entry === NO_TAKE_BACK || RESULTS.has(entry));

/** Replaying the deal is what checks it. */
const headerShape = z.object({ deal: z.custom<MatchHeader>(), players: z.record(z.string(), z.string()) });
export type StoredHeader = z.infer<typeof headerShape>;

/** The header, and the steps that stand. */
export function readLog({ number, header, entries }: StoredMatch): StoredHeader & { steps: string[] } {
  const steps: string[] = [];
  for (const entry of entries) {
    if (entry === TAKE_BACK) steps.pop();
    else if (entry !== ABANDON && isGameEntry(entry)) steps.push(entry);
  }
  return { ...headerShape.parse(parseStored(`the header of match ${number}`, header)), steps };
}

/** A match's record as JSON. The secret of the dice is in it, so there is none until the match is over. */
export function recordOf(stored: StoredMatch): string | null {
  const result = resultIn(stored.entries.at(-1));
  if (!result) return null;
  const { deal, players, steps } = readLog(stored);
  return JSON.stringify(writeRecord(deal, steps, { ...result, players }));
}
