import { emptyTally, sumTallies, type Tally, type Trial } from "@dungeonpig/bots";
import { scriptBeside, Thread } from "@dungeonpig/server/thread";

export interface Batch {
  readonly trial: Trial;
  readonly from: number;
  readonly count: number;
}

interface Run {
  readonly matches: number;
  readonly threads: number;
  onProgress(matches: number): void;
  /** A worker that brings players of its own. */
  readonly script?: URL;
}

/** Matches on instinct are so quick that they are handed out in bulk. */
const batchSize = ({ sides }: Trial) => (sides.some(({ level }) => level === "hard") ? 1 : 250);

/** Plays a trial's first matches in worker threads. The tally is the same however many threads there are. */
export async function runTrial(trial: Trial, run: Run): Promise<Tally> {
  const { matches, onProgress, script = scriptBeside(import.meta.url, "trial-worker") } = run;
  const size = batchSize(trial);
  const threads = Array.from(
    { length: Math.min(run.threads, Math.ceil(matches / size)) },
    () => new Thread<Batch, Tally>(script),
  );
  let tally = emptyTally();
  let next = 0;

  async function keepBusy(thread: Thread<Batch, Tally>): Promise<void> {
    while (next < matches) {
      const batch = { trial, from: next, count: Math.min(size, matches - next) };
      next += batch.count;
      const played = await thread.ask(batch);
      tally = sumTallies([tally, played]);
      onProgress(tally.matches);
    }
  }

  try {
    await Promise.all(threads.map(keepBusy));
    return tally;
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
