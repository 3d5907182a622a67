import {
  holdsPlay,
  type InputMessage,
  inputOfMessage,
  LIMITS,
  type PlayerInput,
  type Refusal,
} from "@dungeonpig/protocol";
import { reclaimSeats } from "../seating.ts";
import type { Person } from "../state/documents.ts";
import type { Draft } from "../state/draft.ts";
import type { Command } from "./command.ts";

function checkMoment({ state }: Draft, entry: number): Refusal | undefined {
  if (!state.playing) return "no-match";
  if (entry !== state.entry) return "stale";
  if (holdsPlay(state.party.view)) return "play-held";
}

function play(draft: Draft, input: PlayerInput, entry: number): Refusal | undefined {
  const refusal = checkMoment(draft, entry);
  if (refusal) return refusal;
  if ((draft.state.match?.steps.length ?? 0) >= LIMITS.inputsPerMatch) return "match-too-long";
  if (!draft.play(input)) return "illegal";
}

export function playForPerson(draft: Draft, sender: Person, message: InputMessage): Refusal | undefined {
  if (draft.state.seatOf(message.hero)?.owner !== sender.id) return "not-your-seat";
  const refusal = play(draft, inputOfMessage(message), message.entry);
  if (!refusal) reclaimSeats(draft, sender.id);
  return refusal;
}

export function playForBot(draft: Draft, input: PlayerInput, entry: number): Refusal | undefined {
  return draft.state.seatOf(input.hero)?.bot ? play(draft, input, entry) : "not-your-seat";
}

export const takeBack: Command<"takeBack"> = (draft, sender, { entry }) => {
  const { match, takeBackFor } = draft.state;
  const refusal = checkMoment(draft, entry);
  if (refusal) return refusal;
  if (!match || !takeBackFor) return "no-take-back";
  if (draft.state.seatOf(takeBackFor)?.owner !== sender.id) return "not-your-seat";
  draft.append(match.takeBack());
};
