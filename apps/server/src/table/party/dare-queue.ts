import { dutiesOf, type GameEvent } from "@dungeonpig/rules";
import { isBot, isHere, owes, playerOf } from "./cast.ts";
import type { DueDare, Scene } from "./state.ts";

const same = (dare: DueDare) => (other: DueDare) => other.hero === dare.hero && other.kind === dare.kind;

const wasDared = ({ state, match }: Scene, dare: DueDare): boolean =>
  state.dared.find(same(dare))?.round === match.round;

/** Notes who owes a dare's duty now. Since a take-back changes that too, every command ends with it. */
export function noteDuties({ state, match }: Scene): void {
  state.owed = [];
  for (const hero of match.heroes) {
    for (const kind of dutiesOf(match, hero)) {
      if (kind === "nose" || kind === "dance") state.owed.push({ hero: hero.id, kind });
    }
  }
}

/** A dare falls due when its duty begins, and as its hero's turn does. */
export function queueDares(scene: Scene, events: readonly GameEvent[]): void {
  const { state, table } = scene;
  const before = state.owed;
  noteDuties(scene);
  if (table.options.party !== "screen") return;
  for (const dare of state.owed) {
    const begins = !before.some(same(dare));
    const turnBegins = events.some((event) => event.type === "turnBegan" && event.hero === dare.hero);
    if (!(begins || turnBegins) || wasDared(scene, dare) || state.due.some(same(dare))) continue;
    state.due.push(dare);
    table.forbidTakeBack();
  }
}

/** Takes the next dare that still stands. An absent player is let off theirs. */
export function takeDueDare(scene: Scene): DueDare | undefined {
  const { state, table, match } = scene;
  for (let dare = state.due.shift(); dare; dare = state.due.shift()) {
    const canPerform = isBot(table, dare.hero) || isHere(table, playerOf(table, dare.hero));
    if (!canPerform || !owes(match, dare.hero, dare.kind)) continue;
    const isThis = same(dare);
    state.dared = [...state.dared.filter((other) => !isThis(other)), { ...dare, round: match.round }];
    return dare;
  }
}
