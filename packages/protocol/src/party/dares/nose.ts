import type { DareAction, DareMove, Direction } from "../view.ts";
import type { Standing } from "./standing.ts";

/** Each whiff pushes the peg to one side, and the hand on that side pushes it back. */
export const NOSE = {
  whiffs: 4,
  firstMs: 400,
  whiffMs: 1750,
  /** Left alone, the peg goes from the middle of the nose to the floor in this time. */
  fallMs: 1700,
  /** A hand that is held brings it all the way back in this time. */
  returnMs: 500,
  /** What one tap moves it: back by the near hand, and further off by the far one. */
  tap: 0.45,
  fumble: 0.1,
} as const;

const TICK_MS = 10;

export const whiffOf = (cue: number): number => NOSE.firstMs + cue * NOSE.whiffMs;

export const noseLength = (whiffs: number): number => whiffOf(whiffs);

/** The number of the whiff that blows at this time; -1 before the first. */
export const whiffAt = (at: number): number => Math.floor((at - NOSE.firstMs) / NOSE.whiffMs);

export const sideOf = (action: DareAction | undefined): number =>
  action === "left" ? -1 : action === "right" ? 1 : 0;

/** The hand that is needed: the one on the peg's side or, while it is safe, the one that the whiff calls for. */
export const glowingHand = (whiff: Direction | undefined, peg: number): Direction | undefined =>
  Math.abs(peg) < 0.2 ? whiff : peg < 0 ? "left" : "right";

const towardsMiddle = (peg: number, by: number): number => Math.sign(peg) * Math.max(0, Math.abs(peg) - by);

const tapped = (peg: number, hand: number): number =>
  Math.sign(peg) === hand ? towardsMiddle(peg, NOSE.tap) : peg + Math.sign(peg) * NOSE.fumble;

function ticked(peg: number, hand: number, whiff: number): number {
  if (hand !== 0 && Math.sign(peg) === hand) return towardsMiddle(peg, TICK_MS / NOSE.returnMs);
  if (peg === 0 && hand === whiff) return 0;
  return peg + (whiff * TICK_MS) / NOSE.fallMs;
}

export function judgeNose(cues: readonly Direction[], moves: readonly DareMove[], now: number): Standing {
  const length = noseLength(cues.length);
  const survived = (at: number) => cues.slice(0, Math.max(0, whiffAt(at))).map(() => "hit" as const);
  let peg = 0;
  let hand = 0;
  let next = 0;

  for (let at = 0; at <= Math.min(now, length); at += TICK_MS) {
    for (let move = moves[next]; move && move[0] <= at; move = moves[++next]) {
      if (move[1] === "wait") continue;
      hand = sideOf(move[1]);
      if (hand !== 0) peg = tapped(peg, hand);
    }
    peg = ticked(peg, hand, sideOf(cues[whiffAt(at)]));
    if (Math.abs(peg) >= 1) return { verdict: "failed", results: survived(at), peg: Math.sign(peg) };
  }
  return { verdict: now >= length ? "passed" : null, results: survived(now), peg };
}
