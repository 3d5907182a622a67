import type { MessageOf, MessageType, Refusal } from "@dungeonpig/protocol";
import type { Person } from "../state/documents.ts";
import type { Draft } from "../state/draft.ts";

/** One thing that a client may ask. It makes every check before its first change. */
export type Command<Type extends MessageType> = (
  draft: Draft,
  sender: Person,
  message: MessageOf<Type>,
) => Refusal | undefined;

export const forHost =
  <Type extends MessageType>(command: Command<Type>): Command<Type> =>
  (draft, sender, message) =>
    sender.id === draft.state.host ? command(draft, sender, message) : "host-only";

export const betweenMatches =
  <Type extends MessageType>(command: Command<Type>): Command<Type> =>
  (draft, sender, message) =>
    draft.state.playing ? "match-in-progress" : command(draft, sender, message);
