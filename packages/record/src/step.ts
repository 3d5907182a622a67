import {
  type Chance,
  cellName,
  cloneMatch,
  formatInput,
  type GameEvent,
  type Input,
  isOneOf,
  type KnownCards,
  ListedChance,
  learnCards,
  type Match,
  MUTATIONS,
  type Mutation,
  NotationError,
  parseInput,
  play,
  quote,
  ROOM_IDS,
  type RoomId,
  type View,
} from "@dungeonpig/rules";

/**
 * An input with all that chance and the face-down cards added to it. It holds no secret, so one text serves
 * the store and every audience: `INPUT|DICE|DRAWS|CARDS`, as in `george move b2|41|turbo|b2=pub`.
 */
export interface Step {
  readonly input: Input;
  readonly dice: readonly number[];
  readonly draws: readonly Mutation[];
  /** The cards that it turned up. */
  readonly shown: KnownCards;
}

export interface PlayedStep extends Step {
  readonly text: string;
  readonly events: readonly GameEvent[];
}

/** An event, and the position just after it. */
export interface Frame {
  readonly event: GameEvent;
  readonly view: View;
}

function formatStep({ input, dice, draws, shown }: Step): string {
  const cards = Object.entries(shown).map(([cell, card]) => `${cell}=${card}`);
  return `${formatInput(input)}|${dice.join("")}|${draws}|${cards}`.replace(/\|+$/, "");
}

const items = (list: string): string[] => (list ? list.split(",") : []);

export function parseStep(text: string): Step {
  const [words = "", dice = "", draws = "", cards = ""] = text.split("|");
  const input = parseInput(words);
  const shown: Record<string, RoomId> = {};
  for (const [cell = "", card] of items(cards).map((item) => item.split("="))) {
    if (isOneOf(ROOM_IDS, card)) shown[cell] = card;
  }
  const step = input && {
    input,
    dice: Array.from(dice.replace(/[^1-6]/g, ""), Number),
    draws: items(draws).filter((card) => isOneOf(MUTATIONS, card)),
    shown,
  };
  // Whatever was skipped above shows up here as a difference.
  if (!step || formatStep(step) !== text) throw new NotationError(`${quote(text)} is not a step`);
  return step;
}

/** Plays an input in place and writes it down. An illegal one gives null and changes nothing. */
export function playStep(match: Match, input: Input, chance: Chance): PlayedStep | null {
  const events: GameEvent[] = [];
  if (!play(match, input, chance, (event) => events.push(event))) return null;
  const dice: number[] = [];
  const draws: Mutation[] = [];
  const shown: Record<string, RoomId> = {};
  for (const event of events) {
    if (event.type === "rolled" || event.type === "tested") dice.push(event.die);
    else if (event.type === "mutated") draws.push(event.card);
    else if (event.type === "revealed") shown[cellName(event.cell)] = event.card;
  }
  return { input, dice, draws, shown, events, text: formatStep({ input, dice, draws, shown }) };
}

/** Whether the step, and all that followed by itself, told nobody anything new and left the match going. */
export const canTakeBack = ({ dice, draws, events }: PlayedStep): boolean =>
  dice.length + draws.length === 0 &&
  !events.some(({ type }) => type === "revealed" || type === "peeked" || type === "ended");

/**
 * Plays a step on a view, in place, and gives its events as that audience may know them.
 * @param peeks the audience's secrets, of which the view learns one only when the step peeks at it
 */
export function retell(view: View, text: string, peeks: KnownCards = {}): Frame[] {
  const { input, dice, draws, shown } = parseStep(text);
  learnCards(view, shown);
  if (input.verb === "peek") {
    const card = peeks[cellName(input.cell)];
    if (card) learnCards(view, { [cellName(input.cell)]: card });
  }
  const frames: Frame[] = [];
  const chance = new ListedChance(dice, draws);
  if (!play(view, input, chance, (event) => frames.push({ event, view: cloneMatch(view) }))) {
    throw new NotationError(`the step ${quote(text)} is not legal here`);
  }
  chance.expectUsedUp();
  return frames;
}
