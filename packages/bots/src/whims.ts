import type { Input, Random } from "@dungeonpig/rules";
import type { Option, Options } from "./instinct/instinct.ts";
import type { Outlook } from "./instinct/outlook.ts";
import { FOLLY } from "./instinct/weights.ts";

/** How far `normal` may misjudge an option, as a share of its rating. It never takes a bad one for good. */
const MISJUDGEMENT = 0.5;

/** How often `easy` forgets the pig for something that looks fun. */
const DISTRACTION = 0.45;

const fraction = (random: Random): number => random(1000) / 1000;

function favourite(options: Options, appeal: (option: Option) => number): Input {
  let best = { input: options[0].input, appeal: -Infinity };
  for (const option of options) {
    const next = { input: option.input, appeal: appeal(option) };
    if (next.appeal > best.appeal) best = next;
  }
  return best.input;
}

/** `normal`: instinct, with enough variety that it cannot be learnt by heart. */
export function sensibly(options: Options, random: Random): Input {
  return favourite(options, ({ rating }) => rating * (1 + MISJUDGEMENT * (2 * fraction(random) - 1)));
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
