import { FULL_EFFORT } from "@dungeonpig/bots";
import { InvalidArgumentError, Option } from "commander";

const MOST_PLAYOUTS = 1_000_000;

export const wholeNumber = (least: number, most: number) => (text: string) => {
  const number = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

export const seedOption = () =>
  new Option("--seed <N>", "the same seed gives the same result")
    .argParser(wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER))
    .default(1);

export const playoutsOption = () =>
  new Option("--playouts <N>", "the most that hard may spend on a choice")
    .argParser(wholeNumber(0, MOST_PLAYOUTS))
    .default(FULL_EFFORT);
