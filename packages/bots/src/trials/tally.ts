import type { HeroId, Team } from "@dungeonpig/rules";

/** Counts over some matches. It is plain data, so a worker can post it, and tallies add up in any order. */
export interface Tally {
  matches: number;
  draws: number;
  /** Wins of the trial's first side and of its second, whichever colour they played. */
  sides: { first: number; second: number };
  teams: Record<Team, number>;
  /** Wins of the team that took the first turn. */
  starter: number;
  /** How many matches ended in each round. */
  rounds: Record<number, number>;
  /** Summed over the matches, as `inputs` is. */
  cardsTurnedUp: number;
  inputs: number;
  heroes: Partial<Record<HeroId, { matches: number; wins: number }>>;
}

export const emptyTally = (): Tally => ({
  matches: 0,
  draws: 0,
  sides: { first: 0, second: 0 },
  teams: { red: 0, blue: 0 },
  starter: 0,
  rounds: {},
  cardsTurnedUp: 0,
  inputs: 0,
  heroes: {},
});

type Counts = { [name: string]: number | Counts | undefined };

function addCounts(sum: Counts, more: Counts): void {
  for (const [name, count] of Object.entries(more)) {
    const before = sum[name];
    if (typeof count === "number") sum[name] = count + (typeof before === "number" ? before : 0);
    else if (count) {
      const inner = typeof before === "object" ? before : {};
      addCounts(inner, count);
      sum[name] = inner;
    }
  }
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = { ...emptyTally() };
  for (const tally of tallies) addCounts(sum, { ...tally });
  return sum;
}

export function meanRounds({ rounds, matches }: Tally): number {
  const total = Object.entries(rounds).reduce((sum, [round, count]) => sum + Number(round) * count, 0);
  return matches === 0 ? 0 : total / matches;
}
