import { actorOf, heroOf, type Input, isPigId, legalInputs, type Match } from "@dungeonpig/rules";
import {
  rateAttack,
  rateHeroMoved,
  rateHex,
  rateLock,
  rateLove,
  ratePass,
  ratePull,
  rateShove,
} from "./heroes.ts";
import { Outlook } from "./outlook.ts";
import { rateCall, rateGrab, ratePigThrown } from "./pigs.ts";
import type { Routes } from "./routes.ts";
import { rateMove, rateStagger, stepsBack } from "./walking.ts";
import { FOLLY, VICTORY } from "./weights.ts";

export interface Option {
  readonly input: Input;
  readonly rating: number;
}

/** Best first. */
export type Options = readonly [Option, ...Option[]];

/** Below every real rating: a bot plays such an input only if it has no other. */
const NEVER = -2 * VICTORY;

function rate(outlook: Outlook, input: Input): number {
  const { match } = outlook;
  switch (input.verb) {
    case "move":
      return stepsBack(outlook, input.cell) ? NEVER : rateMove(outlook, input.cell);
    case "stagger":
      return rateStagger(outlook);
    case "grab":
      return rateGrab(outlook, input);
    case "attack":
      return rateAttack(outlook, input);
    case "lure":
    case "shine":
      return rateCall(outlook, input.target, input.cell);
    case "shove":
      return rateShove(outlook, heroOf(match, input.target), input.cell);
    case "throw":
      return isPigId(input.target) || heroOf(match, input.target).pig
        ? ratePigThrown(outlook, input.target, input.cell)
        : rateHeroMoved(outlook, heroOf(match, input.target), input.cell);
    case "peek":
      return VICTORY / 2 + outlook.routes.progress(outlook.hero.at, input.cell, outlook.aim);
    case "hex":
      return rateHex(outlook, heroOf(match, input.target));
    case "pull":
      return ratePull(outlook, heroOf(match, input.target));
    case "pass":
      return ratePass(outlook, heroOf(match, input.target));
    case "lock":
      return rateLock(outlook);
    case "love":
      return rateLove(heroOf(match, input.target));
    case "joke":
      return input.verdict === "die" ? 0 : NEVER;
    case "end":
    case "word":
      return 0;
    case "release":
      return FOLLY;
    case "breach":
      return NEVER;
  }
}

export function outlookOf(match: Match, routes: Routes): Outlook {
  const actor = actorOf(match);
  if (!actor) throw new Error("The match is over, so there is nothing to choose");
  return new Outlook(match, heroOf(match, actor), routes);
}

/** What the hero would consider. */
export function optionsOf(outlook: Outlook): Options {
  const [best, ...others] = legalInputs(outlook.match)
    .filter((input) => input.hero === outlook.hero.id)
    .map((input) => ({ input, rating: rate(outlook, input) }))
    .sort((one, other) => other.rating - one.rating);
  if (!best) throw new Error(`${outlook.hero.id} has no legal input`);
  return [best, ...others.filter(({ rating }) => rating > NEVER)];
}

/** The first of `optionsOf`, without the lists: playouts spend most of their time here. */
export function instinctOf(outlook: Outlook): Input | undefined {
  let best: Input | undefined;
  let bestRating = -Infinity;
  for (const input of legalInputs(outlook.match)) {
    if (input.hero !== outlook.hero.id) continue;
    const rating = rate(outlook, input);
    if (rating > bestRating) {
      best = input;
      bestRating = rating;
    }
  }
  return best;
}
