import { meanRounds, type Rate, rateOf, type Side, type Tally, type Trial } from "@dungeonpig/bots";
import { HERO_IDS } from "@dungeonpig/rules";

interface Score extends Rate {
  readonly wins: number;
  readonly matches: number;
}

const round = (value: number) => Number(value.toFixed(4));

function scoreOf(wins: number, matches: number): Score {
  const { rate, low, high } = rateOf(wins, matches);
  return { wins, matches, rate: round(rate), low: round(low), high: round(high) };
}

/** What `--json` prints, and the table is drawn from. */
export function reportOf({ dungeon, sides, seed }: Trial, tally: Tally) {
  const { matches } = tally;
  return {
    dungeon: dungeon.name,
    seed,
    matches,
    draws: tally.draws,
    sides: [
      { ...sides[0], ...scoreOf(tally.sides.first, matches) },
      { ...sides[1], ...scoreOf(tally.sides.second, matches) },
    ],
    red: scoreOf(tally.teams.red, matches),
    blue: scoreOf(tally.teams.blue, matches),
    starter: scoreOf(tally.starter, matches),
    heroes: HERO_IDS.flatMap((id) => {
      const hero = tally.heroes[id];
      return hero ? [{ id, ...scoreOf(hero.wins, hero.matches) }] : [];
    }),
    mean: {
      rounds: round(meanRounds(tally)),
      inputs: round(tally.inputs / matches),
      cardsTurnedUp: round(tally.cardsTurnedUp / matches),
    },
  };
}

export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const nameOf = ({ level, heroes }: Side) =>
  `${level} (${typeof heroes === "number" ? `any ${heroes}` : heroes.join(", ")})`;

export function tableOf(report: ReturnType<typeof reportOf>): string {
  const groups: [string, Score][][] = [
    report.sides.map((side) => [nameOf(side), side]),
    [
      ["red", report.red],
      ["blue", report.blue],
      ["whoever starts", report.starter],
    ],
    report.heroes.toSorted((one, other) => other.rate - one.rate).map((hero) => [hero.id, hero]),
  ];
  const width = Math.max(...groups.flat().map(([name]) => name.length));
  const line = (name: string, wins: unknown, matches: unknown, rate: string, interval: string) =>
    `${name.padEnd(width)}${`${wins}`.padStart(9)}${`${matches}`.padStart(9)}${rate.padStart(8)}  ${interval}`;
  const row = ([name, { wins, matches, rate, low, high }]: [string, Score]) =>
    line(name, wins, matches, percent(rate), `${percent(low)} to ${percent(high)}`);
  const { rounds, inputs, cardsTurnedUp } = report.mean;

  return [
    `Dungeon: ${report.dungeon}. Matches: ${report.matches}. Drawn: ${report.draws}. Seed: ${report.seed}.`,
    line("", "wins", "matches", "rate", "95% interval"),
    groups.map((group) => group.map(row).join("\n")).join("\n\n"),
    `\nOn average: ${rounds.toFixed(1)} rounds, ${inputs.toFixed(1)} inputs, ${cardsTurnedUp.toFixed(1)} cards turned up.`,
  ].join("\n");
}
