import {
  beatOf,
  DANCE,
  type DareKind,
  type DareMove,
  type DareView,
  DIRECTIONS,
  type Direction,
  dareLength,
  NOSE,
  whiffOf,
} from "@dungeonpig/protocol";
import type { Random } from "@dungeonpig/rules";

/** Nobody wants to watch a bot for long. */
const BOT_CUES = { dance: 3, nose: 2 };
const BOT_REACTION_MS = 1100;

/** No step comes twice running, so that one button never passes a dance. */
function steps(random: Random): Direction[] {
  let index = random(DIRECTIONS.length);
  return Array.from({ length: DANCE.steps }, () => {
    index = (index + 1 + random(DIRECTIONS.length - 1)) % DIRECTIONS.length;
    return DIRECTIONS[index] ?? "up";
  });
}

/** The first two whiffs blow from opposite sides, so that one hand never holds the peg. */
function whiffs(random: Random): Direction[] {
  const first = random(2);
  return Array.from({ length: NOSE.whiffs }, (_, index) =>
    (index < 2 ? first + index : random(2)) % 2 === 0 ? "left" : "right",
  );
}

export function cuesFor(kind: DareKind, byBot: boolean, random: Random): Direction[] {
  const cues = kind === "dance" ? steps(random) : whiffs(random);
  return byBot ? cues.slice(0, BOT_CUES[kind]) : cues;
}

/** A bot dances on the beat, and catches its peg late enough to worry its friends. */
export function botMoves(dare: DareView): DareMove[] {
  const timeOf = (cue: number) => (dare.kind === "dance" ? beatOf(cue) : whiffOf(cue) + BOT_REACTION_MS);
  return [...dare.cues.map((cue, index): DareMove => [timeOf(index), cue]), [dareLength(dare), "wait"]];
}
