import { isPlayerInput, LIMITS, type MatchView } from "@dungeonpig/protocol";
import {
  canTakeBack,
  commitmentOf,
  dealMatch,
  type Ending,
  type LiveMatch,
  type MatchHeader,
  type PlayedStep,
  playStep,
  resumeMatch,
  type Terms,
  writeRecord,
} from "@dungeonpig/record";
import {
  type HeroId,
  type Input,
  type KnownCards,
  peeksOf,
  type Team,
  type View,
  viewOf,
} from "@dungeonpig/rules";
import * as z from "zod/mini";
import type { Change, StoredMatch } from "../../storage/store.ts";
import { parseStored } from "./documents.ts";

/** The entries of a match's log that are not steps. */
const TAKE_BACK = "take back";
const NO_TAKE_BACK = "no take-back";
const ABANDON = "abandon";

/** Replaying the deal is what checks it. */
const headerShape = z.object({ deal: z.custom<MatchHeader>(), players: z.record(z.string(), z.string()) });

/** The table's latest match. Each method that changes it gives the one entry that stores the change. */
export class MatchInHand {
  /** Replaced and never changed, since views share it. */
  steps: readonly string[] = [];
  /** The entries that move the table's entry number. */
  gameEntries = 0;
  result: MatchView["result"] = null;
  lastStep: PlayedStep | null = null;
  private entries = 0;
  private takeBacks = 0;
  private undoable: HeroId | null = null;
  private seen: View | undefined;
  private readonly commitment: string;

  private constructor(
    readonly number: number,
    private readonly deal: MatchHeader,
    private readonly players: Ending["players"],
    private live: LiveMatch,
  ) {
    this.commitment = commitmentOf(deal.secret);
  }

  static deal(
    number: number,
    terms: Terms,
    players: Ending["players"],
  ): { match: MatchInHand; change: Change } {
    const { header, ...live } = dealMatch(terms);
    return {
      match: new MatchInHand(number, header, players, live),
      change: { kind: "match", number, header: JSON.stringify({ deal: header, players }) },
    };
  }

  /** Plays only the steps that stand, once. Throws if the log is damaged. */
  static resume({ number, header, entries }: StoredMatch): MatchInHand {
    const { deal, players } = headerShape.parse(parseStored(`the header of match ${number}`, header));
    const steps: string[] = [];
    for (const entry of entries) {
      if (entry === TAKE_BACK) steps.pop();
      else if (entry !== NO_TAKE_BACK && entry !== ABANDON) steps.push(entry);
    }
    let last: PlayedStep | undefined;
    const live = resumeMatch(deal, steps, (step) => {
      last = step;
    });
    const count = (text: string) => entries.filter((entry) => entry === text).length;
    const match = new MatchInHand(number, deal, players, live);
    match.steps = steps;
    match.entries = entries.length;
    match.gameEntries = entries.length - count(NO_TAKE_BACK);
    match.takeBacks = count(TAKE_BACK);
    if (last && last.text === entries.at(-1)) match.noteOutcome(last);
    if (entries.at(-1) === ABANDON) match.result = { winner: "nobody", abandoned: true };
    return match;
  }

  /** As a spectator sees it. */
  get publicView(): View {
    this.seen ??= viewOf(this.live.match, []);
    return this.seen;
  }

  /** The hero whose last input could be taken back, whoever plays them. */
  get takeBackFor(): HeroId | null {
    return this.takeBacks < LIMITS.takeBacksPerMatch ? this.undoable : null;
  }

  peeksOf(team: Team): KnownCards {
    return peeksOf(this.live.match, team);
  }

  show(takeBack: HeroId | null): MatchView {
    const { number, commitment, steps, result } = this;
    const { contributions, opening } = this.deal;
    return { number, commitment, contributions, opening, now: this.publicView, steps, takeBack, result };
  }

  /** The secret of the dice is in it, so there is none until the match is over. */
  record(): string | null {
    const { deal, steps, result, players } = this;
    return result && JSON.stringify(writeRecord(deal, steps, { ...result, players }));
  }

  /** Null, and no change, for an illegal input. */
  play(input: Input): { step: PlayedStep; change: Change } | null {
    const step = playStep(this.live.match, input, this.live.chance);
    if (!step) return null;
    this.steps = [...this.steps, step.text];
    const change = this.log(step.text);
    this.lastStep = step;
    this.noteOutcome(step);
    return { step, change };
  }

  takeBack(): Change {
    this.steps = this.steps.slice(0, -1);
    this.live = resumeMatch(this.deal, this.steps);
    this.lastStep = null;
    this.takeBacks++;
    return this.log(TAKE_BACK);
  }

  forbidTakeBack(): Change {
    return this.log(NO_TAKE_BACK);
  }

  abandon(): Change {
    this.result = { winner: "nobody", abandoned: true };
    return this.log(ABANDON);
  }

  private noteOutcome(step: PlayedStep): void {
    const { winner } = this.live.match;
    if (winner) this.result = { winner, abandoned: false };
    if (canTakeBack(step) && isPlayerInput(step.input)) this.undoable = step.input.hero;
  }

  private log(text: string): Change {
    this.undoable = null;
    if (text !== NO_TAKE_BACK) {
      this.gameEntries++;
      this.seen = undefined;
    }
    return { kind: "entry", match: this.number, index: this.entries++, text };
  }
}

/** A match's record as JSON, or null while it is being played. Throws if the log is damaged. */
export const recordOf = (stored: StoredMatch): string | null => MatchInHand.resume(stored).record();
