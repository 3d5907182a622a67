/** One of several choices, with a small head start or handicap on the scale of its results. */
export interface Runner<Choice> {
  readonly choice: Choice;
  readonly headStart: number;
}

interface Lane<Choice> extends Runner<Choice> {
  readonly results: number[];
  total: number;
}

const FIRST_HEAT = 24;
const GROWTH = 0.4;

/** A runner drops out when, by this many standard errors, it is not better than the leader by `NEGLIGIBLE`. */
const CONFIDENCE = 2.2;
const NEGLIGIBLE = 0.005;

const scoreOf = <Choice>(lane: Lane<Choice>): number => lane.total / lane.results.length + lane.headStart;

function mayCatchUp<Choice>(lane: Lane<Choice>, leader: Lane<Choice>): boolean {
  const count = lane.results.length;
  const gap = (leader.total - lane.total) / count;
  // One imagined upset keeps a few equal results from passing for certainty.
  let squares = 1;
  for (let index = 0; index < count; index++) {
    squares += ((leader.results[index] ?? 0) - (lane.results[index] ?? 0) - gap) ** 2;
  }
  return scoreOf(lane) + (CONFIDENCE * Math.sqrt(squares)) / count > scoreOf(leader) + NEGLIGIBLE;
}

/**
 * Finds the choice with the best mean result in at most `budget` tries. All are tried in the same worlds, so
 * luck cancels out, and those that fall clearly behind drop out, so a clear choice costs little.
 *
 * @param nextWorld makes a world, and gives the way to try a choice in it
 */
export function race<Choice>(
  runners: readonly Runner<Choice>[],
  budget: number,
  nextWorld: () => (choice: Choice) => number,
): Choice | undefined {
  let lanes: Lane<Choice>[] = runners.map((runner) => ({ ...runner, results: [], total: 0 }));
  let best = runners[0]?.choice;
  let left = budget;
  let worlds = 0;
  while (lanes.length > 1 && left >= lanes.length) {
    const heat = Math.min(Math.max(FIRST_HEAT, Math.ceil(worlds * GROWTH)), Math.floor(left / lanes.length));
    for (let index = 0; index < heat; index++) {
      const tryOut = nextWorld();
      for (const lane of lanes) {
        const result = tryOut(lane.choice);
        lane.results.push(result);
        lane.total += result;
      }
    }
    worlds += heat;
    left -= heat * lanes.length;
    const leader = lanes.reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one));
    best = leader.choice;
    lanes = lanes.filter((lane) => lane === leader || mayCatchUp(lane, leader));
  }
  return best;
}
