import { DUTIES, type Duty } from "../ids.ts";
import { roomCardAt } from "../rooms/index.ts";
import { isWith } from "./queries.ts";
import type { Hero, Match } from "./state.ts";

const NONE: readonly Duty[] = [];

/** What a hero's player must be doing just now (rules 9.3). */
export function dutiesOf(match: Match, hero: Hero): readonly Duty[] {
  if (!match.options.party || match.winner || hero.pig || hero.dazed) return NONE;
  const owes: Record<Duty, boolean> = {
    nose: match.heroes.some((other) => other.stinker && isWith(other, hero)),
    dance: false,
    word: match.word !== null,
    grunt: hero.furious,
  };
  const here = roomCardAt(match, hero.at)?.duty;
  return DUTIES.filter((duty) => owes[duty] || duty === here);
}
