import type { MapSchema } from "@colyseus/schema";
import {
  type Cell,
  cellName,
  type FigureId,
  type Hero,
  type HeroId,
  type HouseRoom,
  isOneOf,
  MARKS,
  type Mutation,
  PIG_IDS,
  type PigForm,
  type PigId,
  parseCell,
  type QuestionKind,
  ROOM_IDS,
  type Team,
  type Verb,
  type View,
  type Winner,
} from "@dungeonpig/rules";
import { entryOf, keepOnly, listOf, truncate, wordsOf } from "./maps.ts";
import type { Structs } from "./state.ts";

export interface HeroState {
  team: Team;
  at: string;
  carries: FigureId | "";
  loves: HeroId | "";
  /** Marks, separated by spaces. */
  is: string;
  /** Cells, separated by spaces. */
  seen: string;
}

export interface PigState {
  form: PigForm;
  at: string;
}

export interface QuestionState {
  kind: QuestionKind;
  hero: HeroId;
  forfeit: HouseRoom | "";
}

/** All of a position that changes in play, in the notation's words. The rest follows from the opening. */
export interface PositionState {
  /** By cell: `pit` is face up, `?` face down, and `?pit` face down but known to all. */
  cards: MapSchema<string>;
  heroes: MapSchema<HeroState, HeroId>;
  pigs: MapSchema<PigState, PigId>;
  questions: MapSchema<QuestionState>;
  asleep: boolean;
  /** Mutations, separated by spaces. */
  deck: string;
  round: number;
  turn: HeroId;
  actions: number;
  moves: number;
  cameFrom: string;
  lastVerb: Verb | "";
  powerUsed: boolean;
  turnOver: boolean;
  grenade: HeroId | "";
  lockedBy: HeroId | "";
  lockedAt: string;
  wwp: Team | "";
  wwpAt: string;
  word: string;
  winner: Winner | "";
}

const FACE_DOWN = "?";

function marksOf(hero: Hero): string {
  let marks = "";
  for (const mark of MARKS) if (hero[mark]) marks = marks ? `${marks} ${mark}` : mark;
  return marks;
}

function writeHero(state: HeroState, hero: Hero): void {
  state.team = hero.team;
  state.at = cellName(hero.at);
  state.carries = hero.carries ?? "";
  state.loves = hero.loves ?? "";
  state.is = marksOf(hero);
  state.seen = hero.seen.length === 0 ? "" : hero.seen.map(cellName).join(" ");
}

function writeCards(cards: PositionState["cards"], view: View, before: View | undefined): void {
  for (const cell of view.grid.cells) {
    const card = view.cards[cell];
    const faceUp = view.faceUp[cell];
    if (before && before.cards[cell] === card && before.faceUp[cell] === faceUp) continue;
    cards.set(cellName(cell), `${faceUp ? "" : FACE_DOWN}${card ?? ""}`);
  }
}

/** @param before the view last written, if it was of the same match */
export function writePosition(structs: Structs, state: PositionState, view: View, before?: View): void {
  if (!before) {
    keepOnly(state.cards, (name) => view.grid.has(cellOf(name)));
    keepOnly(state.heroes, (id) => view.heroes.some((hero) => hero.id === id));
  }
  writeCards(state.cards, view, before);
  for (const hero of view.heroes) writeHero(entryOf(state.heroes, hero.id, structs.Hero), hero);
  for (const pig of view.pigs) {
    const entry = entryOf(state.pigs, pig.id, structs.Pig);
    entry.form = pig.form;
    entry.at = cellName(pig.at);
  }
  if (state.pigs.size > view.pigs.length)
    keepOnly(state.pigs, (id) => view.pigs.some((pig) => pig.id === id));
  view.questions.forEach(({ kind, hero, forfeit }, index) => {
    Object.assign(entryOf(state.questions, String(index), structs.Question), {
      kind,
      hero,
      forfeit: forfeit ?? "",
    });
  });
  truncate(state.questions, view.questions.length);
  if (view.deck !== before?.deck) state.deck = view.deck.join(" ");
  state.asleep = view.asleep;
  state.round = view.round;
  state.turn = view.turn.hero;
  state.actions = view.turn.actions;
  state.moves = view.turn.moves;
  state.cameFrom = view.turn.from === null ? "" : cellName(view.turn.from);
  state.lastVerb = view.turn.last ?? "";
  state.powerUsed = view.turn.powerUsed;
  state.turnOver = view.turn.over;
  state.grenade = view.grenade ?? "";
  state.lockedBy = view.lock?.by ?? "";
  state.lockedAt = view.lock ? cellName(view.lock.cell) : "";
  state.wwp = view.wwp?.team ?? "";
  state.wwpAt = view.wwp ? cellName(view.wwp.cell) : "";
  state.word = view.word ?? "";
  state.winner = view.winner ?? "";
}

function cellOf(name: string): Cell {
  const cell = parseCell(name);
  if (cell === undefined) throw new Error(`The synced state names no cell with "${name}"`);
  return cell;
}

function readHero(start: Hero, state: HeroState | undefined): Hero {
  if (!state) throw new Error(`The synced state lacks ${start.id}`);
  const hero = {
    ...start,
    at: cellOf(state.at),
    carries: state.carries || null,
    loves: state.loves || null,
    seen: wordsOf(state.seen).map(cellOf),
  };
  const marks = wordsOf(state.is);
  for (const mark of MARKS) hero[mark] = marks.includes(mark);
  return hero;
}

/** @param start the view with which the match opened */
export function readPosition(state: PositionState, start: View): View {
  const cards = start.cards.slice();
  const faceUp = start.faceUp.slice();
  for (const [name, text] of state.cards) {
    const card = text.replace(FACE_DOWN, "");
    cards[cellOf(name)] = isOneOf(ROOM_IDS, card) ? card : null;
    faceUp[cellOf(name)] = card === text;
  }
  return {
    ...start,
    cards,
    faceUp,
    heroes: start.heroes.map((hero) => readHero(hero, state.heroes.get(hero.id))),
    pigs: PIG_IDS.flatMap((id) => {
      const pig = state.pigs.get(id);
      return pig ? [{ id, form: pig.form, at: cellOf(pig.at) }] : [];
    }),
    asleep: state.asleep,
    deck: wordsOf<Mutation>(state.deck),
    round: state.round,
    turn: {
      hero: state.turn,
      actions: state.actions,
      moves: state.moves,
      from: state.cameFrom ? cellOf(state.cameFrom) : null,
      last: state.lastVerb || null,
      powerUsed: state.powerUsed,
      over: state.turnOver,
    },
    questions: listOf(state.questions).map(({ kind, hero, forfeit }) =>
      forfeit ? { kind, hero, forfeit } : { kind, hero },
    ),
    grenade: state.grenade || null,
    lock: state.lockedBy ? { by: state.lockedBy, cell: cellOf(state.lockedAt) } : null,
    wwp: state.wwp ? { team: state.wwp, cell: cellOf(state.wwpAt) } : null,
    word: state.word || null,
    winner: state.winner || null,
  };
}
