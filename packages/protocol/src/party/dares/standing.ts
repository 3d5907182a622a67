export type CueResult = "hit" | "missed";

/** How a dare stands at one moment. The server judges by it and every screen draws it. */
export interface Standing {
  readonly verdict: "passed" | "failed" | null;
  /** The cues that are behind the player, in order. */
  readonly results: readonly CueResult[];
  /** How far the peg has slipped: it falls at -1, on the left, and at 1. Always 0 in a dance. */
  readonly peg: number;
}
