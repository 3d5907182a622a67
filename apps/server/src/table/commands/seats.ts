import type { SeatView } from "@dungeonpig/protocol";
import { addSeat, changeOwner, mayJoinTeam, reclaimSeats, seatsOf, USUAL_BOT, vacate } from "../seating.ts";
import type { Person } from "../state/documents.ts";
import type { Draft } from "../state/draft.ts";
import { betweenMatches, type Command, forHost } from "./command.ts";

const mayChange = (draft: Draft, { id }: Person, seat: SeatView) =>
  id === seat.owner || id === draft.state.host;

export const sit = betweenMatches<"sit">((draft, sender, { team, hero, name }) =>
  sender.invited ? addSeat(draft, { team, hero, name, owner: sender.id, bot: null }) : "watch-only",
);

export const addBot = forHost(
  betweenMatches<"addBot">((draft, _, { team, hero, level = USUAL_BOT }) =>
    addSeat(draft, { team, hero, owner: null, bot: level }),
  ),
);

export const stand: Command<"stand"> = (draft, sender, { hero }) => {
  const seats = hero ? draft.seats.filter((seat) => seat.hero === hero) : seatsOf(draft, sender.id);
  if (seats.length === 0) return "no-such-seat";
  for (const seat of seats) {
    if (!mayChange(draft, sender, seat)) return "not-your-seat";
    if (seat.owner !== sender.id && draft.state.playing) return "match-in-progress";
  }
  for (const seat of seats) vacate(draft, seat);
};

export const pick = betweenMatches<"pick">((draft, sender, { hero, to }) => {
  const seat = draft.state.seatOf(hero);
  if (!seat) return "no-such-seat";
  if (!mayChange(draft, sender, seat)) return "not-your-seat";
  if (to !== hero && draft.state.seatOf(to)) return "hero-taken";
  draft.amendSeat(hero, { hero: to });
  if (draft.options.starter === hero) draft.amend("options", { starter: to });
});

export const changeSeat: Command<"seat"> = (draft, sender, message) => {
  const seat = draft.state.seatOf(message.hero);
  if (!seat) return "no-such-seat";
  if (!mayChange(draft, sender, seat)) return "not-your-seat";
  const { team = seat.team, name = seat.name, gentle = seat.gentle, level } = message;
  if (team !== seat.team && draft.state.playing) return "match-in-progress";
  if (level && !seat.bot) return "no-bot";
  draft.amendSeat(seat.hero, { team, name, gentle, bot: level ?? seat.bot });
};

export const giveSeat = forHost<"giveSeat">((draft, _, message) => {
  const { people, presence } = draft.state;
  const seat = draft.state.seatOf(message.hero);
  const person = people.get(message.person);
  if (!seat) return "no-such-seat";
  if (!person || !presence.isHere(person.id)) return "no-such-person";
  if (seat.owner && presence.isHere(seat.owner)) return "player-present";
  if (!mayJoinTeam(draft, person, seat.team)) return "other-team";
  changeOwner(draft, seat, person.id);
});

export const handToBot: Command<"handToBot"> = (draft, sender, { hero, level = USUAL_BOT }) => {
  const seat = draft.state.seatOf(hero);
  if (!draft.state.isSeated(sender.id) && sender.id !== draft.state.host) return "players-only";
  if (!seat?.owner) return "no-such-seat";
  if (seat.owner !== sender.id) {
    const presence = draft.state.presence.of(seat.owner);
    if (presence !== "gone") return presence === "here" ? "player-present" : "not-gone-yet";
  }
  draft.amendSeat(hero, { bot: level });
};

export const reclaim: Command<"reclaim"> = (draft, sender) => {
  if (!draft.state.isSeated(sender.id)) return "players-only";
  reclaimSeats(draft, sender.id);
};
