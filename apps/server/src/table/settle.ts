import { holdsPlay, LIMITS, type PersonId } from "@dungeonpig/protocol";
import { actorOf } from "@dungeonpig/rules";
import { forgetGoneSpectators } from "./door.ts";
import { USUAL_BOT } from "./seating.ts";
import type { Draft } from "./state/draft.ts";
import type { TableState } from "./state/table-state.ts";
import type { TimedTurn } from "./state/turn-clock.ts";

/** Ends every command: whatever follows from it, or from time having passed. */
export function settle(draft: Draft): void {
  if (draft.state.presence.age(draft.now)) forgetGoneSpectators(draft);
  passHostOn(draft);
  draft.state.party.settle(draft);
  if (runClock(draft) === "ran out") draft.state.party.settle(draft);
}

/** When the table must settle even if nothing else happens. */
export function nextDue(state: TableState): number | null {
  const due = Math.min(
    state.presence.dueAt ?? Infinity,
    state.party.dueAt ?? Infinity,
    state.clock.dueAt ?? Infinity,
    hostPasses(state)?.at ?? Infinity,
  );
  return due === Infinity ? null : due;
}

/** While the host is away, the role is on its way to an invited person who is here, a player if possible. */
function hostPasses(state: TableState): { at: number; heir: PersonId } | undefined {
  const { host, presence, people } = state;
  const awaySince = host === null ? undefined : presence.awaySince(host);
  if (awaySince === undefined) return undefined;
  const candidates = [...presence.here()].filter((id) => people.get(id)?.invited);
  const heir = candidates.find((id) => state.isSeated(id)) ?? candidates[0];
  return heir === undefined ? undefined : { at: awaySince + LIMITS.hostPassesAfterMs, heir };
}

function passHostOn(draft: Draft): void {
  const { state } = draft;
  const { owner, standIn } = state.documents.host;
  if (owner && standIn && state.presence.isHere(owner)) draft.amend("host", { standIn: null });
  const passing = hostPasses(state);
  if (passing && draft.now >= passing.at) draft.amend("host", { standIn: passing.heir });
}

function runClock(draft: Draft): "ran out" | undefined {
  const { clock } = draft.state;
  clock.follow(timedTurn(draft.state), draft.now, draft.socketOpened);
  if (clock.view && clock.leftMs === 0) {
    draft.amendSeat(clock.view.hero, { bot: USUAL_BOT });
    draft.set("clock", null);
    clock.reset();
    return "ran out";
  }
  const reading = clock.takeUnsaved();
  if (reading) draft.set("clock", reading);
}

/** Bots need no clock, and it waits for the party and for an empty table. */
function timedTurn(state: TableState): TimedTurn | null {
  const seconds = state.documents.options.clock;
  const match = state.playing;
  if (seconds === 0 || !match) return null;
  const position = match.publicView;
  const hero = actorOf(position);
  if (!hero || state.seatOf(hero)?.bot) return null;
  const { party, presence } = state;
  return {
    turn: [match.number, position.round, position.turn.hero, hero, seconds].join(" "),
    hero,
    lengthMs: seconds * 1000,
    running: presence.anyoneHere && !party.holdsClock && !holdsPlay(party.view),
  };
}
