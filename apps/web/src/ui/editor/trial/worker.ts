import { emptyTally, playTrial, sumTallies, type Trial } from "@dungeonpig/bots";

export interface TrialOrder {
  readonly trial: Trial;
  readonly matches: number;
}

const BATCH = 20;

// Answers with the tally so far after each batch, so that the chart fills in as the bots play.
addEventListener("message", ({ data: { trial, matches } }: MessageEvent<TrialOrder>) => {
  let tally = emptyTally();
  while (tally.matches < matches) {
    tally = sumTallies([tally, playTrial(trial, tally.matches, Math.min(BATCH, matches - tally.matches))]);
    postMessage(tally);
  }
});
