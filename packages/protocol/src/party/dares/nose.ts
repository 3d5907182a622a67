import type { DareAction, DareMove, Direction } from "../view.ts";
import type { Standing } from "./standing.ts";

/** A whiff sets the peg sliding to one side. The hand on that side puts it back until the next. */
export const NOSE = {
  whiffs: 5,
  firstMs: 400,
  whiffMs: 1450,
  /** Left alone, the peg goes from the middle of the nose to the floor in this time. */
  fallMs: 2100,
  /** The part of that way by which the wrong hand knocks it on. */
  fumble: 0.1,
} as const;

const TICK_MS = 10;

export const whiffOf = (cue: number): number => NOSE.firstMs + cue * NOSE.whiffMs;

export const noseLength = (whiffs: number): number => whiffOf(whiffs);

/** The number of the whiff that blows at this time; -1 before the first. */
export const whiffAt = (at: number): number => Math.floor((at - NOSE.firstMs) / NOSE.whiffMs);

export const sideOf = (action: DareAction | undefined): number =>
  action === "left" ? -1 : action === "right" ? 1 : 0;

/** The hand that is needed. */
export const handFor = (peg: number): Direction | undefined =>
  peg === 0 ? undefined : peg < 0 ? "left" : "right";

export function judgeNose(cues: readonly Direction[], moves: readonly DareMove[], now: number): Standing {
  const length = noseLength(cues.length);
  const survived = (at: number) => cues.slice(0, Math.max(0, whiffAt(at))).map(() => "hit" as const);
  let peg = 0;
  let hand = 0;
  let caughtIn = -1;
  let next = 0;

  for (let at = 0; at <= Math.min(now, length); at += TICK_MS) {
    const whiff = whiffAt(at);
    const side = Math.sign(peg) || (whiff === caughtIn ? 0 : sideOf(cues[whiff]));
    peg += (side * TICK_MS) / NOSE.fallMs;
    let touched = hand === side;
    for (let move = moves[next]; move && move[0] <= at; move = moves[++next]) {
      if (move[1] === "wait") continue;
      hand = sideOf(move[1]);
      touched ||= hand === side;
      if (hand === -side) peg += side * NOSE.fumble;
    }
    if (touched) [peg, caughtIn] = [0, whiff];
    if (Math.abs(peg) >= 1) return { verdict: "failed", results: survived(at), peg: Math.sign(peg) };
  }
  return { verdict: now >= length ? "passed" : null, results: survived(now), peg };
}
