import { heroOf, type Input, type Random } from "@dungeonpig/rules";
import type { Option, Options } from "./instinct/instinct.ts";
import type { Outlook } from "./instinct/outlook.ts";
import { FOLLY } from "./instinct/weights.ts";

/** How far `normal` may misjudge a move or a trick, as a share of its rating. It never takes a bad one for good. */
const MISJUDGEMENT = 0.9;

/** How often `normal` misses the chance of a trick, and gets on with the chase instead. */
const OVERSIGHT = 0.5;

/** How often `easy` forgets the pig for something that looks fun. */
const DISTRACTION = 0.6;

const fraction = (random: Random): number => random(1000) / 1000;

function favourite(options: Options, appeal: (option: Option) => number): Input {
  let best = { input: options[0].input, appeal: -Infinity };
  for (const option of options) {
    const next = { input: option.input, appeal: appeal(option) };
    if (next.appeal > best.appeal) best = next;
  }
  return best.input;
}

/** Anything beyond chasing, carrying and stopping a carrier. */
function isTrick({ match }: Outlook, input: Input): boolean {
  if (input.verb === "attack") return !heroOf(match, input.target).carries;
  return ["lure", "shove", "throw", "hex", "shine", "lock"].includes(input.verb);
}

/** `normal`: does nothing silly, but does not always see the cleverest thing. */
export function sensibly(outlook: Outlook, options: Options, random: Random): Input {
  const overlooks = fraction(random) < OVERSIGHT;
  return favourite(options, ({ input, rating }) => {
    if (rating <= 0) return rating;
    const trick = isTrick(outlook, input);
    if (trick && overlooks) return Number.MIN_VALUE;
    if (!trick && input.verb !== "move") return rating;
    return rating * (1 + MISJUDGEMENT * (2 * fraction(random) - 1));
  });
}

function isFun({ match }: Outlook, { input, rating }: Option): boolean {
  if (rating <= FOLLY) return false;
  return input.verb === "move" ? !match.faceUp[input.cell] : input.verb !== "end";
}

/** `easy`: does any good thing rather than the best, and can't resist a face-down card, a power or a scuffle. */
export function cheerfully(outlook: Outlook, options: Options, random: Random): Input {
  const distracted = !outlook.hero.carries && fraction(random) < DISTRACTION;
  return favourite(options, (option) => {
    if (distracted && isFun(outlook, option)) return 1 + fraction(random);
    return option.rating > 0 ? fraction(random) : option.rating;
  });
}
