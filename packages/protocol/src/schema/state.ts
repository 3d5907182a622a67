import { type DefinitionType, type MapSchema, type Schema, schema } from "@colyseus/schema";
import type { HeroId, Team, Winner } from "@dungeonpig/rules";
import type { BotLevel, PersonId, PersonView, TableOptions, TableView } from "../view.ts";
import type { HeroState, PigState, PositionState, QuestionState } from "./position.ts";

/*
 * The synced state. "Nothing" is the empty string, because @colyseus/schema tells only clients with a view
 * that a field of the root was deleted. Lists are maps keyed by number, because its arrays lose step.
 */

export interface PersonState extends Omit<PersonView, "id" | "claims"> {
  claims: PersonId;
}

export interface SeatState {
  order: number;
  team: Team;
  owner: PersonId;
  name: string;
  bot: BotLevel | "";
  gentle: boolean;
}

export interface OptionsState extends Pick<TableOptions, "party" | "firstTo" | "clock" | "wwp"> {
  /** A preset's id, or a dungeon as JSON. */
  dungeon: string;
  starter: HeroId | "";
}

export interface MatchState extends PositionState {
  /** 0 while there is no match. */
  number: number;
  commitment: string;
  /** Separated by spaces. */
  contributions: string;
  /** JSON. */
  opening: string;
  steps: MapSchema<string>;
  takeBack: HeroId | "";
  result: Winner | "";
  abandoned: boolean;
}

export interface SecretsState {
  /** JSON: cards by cell. */
  peeks: string;
  chat: MapSchema<string>;
}

type SentAsIs = "phase" | "entry" | "closed" | "spectatorsSilenced" | "nextCommitment" | "finished";

export interface TableState extends Pick<TableView, SentAsIs> {
  host: PersonId;
  people: MapSchema<PersonState>;
  seats: MapSchema<SeatState, HeroId>;
  options: OptionsState;
  redWins: number;
  blueWins: number;
  match: MatchState;
  clockHero: HeroId | "";
  clockLeftMs: number;
  clockRunning: boolean;
  /** JSON. */
  party: string;
  /** A line is JSON. */
  chat: MapSchema<string>;
  /** A client receives only the entries of its own teams. */
  teams: MapSchema<SecretsState, Team>;
}

export type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

/** A schema class whose fields have our narrower types. The compiler checks that none is left out. */
function struct<Fields>(name: string, fields: Record<keyof Fields, DefinitionType>) {
  return schema<Record<string, DefinitionType>>(fields, name) as unknown as new () => Writable<Fields> &
    Schema;
}

/** Only a server calls this. A client is sent the definitions when it joins. */
export function defineStructs() {
  const Person = struct<PersonState>("Person", {
    name: "string",
    presence: "string",
    invited: "boolean",
    askingToPlay: "boolean",
    playsNext: "boolean",
    keen: "boolean",
    claims: "string",
  });
  const Seat = struct<SeatState>("Seat", {
    order: "uint8",
    team: "string",
    owner: "string",
    name: "string",
    bot: "string",
    gentle: "boolean",
  });
  const Options = struct<OptionsState>("Options", {
    dungeon: "string",
    party: "string",
    firstTo: "uint8",
    clock: "number",
    wwp: "string",
    starter: "string",
  });
  const Hero = struct<HeroState>("Hero", {
    team: "string",
    at: "string",
    carries: "string",
    loves: "string",
    is: "string",
    seen: "string",
  });
  const Pig = struct<PigState>("Pig", { form: "string", at: "string" });
  const Question = struct<QuestionState>("Question", { kind: "string", hero: "string", forfeit: "string" });
  const Match = struct<MatchState>("Match", {
    number: "number",
    commitment: "string",
    contributions: "string",
    opening: "string",
    steps: { map: "string" },
    takeBack: "string",
    result: "string",
    abandoned: "boolean",
    cards: { map: "string" },
    heroes: { map: Hero },
    pigs: { map: Pig },
    questions: { map: Question },
    asleep: "boolean",
    deck: "string",
    round: "number",
    turn: "string",
    actions: "number",
    moves: "number",
    cameFrom: "string",
    lastVerb: "string",
    powerUsed: "boolean",
    turnOver: "boolean",
    grenade: "string",
    lockedBy: "string",
    lockedAt: "string",
    wwp: "string",
    wwpAt: "string",
    word: "string",
    winner: "string",
  });
  const Secrets = struct<SecretsState>("Secrets", { peeks: "string", chat: { map: "string" } });
  const Table = struct<TableState>("Table", {
    phase: "string",
    entry: "number",
    host: "string",
    closed: "boolean",
    spectatorsSilenced: "boolean",
    people: { map: Person },
    seats: { map: Seat },
    options: Options,
    redWins: "number",
    blueWins: "number",
    nextCommitment: "string",
    finished: "number",
    match: Match,
    clockHero: "string",
    clockLeftMs: "number",
    clockRunning: "boolean",
    party: "string",
    chat: { map: "string" },
    teams: { map: Secrets, view: true },
  });
  return { Table, Person, Seat, Hero, Pig, Question, Secrets };
}

export type Structs = ReturnType<typeof defineStructs>;
