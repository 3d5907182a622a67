import { PARTY_TIMES, type PersonId, type Refusal, type Said } from "@dungeonpig/protocol";
import type { HeroId } from "@dungeonpig/rules";
import { isBot, playerOf, seatOf } from "./cast.ts";
import type { Scene } from "./state.ts";
import { leftOf, prolong, type Wait } from "./wait.ts";

/* What jokes and serenades have in common: someone chooses a piece, and the table hears it. */

function timeToChoose({ table }: Scene, hero: HeroId): number {
  if (isBot(table, hero)) return PARTY_TIMES.botPause;
  return seatOf(table, hero)?.gentle ? PARTY_TIMES.gentleIdle : PARTY_TIMES.choosing;
}

export const choosing = (scene: Scene, hero: HeroId): { wait: Wait; patience: Wait } => ({
  wait: { ms: timeToChoose(scene, hero) },
  patience: { ms: PARTY_TIMES.choosingAtMost, dueAt: scene.table.now + PARTY_TIMES.choosingAtMost },
});

/** Someone who is still choosing gets more time. */
export function muse(scene: Scene, sender: PersonId): Refusal | undefined {
  const { table, state } = scene;
  const acts = [state.joke, ...state.serenades].flatMap((act) =>
    act && !act.piece && playerOf(table, act.hero) === sender ? [act] : [],
  );
  if (acts.length === 0) return "party-not-yours";
  for (const { hero, wait, patience } of acts) {
    prolong(wait, table.now, Math.min(timeToChoose(scene, hero), leftOf(patience, table.now)));
  }
}

export function keepInChat({ table, chat }: Scene, hero: HeroId, said: Said): void {
  const from = playerOf(table, hero);
  const seat = seatOf(table, hero);
  const name = from === null ? "" : seat?.name || (table.people.get(from)?.name ?? "");
  chat.post(table, { to: "table", from, name, hero, team: seat?.team ?? null, said });
}
