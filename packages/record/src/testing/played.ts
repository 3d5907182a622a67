import { seededRandom } from "@dungeonpig/rules";
import { randomInput, randomOpening } from "@dungeonpig/rules/testing";
import { dealMatch, playStep, writeRecord } from "../index.ts";

const hex = (bytes, random) => Array.from({ length: bytes * 2 }, () => random(16).toString(16)).join("");

/** A whole match of random play on provable dice. */
export function playedMatch(seed) {
  const random = seededRandom(seed);
  const { dungeon, heroes, options } = randomOpening(random);
  const terms = {
    secret: hex(32, random),
    contributions: [hex(16, random), hex(16, random)],
    dungeon,
    seats: heroes,
    starter: null,
    options,
  };
  const { header, match, chance } = dealMatch(terms);
  const played = [];
  while (!match.winner) played.push(playStep(match, randomInput(match, random), chance));
  const steps = played.map(({ text }) => text);
  const record = JSON.parse(
    JSON.stringify(writeRecord(header, steps, { winner: match.winner, abandoned: false, players: {} })),
  );
  return { header, match, played, steps, record };
}
