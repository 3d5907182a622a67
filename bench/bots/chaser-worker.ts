import { botOf, playTrial } from "@dungeonpig/bots";
import { answerJobs } from "@dungeonpig/server/thread";
import type { Batch } from "../../apps/cli/src/commands/simulate/run.ts";
import { chaser } from "./chaser.ts";

answerJobs(({ trial, from, count }: Batch) =>
  playTrial(trial, from, count, [botOf(trial, trial.sides[0]), chaser]),
);
