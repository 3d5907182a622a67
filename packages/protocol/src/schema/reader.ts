import type { MapSchema } from "@colyseus/schema";
import { type Opening, setUp, type Team, type View } from "@dungeonpig/rules";
import type { ChatLine } from "../party/index.ts";
import type { MatchView, PersonView, SeatView, TableOptions, TableView, TeamSecrets } from "../view.ts";
import { listOf, wordsOf } from "./maps.ts";
import { readPosition } from "./position.ts";
import { reuse } from "./reuse.ts";
import type { MatchState, OptionsState, TableState } from "./state.ts";

/** All that one client knows of a table. */
export interface Synced {
  readonly view: TableView;
  /** Of the teams on which this person holds seats. */
  readonly secrets: Readonly<Partial<Record<Team, TeamSecrets>>>;
}

const readPeople = (people: TableState["people"]): Map<string, PersonView> =>
  new Map(
    [...people].map(([id, { name, presence, invited, askingToPlay, playsNext, keen, claims }]) => [
      id,
      { id, name, presence, invited, askingToPlay, playsNext, keen, claims: claims || null },
    ]),
  );

const readSeats = (seats: TableState["seats"]): SeatView[] =>
  [...seats]
    .sort(([, one], [, other]) => one.order - other.order)
    .map(([hero, { team, owner, name, bot, gentle }]) => ({
      hero,
      team,
      owner: owner || null,
      name,
      bot: bot || null,
      gentle,
    }));

const readOptions = ({ dungeon, party, firstTo, clock, wwp, starter }: OptionsState): TableOptions => ({
  dungeon: dungeon.startsWith("{") ? JSON.parse(dungeon) : dungeon,
  party,
  firstTo,
  clock,
  wwp,
  starter: starter || null,
});

/**
 * Turns a room's state back into views. What did not change since the last reading keeps its identity, across a
 * reconnection too. The views share their parts, so clone a position before playing on it.
 */
export class StateReader {
  #last: Synced | undefined;
  #start: { readonly json: string; readonly opening: Opening; readonly view: View } | undefined;
  #lines = new Map<string, ChatLine>();

  read(state: TableState): Synced {
    const known = this.#lines;
    this.#lines = new Map();
    const readChat = (chat: MapSchema<string> | undefined) =>
      (chat ? listOf(chat) : []).map((json) => {
        const line: ChatLine = known.get(json) ?? JSON.parse(json);
        this.#lines.set(json, line);
        return line;
      });

    const secrets: Partial<Record<Team, TeamSecrets>> = {};
    for (const [team, { peeks, chat }] of state.teams ?? []) {
      secrets[team] = { peeks: JSON.parse(peeks), chat: readChat(chat) };
    }
    const view: TableView = {
      phase: state.phase,
      entry: state.entry,
      host: state.host || null,
      closed: state.closed,
      spectatorsSilenced: state.spectatorsSilenced,
      people: readPeople(state.people),
      seats: readSeats(state.seats),
      options: readOptions(state.options),
      series: { red: state.redWins, blue: state.blueWins },
      nextCommitment: state.nextCommitment,
      finished: state.finished,
      match: state.match.number === 0 ? null : this.#readMatch(state.match),
      clock: state.clockHero
        ? { hero: state.clockHero, leftMs: state.clockLeftMs, running: state.clockRunning }
        : null,
      party: JSON.parse(state.party),
      chat: readChat(state.chat),
    };
    this.#last = reuse(this.#last, { view, secrets });
    return this.#last;
  }

  #readMatch(state: MatchState): MatchView {
    if (this.#start?.json !== state.opening) {
      const opening: Opening = JSON.parse(state.opening);
      this.#start = { json: state.opening, opening, view: setUp(opening) };
    }
    return {
      number: state.number,
      commitment: state.commitment,
      contributions: wordsOf(state.contributions),
      opening: this.#start.opening,
      now: readPosition(state, this.#start.view),
      steps: listOf(state.steps),
      takeBack: state.takeBack || null,
      result: state.result ? { winner: state.result, abandoned: state.abandoned } : null,
    };
  }
}
