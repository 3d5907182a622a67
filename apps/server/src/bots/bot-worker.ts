import { constants, setPriority } from "node:os";
import { choose } from "@dungeonpig/bots";
import { readRows } from "@dungeonpig/rules";
import type { Thought } from "./pool.ts";
import { answerJobs } from "./thread.ts";

// Only on Linux does a priority belong to one thread. Elsewhere this would slow the whole server.
if (process.platform === "linux") {
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // Some sandboxes forbid it, and the pool is bounded anyway.
  }
}

answerJobs(({ view, rows, mind }: Thought) => choose({ ...view, grid: readRows(rows).grid }, mind));
