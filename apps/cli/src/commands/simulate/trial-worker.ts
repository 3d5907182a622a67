import { playTrial } from "@dungeonpig/bots";
import { answerJobs } from "@dungeonpig/server/thread";
import type { Batch } from "./run.ts";

answerJobs(({ trial, from, count }: Batch) => playTrial(trial, from, count));
