import { LIMITS, type Refusal } from "@dungeonpig/protocol";
import { changeOwner, mayJoinTeam, seatsOf, seatThoseLetIn, vacate } from "../seating.ts";
import type { Person } from "../state/documents.ts";
import type { Draft } from "../state/draft.ts";
import { type Command, forHost } from "./command.ts";

export const rename: Command<"name"> = (draft, sender, { name }) => {
  draft.amendPerson(sender.id, { name });
};

export const beKeen: Command<"keen"> = (draft, sender, { on }) => {
  if (draft.state.playing) return "match-in-progress";
  draft.amendPerson(sender.id, { keen: on });
};

export const askToPlay: Command<"askToPlay"> = (draft, sender, { on }) => {
  if (draft.state.isSeated(sender.id)) return "already-playing";
  draft.amendPerson(sender.id, { askingToPlay: on && !sender.playsNext, playsNext: on && sender.playsNext });
};

export const letIn = forHost<"letIn">((draft, _, message) => {
  const person = draft.state.people.get(message.person);
  if (!person) return "no-such-person";
  if (draft.state.isSeated(person.id)) return "already-playing";
  const { yes } = message;
  draft.amendPerson(person.id, { askingToPlay: false, playsNext: yes, invited: yes || person.invited });
  if (draft.phase === "lobby") seatThoseLetIn(draft);
});

function checkClaim(draft: Draft, claimant: Person, absentee: string): Refusal | undefined {
  const seats = seatsOf(draft, absentee);
  if (seats.length === 0) return "no-such-person";
  if (draft.state.presence.isHere(absentee)) return "player-present";
  if (!seats.every((seat) => mayJoinTeam(draft, claimant, seat.team))) return "other-team";
}

export const claim: Command<"claim"> = (draft, sender, { person }) => {
  const refusal = person === null ? undefined : checkClaim(draft, sender, person);
  if (refusal) return refusal;
  draft.amendPerson(sender.id, { claims: person });
};

/** The claimant takes over the name and the seats. The old browser, should it return, is a spectator. */
export const confirmClaim = forHost<"confirmClaim">((draft, host, message) => {
  const claimant = draft.state.people.get(message.person);
  const absentee = claimant?.claims ? draft.state.people.get(claimant.claims) : undefined;
  if (!claimant || !absentee) return "no-claim";
  if (!message.yes) return void draft.amendPerson(claimant.id, { claims: null });
  const refusal = checkClaim(draft, claimant, absentee.id);
  if (refusal) return refusal;
  for (const seat of seatsOf(draft, absentee.id)) {
    changeOwner(draft, seat, claimant.id);
    draft.amendSeat(seat.hero, { name: seat.name, gentle: seat.gentle });
  }
  draft.amendPerson(claimant.id, { name: absentee.name });
  // A stand-in's own word must not be enough to take the table from its owner for good.
  if (absentee.id === draft.state.documents.host.owner && claimant.id !== host.id) {
    draft.amend("host", { owner: claimant.id });
  }
});

export const remove = forHost<"remove">((draft, host, message) => {
  const { documents, people, presence } = draft.state;
  const person = people.get(message.person);
  if (!person) return "no-such-person";
  if (person.id === host.id || person.id === documents.host.owner) return "cannot-remove";
  for (const seat of seatsOf(draft, person.id)) vacate(draft, seat);
  draft.deletePerson(person.id);
  // One who is here is forgotten as they are dismissed.
  if (!presence.isHere(person.id)) presence.forget(person.id);
  draft.set("removed", [...documents.removed, person.secretHash].slice(-LIMITS.removedPeople));
});

export const closeDoor = forHost<"close">((draft, _, { on }) => {
  draft.amend("door", { closed: on });
});

export const silence = forHost<"silence">((draft, _, { on }) => {
  draft.amend("door", { spectatorsSilenced: on });
});
