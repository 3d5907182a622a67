import type { Cell } from "./board/cell.ts";
import type { Duty, FigureId, HeroId, Verdict } from "./ids.ts";

type Nothing = Record<never, never>;

/** What follows each verb. */
interface Operands {
  move: { cell: Cell };
  stagger: Nothing;
  grab: { target: FigureId };
  attack: { target: HeroId };
  release: Nothing;
  end: Nothing;
  lure: { target: FigureId; cell: Cell };
  shove: { target: HeroId; cell: Cell };
  throw: { target: FigureId; cell: Cell };
  peek: { cell: Cell };
  hex: { target: HeroId };
  pull: { target: HeroId };
  pass: { target: HeroId };
  shine: { target: FigureId; cell: Cell };
  lock: Nothing;
  love: { target: HeroId };
  /** Among the legal inputs the word is empty: any one word may fill it. */
  word: { word: string };
  joke: { verdict: Verdict };
  breach: { duty: Duty };
}

export type Verb = keyof Operands;

/** One thing that a hero does: `george move b2` is `{ hero: "george", verb: "move", cell }`. */
export type Input<V extends Verb = Verb> = { [K in V]: { hero: HeroId; verb: K } & Operands[K] }[V];
