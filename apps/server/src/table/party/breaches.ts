import { owes } from "./cast.ts";
import type { Breach, PartyState, Scene } from "./state.ts";

/** However often a hero slips up before the table can act, it is one knock-out. */
export function noteBreach(state: PartyState, breach: Breach): void {
  if (!state.breaches.some(({ hero }) => hero === breach.hero)) state.breaches.push(breach);
}

/** A breach waits for any open question, and lapses if its duty has gone by then. */
export function settleBreaches({ table, match, state }: Scene): void {
  if (match.questions.length > 0) return;
  state.breaches = state.breaches.filter(({ hero, duty }) => owes(match, hero, duty));
  const breach = state.breaches.shift();
  if (breach) table.play({ verb: "breach", ...breach });
}
