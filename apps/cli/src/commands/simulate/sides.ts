import { BOT_LEVELS, type BotLevel, type Side } from "@dungeonpig/bots";
import { HERO_IDS, isOneOf } from "@dungeonpig/rules";
import { InvalidArgumentError } from "commander";

export type Pair<T> = readonly [T, T];

const MOST_HEROES = 6;

/** Reads `first,second`, or one value for both. */
function pairOf<T>(text: string, read: (word: string) => T): Pair<T> {
  const [first = "", second = first, ...more] = text.toLowerCase().split(",");
  if (more.length > 0) throw new InvalidArgumentError("A match has two sides.");
  return [read(first.trim()), read(second.trim())];
}

function oneOf<Id extends string>(ids: readonly Id[], word: string): Id {
  if (isOneOf(ids, word)) return word;
  throw new InvalidArgumentError(`"${word}" is not one of ${ids.join(", ")}.`);
}

export const readLevels = (text: string): Pair<BotLevel> => pairOf(text, (word) => oneOf(BOT_LEVELS, word));

export function readHeroes(text: string): Pair<Side["heroes"]> {
  const sides = pairOf(text, (word) =>
    /^\d+$/.test(word) ? Number(word) : word.split("+").map((id) => oneOf(HERO_IDS, id.trim())),
  );
  const sizes = sides.map((side) => (typeof side === "number" ? side : side.length));
  if (sizes.includes(0) || sizes.reduce((sum, size) => sum + size) > MOST_HEROES) {
    throw new InvalidArgumentError(`Each side needs a hero, and a match holds ${MOST_HEROES} at most.`);
  }
  const named = sides.flatMap((side) => (typeof side === "number" ? [] : side));
  const twice = named.find((id, index) => named.indexOf(id) !== index);
  if (twice) throw new InvalidArgumentError(`${twice} cannot play twice.`);
  return sides;
}
