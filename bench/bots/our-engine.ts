import {
  chanceFrom,
  cloneMatch,
  DEFAULT_OPTIONS,
  dealCards,
  HERO_IDS,
  legalInputs,
  PRESETS,
  pick,
  playLegal,
  sample,
  seededRandom,
  setUp,
} from "@dungeonpig/rules";

/** Both contenders begin afresh after about a match's worth, so that neither pays for a long history. */
export const STEPS_A_MATCH = 50;

/** Plays a match's worth of steps, and says how many it was. */
export type Contender = () => number;

/** Lists the legal inputs and plays one at random, two against two. */
export function ourEngine(): Contender {
  const random = seededRandom(1);
  const chance = chanceFrom(random);
  const dungeon = PRESETS.corners;
  const deals = Array.from({ length: 200 }, () => {
    const heroes = sample(HERO_IDS, 4, random).map(
      (id, index) => ({ id, team: index % 2 ? "blue" : "red" }) as const,
    );
    return setUp({ dungeon, heroes, options: DEFAULT_OPTIONS }, dealCards(dungeon, false, random));
  });
  return () => {
    const match = cloneMatch(pick(deals, random));
    let steps = 0;
    for (; steps < STEPS_A_MATCH && !match.winner; steps++)
      playLegal(match, pick(legalInputs(match), random), chance);
    return steps;
  };
}
