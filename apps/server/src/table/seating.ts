import { type BotLevel, LIMITS, type PersonId, type Refusal, type SeatView } from "@dungeonpig/protocol";
import { HERO_IDS, type HeroId, type Team } from "@dungeonpig/rules";
import type { Person } from "./state/documents.ts";
import type { Draft } from "./state/draft.ts";
import { teamsHeldBy } from "./state/table-state.ts";

export const USUAL_BOT: BotLevel = "normal";

export const seatsOf = (draft: Draft, person: PersonId): SeatView[] =>
  draft.seats.filter((seat) => seat.owner === person);

export function addSeat(
  draft: Draft,
  wanted: Pick<SeatView, "team" | "owner" | "bot"> & { hero?: HeroId; name?: string },
): Refusal | undefined {
  const hero = wanted.hero ?? HERO_IDS.find((id) => !draft.state.seatOf(id));
  if (!hero || draft.seats.length >= LIMITS.seats) return "seats-full";
  if (draft.state.seatOf(hero)) return "hero-taken";
  const { team, owner, bot, name = "" } = wanted;
  draft.set("seats", [...draft.seats, { hero, team, owner, name, bot, gentle: false }]);
  if (owner) noteSeated(draft, owner);
}

/** Within a match, whoever has known a team's secrets stays on that team. */
export function mayJoinTeam(draft: Draft, person: Person, team: Team): boolean {
  if (!draft.state.playing) return true;
  const known = [...person.formerTeams, ...teamsHeldBy(draft.seats, person.id)];
  return known.length === 0 || known.includes(team);
}

/** Gives a seat to another person, or with null to a bot of its own. */
export function changeOwner(draft: Draft, seat: SeatView, owner: PersonId | null): void {
  const former = seat.owner === null ? undefined : draft.state.people.get(seat.owner);
  if (former && draft.state.playing && !former.formerTeams.includes(seat.team)) {
    draft.amendPerson(former.id, { formerTeams: [...former.formerTeams, seat.team] });
  }
  draft.amendSeat(seat.hero, { owner, name: "", gentle: false, bot: owner ? null : (seat.bot ?? USUAL_BOT) });
  noteUnseated(draft, seat.owner);
  if (owner) noteSeated(draft, owner);
}

/** A match needs all its heroes, so there a bot plays on. */
export function vacate(draft: Draft, seat: SeatView): void {
  if (draft.state.playing) {
    changeOwner(draft, seat, null);
    return;
  }
  draft.set(
    "seats",
    draft.seats.filter(({ hero }) => hero !== seat.hero),
  );
  noteUnseated(draft, seat.owner);
  if (draft.options.starter === seat.hero) draft.amend("options", { starter: null });
}

export function reclaimSeats(draft: Draft, person: PersonId): void {
  for (const { owner, bot, hero } of draft.seats) {
    if (owner === person && bot) draft.amendSeat(hero, { bot: null });
  }
}

/** Seats those who were let in: each on the smaller team, or at a full table in a bot's place. */
export function seatThoseLetIn(draft: Draft): void {
  for (const { id, playsNext } of draft.state.people.values()) {
    if (!playsNext || !draft.state.presence.isHere(id)) continue;
    const reds = draft.seats.filter((seat) => seat.team === "red").length;
    const team = reds * 2 <= draft.seats.length ? "red" : "blue";
    const full = addSeat(draft, { team, owner: id, bot: null });
    const botSeat = full && draft.seats.find((seat) => seat.owner === null);
    if (botSeat) changeOwner(draft, botSeat, id);
  }
}

export function dropClaimsOn(draft: Draft, absentee: PersonId): void {
  for (const { id, claims } of draft.state.people.values()) {
    if (claims === absentee) draft.amendPerson(id, { claims: null });
  }
}

/** "That's me" asks for a person's seats, so it lapses with the last of them. */
function noteUnseated(draft: Draft, person: PersonId | null): void {
  if (person && !draft.state.isSeated(person)) dropClaimsOn(draft, person);
}

function noteSeated(draft: Draft, person: PersonId): void {
  draft.amendPerson(person, { invited: true, askingToPlay: false, playsNext: false });
}
