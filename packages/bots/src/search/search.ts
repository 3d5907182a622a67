import type { Input, Random } from "@dungeonpig/rules";
import type { Options } from "../instinct/instinct.ts";
import type { Outlook } from "../instinct/outlook.ts";
import { FOLLY } from "../instinct/weights.ts";
import { dealerFor } from "./deals.ts";
import { playout } from "./playout.ts";
import { race } from "./race.ts";

/** With fewer playouts than this for an option, noise would choose. Instinct's least favourite are left out. */
const PLAYOUTS_PER_OPTION = 40;

/** Where playouts find little difference, instinct decides. What looks foolish must be clearly better. */
function headStartOf(rating: number, rank: number): number {
  if (rank === 0) return 0.015;
  if (rating >= 0) return 0;
  return rating > FOLLY ? -0.015 : -0.05;
}

/** Tries the options in deals that agree with the view, and gives the one that wins most. */
export function search(outlook: Outlook, options: Options, playouts: number, random: Random): Input {
  const { match: view, hero, routes } = outlook;
  // Nobody breaks a duty in a playout, so it runs faster with the party off.
  const deal = dealerFor({ ...view, options: { ...view.options, party: false } });
  const runners = options
    .slice(0, playouts / PLAYOUTS_PER_OPTION)
    .map(({ input, rating }, rank) => ({ choice: input, headStart: headStartOf(rating, rank) }));

  const winner = race(runners, playouts, () => {
    const world = { match: deal(random), luck: random(2 ** 32) };
    return (input) => playout(world, input, hero.team, routes);
  });
  return winner ?? options[0].input;
}
