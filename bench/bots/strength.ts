import { availableParallelism } from "node:os";
import { type BotLevel, rateOf, type Trial } from "@dungeonpig/bots";
import { DEFAULT_OPTIONS, PRESETS } from "@dungeonpig/rules";
import { progressBar } from "../../apps/cli/src/commands/simulate/progress.ts";
import { percent } from "../../apps/cli/src/commands/simulate/report.ts";
import { runTrial } from "../../apps/cli/src/commands/simulate/run.ts";
import { bundled } from "./bundled.ts";
import type { Figure } from "./figure.ts";

interface Duel {
  readonly name: string;
  readonly level: BotLevel;
  readonly against: BotLevel | "chaser";
  readonly least: number;
}

const DUELS: readonly Duel[] = [
  { name: "normalVsEasy", level: "normal", against: "easy", least: 0.7 },
  { name: "hardVsNormal", level: "hard", against: "normal", least: 0.6 },
  { name: "hardVsChaser", level: "hard", against: "chaser", least: 0.65 },
];

const TRIAL_WORKER = "apps/cli/src/commands/simulate/trial-worker.ts";
/** Plays the second side by itself, whatever its level. */
const CHASER_WORKER = "bench/bots/chaser-worker.ts";

/** A draw counts as no win. */
export async function* measureStrength(matches: number, heroes: number): AsyncGenerator<Figure> {
  for (const { name, level, against, least } of DUELS) {
    const trial: Trial = {
      dungeon: PRESETS.corners,
      options: DEFAULT_OPTIONS,
      sides: [
        { level, heroes },
        { level: against === "chaser" ? "easy" : against, heroes },
      ],
      seed: 1,
    };
    const bar = progressBar(matches);
    const tally = await runTrial(trial, {
      matches,
      threads: availableParallelism(),
      onProgress: bar.show,
      script: await bundled(against === "chaser" ? CHASER_WORKER : TRIAL_WORKER),
    }).finally(bar.clear);
    const { rate, low, high } = rateOf(tally.sides.first, matches);
    const detail = `${tally.sides.first} wins and ${tally.draws} draws in ${matches} matches, ${heroes} against ${heroes}; 95% interval ${percent(low)} to ${percent(high)}`;
    yield { name, value: rate, target: { least }, detail };
  }
}
