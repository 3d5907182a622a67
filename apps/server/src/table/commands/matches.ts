import { LIMITS, type Refusal, type TableOptions } from "@dungeonpig/protocol";
import type { Terms } from "@dungeonpig/record";
import { DEFAULT_OPTIONS, dungeonProblems, otherTeam, resolveDungeon, TEAMS } from "@dungeonpig/rules";
import { reclaimSeats, seatThoseLetIn } from "../seating.ts";
import { freshDice, NO_WINS } from "../state/documents.ts";
import type { Draft } from "../state/draft.ts";
import { MatchInHand } from "../state/match-in-hand.ts";
import { type Command, forHost } from "./command.ts";

/** The rules of a match are fixed by its deal. How the table runs it is not. */
function changesTheRules(before: TableOptions, changes: Partial<TableOptions>): boolean {
  const { clock: _, party = before.party, ...others } = changes;
  return Object.keys(others).length > 0 || (party === "off") !== (before.party === "off");
}

export const setOptions = forHost<"options">((draft, _, { type: __, ...changes }) => {
  if (draft.state.playing && changesTheRules(draft.options, changes)) return "match-in-progress";
  if (changes.starter && !draft.state.seatOf(changes.starter)) return "no-such-seat";
  if (changes.dungeon && dungeonProblems(resolveDungeon(changes.dungeon)).length > 0) return "bad-dungeon";
  draft.amend("options", changes);
});

export const contribute: Command<"entropy"> = (draft, sender, { commitment, bytes }) => {
  const { state } = draft;
  const { nextDice } = state.documents;
  const plays = (person: string) => state.isSeated(person) || state.people.get(person)?.playsNext;
  if (!plays(sender.id)) return "players-only";
  if (commitment !== nextDice.commitment) return "stale";
  if (nextDice.contributions.some((given) => given.bytes === bytes)) return undefined;
  const others = nextDice.contributions.filter(({ person }) => person !== sender.id && plays(person));
  const own = [
    ...nextDice.contributions.filter(({ person }) => person === sender.id),
    { person: sender.id, bytes },
  ];
  const contributions = [...others, ...own.slice(-LIMITS.contributionsPerPerson)];
  if (contributions.length > LIMITS.contributionsPerMatch) return "seats-full";
  draft.amend("nextDice", { contributions });
};

export const start = forHost<"start">((draft) => {
  if (draft.phase !== "lobby") return "match-in-progress";
  return beginMatch(draft, draft.options.starter);
});

export const rematch = forHost<"rematch">((draft) => {
  const winner = draft.state.match?.result?.winner;
  if (!winner) return "match-not-over";
  return beginMatch(draft, winner === "nobody" ? draft.options.starter : otherTeam(winner));
});

export const abandon = forHost<"abandon">((draft) => {
  const match = draft.state.playing;
  if (!match) return "no-match";
  draft.append(match.abandon());
});

export const backToLobby = forHost<"lobby">((draft) => {
  if (draft.phase !== "over") return "match-not-over";
  clearUp(draft);
  draft.amend("progress", { inLobby: true, firstEntry: draft.state.entry + 1 });
  draft.state.match = null;
});

function beginMatch(draft: Draft, starter: Terms["starter"]): Refusal | undefined {
  if (!TEAMS.every((team) => draft.seats.some((seat) => seat.team === team))) return "team-empty";
  clearUp(draft);
  const { state, options } = draft;
  const { nextDice, progress } = state.documents;
  const terms: Terms = {
    secret: nextDice.secret,
    contributions: nextDice.contributions.map(({ bytes }) => bytes),
    dungeon: resolveDungeon(options.dungeon),
    seats: draft.seats.map(({ hero, team }) => ({ id: hero, team })),
    starter,
    options: { party: options.party !== "off", wwp: options.wwp, rounds: DEFAULT_OPTIONS.rounds },
  };
  const { match, change } = MatchInHand.deal(progress.matchesBegun + 1, terms, namesOnSeats(draft));
  draft.set("progress", { inLobby: false, matchesBegun: match.number, firstEntry: state.entry + 1 });
  draft.set("nextDice", freshDice());
  draft.append(change);
  state.match = match;
}

/** Puts away what belonged to the last match, and to the series if somebody has won it. */
function clearUp(draft: Draft): void {
  const { documents, people, presence } = draft.state;
  if (TEAMS.some((team) => documents.series[team] >= draft.options.firstTo)) draft.set("series", NO_WINS);
  for (const { id, keen, formerTeams } of people.values()) {
    if (keen || formerTeams.length > 0) draft.amendPerson(id, { keen: false, formerTeams: [] });
  }
  for (const { owner } of draft.seats) if (owner && presence.isHere(owner)) reclaimSeats(draft, owner);
  seatThoseLetIn(draft);
}

function namesOnSeats({ seats, state }: Draft): Record<string, string> {
  const names = seats.map(({ hero, name, owner }) => [
    hero,
    name || (owner && state.people.get(owner)?.name),
  ]);
  return Object.fromEntries(names.filter(([, name]) => name));
}
