import {
  canBeAccused,
  isWitness,
  PARTY_TIMES,
  type PartyMessage,
  type PersonId,
  type Refusal,
} from "@dungeonpig/protocol";
import { noteBreach } from "./breaches.ts";
import { isHere, isSilenced, owes, playerOf } from "./cast.ts";
import type { Accusation, Breach, Scene } from "./state.ts";
import { isOver } from "./wait.ts";

const isAnswerable = ({ table, match }: Scene, { hero, duty }: Breach): boolean =>
  owes(match, hero, duty) && canBeAccused(table, hero, duty);

function close(accusation: Accusation, stage: "upheld" | "dismissed"): void {
  accusation.stage = stage;
  accusation.wait = { ms: PARTY_TIMES.accusationVerdict };
}

export function accuse(
  scene: Scene,
  by: PersonId,
  { hero, duty }: PartyMessage<"accuse">,
): Refusal | undefined {
  const { table, state } = scene;
  if (isSilenced(table, by)) return "chat-silenced";
  const inMatch = scene.match.heroes.some(({ id }) => id === hero);
  if (table.options.party !== "call" || !inMatch || !isAnswerable(scene, { hero, duty })) {
    return "accusation-groundless";
  }
  if (playerOf(table, hero) === by) return "party-not-yours";
  if (state.spent.some(({ person }) => person === by)) return "accusation-spent";
  const open = state.accusations.filter(({ stage }) => stage === "open");
  if (open.some((other) => other.hero === hero || other.by === by)) return "accusation-open";
  const wait = { ms: PARTY_TIMES.accusation };
  state.accusations.push({ id: ++state.lastId, by, hero, duty, stage: "open", wait });
}

export function uphold(scene: Scene, sender: PersonId, id: number): Refusal | undefined {
  const { table, state } = scene;
  const accusation = state.accusations.find((other) => other.id === id && other.stage === "open");
  if (!accusation) return "party-too-late";
  if (isSilenced(table, sender)) return "chat-silenced";
  if (!isWitness(table.seats, accusation, sender)) return "party-not-yours";
  if (!isAnswerable(scene, accusation)) return "accusation-groundless";
  close(accusation, "upheld");
  noteBreach(state, { hero: accusation.hero, duty: accusation.duty });
}

/** An accusation whose duty or player has gone lapses, and costs its maker nothing. */
export function settleAccusations(scene: Scene): void {
  const { table, state, match } = scene;
  state.spent = state.spent.filter(({ round }) => round === match.round);
  state.accusations = state.accusations.filter((accusation) => {
    const { stage, hero, duty, by, wait } = accusation;
    if (stage !== "open") return !isOver(wait, table.now);
    if (table.options.party !== "call" || !owes(match, hero, duty)) return false;
    if (!isOver(wait, table.now)) return true;
    if (!isHere(table, playerOf(table, hero))) return false;
    close(accusation, "dismissed");
    state.spent.push({ person: by, round: match.round });
    return true;
  });
}
