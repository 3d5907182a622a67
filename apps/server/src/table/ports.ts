import type {
  ChatLine,
  ClientMessage,
  Dismissal,
  DoorRefusal,
  Notice,
  PartyRequest,
  PartyView,
  PersonId,
  PersonView,
  PlayerInput,
  Refusal,
  SeatView,
  TableOptions,
  TableView,
  TeamSecrets,
} from "@dungeonpig/protocol";
import type { PlayedStep } from "@dungeonpig/record";
import type { Input, Team, View } from "@dungeonpig/rules";
import type { Access, Journal, TableKeys } from "../storage/store.ts";

/* The three seams of a table: the room around it, and the party and the bots inside it. */

export interface TableSetup {
  readonly keys: TableKeys;
  readonly journal: Journal;
  readonly listener: TableListener;
  readonly log: TableLog;
  readonly createParty: PartyFactory;
  readonly createBots: BotDriverFactory;
}

/** The part of a pino logger that a table uses. Every line names the table. */
export interface TableLog {
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

export interface Visitor {
  readonly secret: string;
  /** Taken only from a newcomer. */
  readonly name: string;
  readonly access: Access;
}

export type Admission = { readonly person: PersonId } | { readonly refusal: DoorRefusal };

/** A table that is awake. What it shows has been stored, and none of its methods throws or rejects. */
export interface Table {
  readonly view: TableView;
  /** A team's part keeps its identity until it changes. */
  readonly secrets: Readonly<Record<Team, TeamSecrets>>;
  /** The teams whose secrets this person receives. It can only change together with `view.seats`. */
  teamsOf(person: PersonId): readonly Team[];
  /** Finds the person who has this secret, or makes one. The first to come by invitation hosts. */
  admit(visitor: Visitor): Promise<Admission>;
  /**
   * Counts one more socket, and gives the notice that it must hear first. Null if the person has been
   * removed or forgotten since they were admitted: close the socket, and do not call `disconnect`.
   */
  connect(person: PersonId): Notice | null;
  disconnect(person: PersonId): void;
  /** Settles once the change is stored and announced, or with the reason why nothing changed. */
  handle(person: PersonId, message: ClientMessage): Promise<Refusal | undefined>;
  /** Finishes the commands that wait, and stops every timer. */
  close(): Promise<void>;
}

/** Never called before `openTable` has settled. */
export interface TableListener {
  /** The view or the secrets have changed. */
  onChanged(): void;
  /** For every socket of this person. */
  onTell(person: PersonId, notice: Notice): void;
  /** Comes before the `onChanged` that they must not hear. Say why, and close their sockets. */
  onDismiss(person: PersonId, why: Dismissal): void;
  /** The table has closed itself: `moved` if its epoch is lost, `broken` if its log cannot be read. */
  onClosed(why: Exclude<Dismissal, "removed">): void;
}

/** The table in the middle of a command. Its changes are stored together, and only then shown. */
export interface PartyTable {
  /** Milliseconds on this process's own clock, to compare with `dueAt`. Store and send only durations. */
  readonly now: number;
  /** A socket has just opened, and cannot know how old a `leftMs` is. At other times, leave those as they are. */
  readonly socketOpened: boolean;
  readonly phase: TableView["phase"];
  readonly options: TableOptions;
  readonly seats: readonly SeatView[];
  readonly people: ReadonlyMap<PersonId, PersonView>;
  readonly host: PersonId | null;
  readonly spectatorsSilenced: boolean;
  /** As a spectator sees it, after `seq` inputs. Null in the lobby. */
  readonly match: { readonly number: number; readonly seq: number; readonly now: View } | null;
  /** Keeps JSON under a key of the party's own, or deletes it with null. The keys must be bounded in number. */
  save(key: string, value: unknown): void;
  /** Plays for the table, and says whether it was legal. `onStep` hears of it before this returns. */
  play(input: Input): boolean;
  /** The last input can no longer be taken back, as when it began a dare. */
  forbidTakeBack(): void;
}

/**
 * Talk, dares, jokes and accusations. It has no timers and awaits nothing. After a failed write the table
 * throws it away and makes another from the stored documents, as it does on waking.
 */
export interface Party {
  /** These three keep their identity until they change. */
  readonly view: PartyView;
  readonly chat: readonly ChatLine[];
  teamChat(team: Team): readonly ChatLine[];
  /** The clock also waits whenever `holdsPlay(view)`, when inputs and take-backs are refused too. */
  readonly holdsClock: boolean;
  /** When `settle` must be called even if nothing else happens. */
  readonly dueAt: number | null;
  /** A refusal must leave everything as it was. */
  handle(table: PartyTable, sender: PersonId, message: PartyRequest): Refusal | undefined;
  /** Just after each input, whoever played it. Play nothing from here: leave that to `settle`. */
  onStep(table: PartyTable, step: PlayedStep): void;
  /**
   * Ends every command that was not refused: also a start, an abandon, a take-back, a change of mode, seat
   * or presence, and `dueAt`. Compare the table with what is running, and begin, drop or judge accordingly.
   */
  settle(table: PartyTable): void;
}

/** `saved` holds what the party last saved, parsed, by its own keys. */
export type PartyFactory = (saved: ReadonlyMap<string, unknown>) => Party;

/** The table as bots know it: only what has been stored and shown. */
export interface BotTable {
  readonly id: string;
  readonly view: TableView;
  /** The last input and its events, unless the table has woken or taken it back since. */
  readonly lastStep: PlayedStep | null;
  readonly anyoneHere: boolean;
  /** What a person on this team knows of the match; null unless one is being played. */
  viewFor(team: Team): View | null;
  /** Queued like a person's input, and refused if `entry` is stale or no bot plays that hero any more. */
  play(input: PlayerInput, entry: number): Promise<Refusal | undefined>;
  tell(person: PersonId, notice: Notice): void;
}

export interface BotDriver {
  /** After every change that was shown, and after a reload from the store. */
  onChanged(): void;
  /** The table has checked that this person must act for that team, against bots alone. Answer by `tell`. */
  hint(person: PersonId, team: Team): Refusal | undefined;
  close(): void;
}

export type BotDriverFactory = (table: BotTable) => BotDriver;
