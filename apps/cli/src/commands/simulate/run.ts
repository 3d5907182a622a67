import { emptyTally, sumTallies, type Tally, type Trial } from "@dungeonpig/bots";
import { scriptBeside, Thread } from "@dungeonpig/server/thread";

export interface Batch {
  readonly trial: Trial;
  readonly from: number;
  readonly count: number;
}

/** Matches on instinct are so quick that they are handed out in bulk. */
const batchSize = ({ sides }: Trial) => (sides.some(({ level }) => level === "hard") ? 1 : 250);

/** Plays a trial's first matches in worker threads. The tally is the same however many threads there are. */
export async function runTrial(
  trial: Trial,
  matches: number,
  threadCount: number,
  onProgress: (matches: number) => void,
): Promise<Tally> {
  const size = batchSize(trial);
  const threads = Array.from(
    { length: Math.min(threadCount, Math.ceil(matches / size)) },
    () => new Thread<Batch, Tally>(scriptBeside(import.meta.url, "trial-worker")),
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
