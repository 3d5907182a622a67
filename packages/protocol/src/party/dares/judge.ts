import type { DareMove, DareView, Direction } from "../view.ts";
import { danceLength, judgeDance } from "./dance.ts";
import { judgeNose, noseLength, sideOf } from "./nose.ts";
import type { Standing } from "./standing.ts";

type Attempt = Pick<DareView, "kind" | "gentle" | "cues" | "moves">;

/** How far the peg slips before it waits for a gentle player. */
const GENTLE_SLIP = 0.6;

/** A gentle dare waits at each cue for as long as it takes, and overlooks every wrong button. */
function judgeGently(cues: readonly Direction[], moves: readonly DareMove[]): Standing {
  let done = 0;
  for (const [, action] of moves) if (action === cues[done]) done += 1;
  return {
    verdict: done === cues.length ? "passed" : null,
    results: cues.slice(0, done).map(() => "hit"),
    peg: sideOf(cues[done]) * GENTLE_SLIP,
  };
}

/** Where an attempt stands `now` milliseconds after its start. Later moves are left out. */
export function judgeDare({ kind, gentle, cues, moves }: Attempt, now: number): Standing {
  const made = moves.filter(([at]) => at <= now);
  if (!gentle) return kind === "dance" ? judgeDance(cues, made, now) : judgeNose(cues, made, now);
  const standing = judgeGently(cues, made);
  return kind === "dance" ? { ...standing, peg: 0 } : standing;
}

/** The time by which a timed dare has its verdict. */
export const dareLength = ({ kind, cues }: Pick<Attempt, "kind" | "cues">): number =>
  kind === "dance" ? danceLength(cues.length) : noseLength(cues.length);

/** How far the player's own clock is known to have run. */
export const reachOf = (moves: readonly DareMove[]): number => moves.at(-1)?.[0] ?? 0;
