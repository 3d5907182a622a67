import { createHash } from "node:crypto";
import { LIMITS, type PersonId } from "@dungeonpig/protocol";
import type { Admission, Visitor } from "./ports.ts";
import { dropClaimsOn, reclaimSeats, seatThoseLetIn } from "./seating.ts";
import type { Person } from "./state/documents.ts";
import type { Draft } from "./state/draft.ts";

const hashOf = (secret: string) => createHash("sha256").update(secret).digest("base64url");

export function admit(draft: Draft, visitor: Visitor): Admission {
  const { documents, people, presence } = draft.state;
  const secretHash = hashOf(visitor.secret);
  if (documents.removed.includes(secretHash)) return { refusal: "removed" };
  const invited = visitor.access === "invited";

  let id = [...people.values()].find((person) => person.secretHash === secretHash)?.id;
  if (id === undefined) {
    if (documents.door.closed) return { refusal: "table-closed" };
    if (!makeRoom(draft, invited)) return { refusal: "table-full" };
    id = addPerson(draft, { secretHash, name: visitor.name, invited });
  } else if (invited && !people.get(id)?.invited) {
    draft.amendPerson(id, { invited });
  }
  // Their socket is on its way, so they should be the last to be forgotten.
  if (!presence.isHere(id) && !draft.state.isMissedWhenAway(id)) presence.markAway(id, draft.now);
  if (invited && documents.host.owner === null) draft.amend("host", { owner: id });
  return { person: id };
}

/** What a socket's opening changes besides presence. */
export function welcome(draft: Draft, person: PersonId): undefined {
  if (!draft.state.presence.isHere(person)) return;
  draft.socketOpened = true;
  reclaimSeats(draft, person);
  if (draft.state.isSeated(person)) dropClaimsOn(draft, person);
  else if (draft.phase === "lobby" && draft.state.people.get(person)?.playsNext) seatThoseLetIn(draft);
}

/** A forgotten spectator loses little: their link brings them back as someone new. */
export function forgetGoneSpectators(draft: Draft): void {
  const gone = absentSpectators(draft).filter(({ id }) => draft.state.presence.of(id) === "gone");
  for (const { id } of gone.slice(0, -LIMITS.absentSpectators)) forget(draft, id);
}

function addPerson(draft: Draft, newcomer: Pick<Person, "secretHash" | "name" | "invited">): PersonId {
  const admitted = draft.state.documents.door.admitted + 1;
  const id = admitted.toString(36);
  draft.amend("door", { admitted });
  draft.putPerson({
    id,
    ...newcomer,
    askingToPlay: false,
    playsNext: false,
    keen: false,
    claims: null,
    formerTeams: [],
  });
  return id;
}

function makeRoom(draft: Draft, invited: boolean): boolean {
  const everybody = [...draft.state.people.values()];
  const tooManyWatchers = !invited && everybody.filter((person) => !person.invited).length >= LIMITS.watchers;
  if (everybody.length < LIMITS.people && !tooManyWatchers) return true;
  const leaver = absentSpectators(draft).find((person) => !(tooManyWatchers && person.invited));
  if (leaver) forget(draft, leaver.id);
  return leaver !== undefined;
}

/** Longest away first, but last of all those who must be kept off the other team. */
function absentSpectators({ state }: Draft): Person[] {
  const since = ({ id }: Person) => state.presence.awaySince(id) ?? 0;
  return [...state.people.values()]
    .filter(({ id }) => !state.presence.isHere(id) && !state.isMissedWhenAway(id))
    .sort((a, b) => a.formerTeams.length - b.formerTeams.length || since(a) - since(b));
}

function forget(draft: Draft, person: PersonId): void {
  draft.deletePerson(person);
  draft.state.presence.forget(person);
}
