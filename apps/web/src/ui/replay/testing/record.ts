import { dealMatch, type MatchRecord, playStep, writeRecord } from "@dungeonpig/record";
import { legalInputs, PRESETS, pick, seededRandom } from "@dungeonpig/rules";

/** An honest record of two rounds of random play, which leave some cards face down. */
export function shortRecord(): MatchRecord {
  const { header, match, chance } = dealMatch({
    secret: "ab".repeat(32),
    contributions: [],
    dungeon: PRESETS.corners,
    seats: [
      { id: "george", team: "red" },
      { id: "silvana", team: "blue" },
    ],
    starter: "george",
    options: { party: false, wwp: "win", rounds: 2 },
  });
  const random = seededRandom(3);
  const steps: string[] = [];
  while (!match.winner) {
    const step = playStep(match, pick(legalInputs(match), random), chance);
    if (step) steps.push(step.text);
  }
  return writeRecord(header, steps, {
    winner: match.winner,
    abandoned: false,
    players: { george: "Zoë", silvana: "<b>Niccolò</b>" },
  });
}
