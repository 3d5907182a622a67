import {
  type Cell,
  chanceFrom,
  dealCards,
  type GameEvent,
  HERO_IDS,
  legalInputs,
  PRESETS,
  parseCell,
  pick,
  play,
  sample,
  seededRandom,
  setUp,
  type View,
  viewOf,
} from "@dungeonpig/rules";

export function cell(name: string): Cell {
  const found = parseCell(name);
  if (found === undefined) throw new Error(`${name} is no cell`);
  return found;
}

export interface Change {
  readonly before: View;
  readonly event: GameEvent;
  readonly after: View;
}

/** Every event of a match of six heroes who play at random, as the red team sees it. */
export function randomMatch(seed: number): Change[] {
  const random = seededRandom(seed);
  const dungeon = {
    ...PRESETS.small,
    house: { empty: { name: "Banana Peel", who: "anyone", effect: "drop" } },
  } as const;
  const heroes = sample(HERO_IDS, 6, random).map(
    (id, index) => ({ id, team: index % 2 ? "blue" : "red" }) as const,
  );
  const match = setUp(
    { dungeon, heroes, options: { party: true, wwp: "win", rounds: 8 } },
    dealCards(dungeon, true, random),
  );
  const changes: Change[] = [];
  let before = viewOf(match, ["red"]);
  while (!match.winner) {
    const input = pick(legalInputs(match), random);
    play(match, input.verb === "word" ? { ...input, word: "turnip" } : input, chanceFrom(random), (event) => {
      const after = viewOf(match, ["red"]);
      changes.push({ before, event, after });
      before = after;
    });
  }
  return changes;
}
