import type { Hope, Test } from "./cards.ts";
import type { TestPurpose } from "./events.ts";
import type { Stat } from "./ids.ts";
import type { Hero } from "./match/state.ts";

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export const testOf = (hero: Hero, stat: Stat, purpose: TestPurpose): Test => ({
  purpose,
  stat,
  under: hero.scores[stat],
});

export const hopeToPass = (test: Test): Hope => ({
  purpose: test.purpose,
  faces: FACES.filter((face) => face < test.under),
  test,
});
