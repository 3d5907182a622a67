import type { ClockView } from "@dungeonpig/protocol";
import type { HeroId } from "@dungeonpig/rules";
import type { Documents } from "./documents.ts";

const SAVE_EVERY_MS = 10_000;
/** After a restart the player must have time to reconnect. */
const LEAST_AFTER_WAKING_MS = 10_000;

type Reading = NonNullable<Documents["clock"]>;

export interface TimedTurn {
  /** Differs from that of every other turn of the table. */
  readonly turn: string;
  readonly hero: HeroId;
  readonly lengthMs: number;
  readonly running: boolean;
}

/** Counts down the turn that it is told to follow. */
export class TurnClock {
  view: ClockView | null = null;
  private turn = "";
  private readAt = 0;
  private savedLeftMs = 0;
  /** A turn that comes back, after a take-back or somebody else's answer, has only the time that it had left. */
  private interrupted: Reading | null;

  constructor(saved: Documents["clock"]) {
    this.interrupted = saved && { ...saved, leftMs: Math.max(saved.leftMs, LEAST_AFTER_WAKING_MS) };
  }

  get dueAt(): number | null {
    if (!this.view?.running) return null;
    const { leftMs } = this.view;
    return this.readAt + Math.min(leftMs, leftMs - this.savedLeftMs + SAVE_EVERY_MS);
  }

  follow(timed: TimedTurn | null, now: number): void {
    const { view, interrupted } = this;
    const wholeNow = Math.floor(now);
    let leftMs = view ? Math.max(0, view.leftMs - (view.running ? wholeNow - this.readAt : 0)) : 0;
    if (!view || timed?.turn !== this.turn) {
      if (view) this.interrupted = leftMs > 0 ? { turn: this.turn, leftMs } : null;
      leftMs = timed && interrupted?.turn === timed.turn ? interrupted.leftMs : (timed?.lengthMs ?? 0);
      this.savedLeftMs = leftMs;
    }
    this.readAt = wholeNow;
    this.turn = timed?.turn ?? "";
    const unchanged =
      view?.hero === timed?.hero && view?.leftMs === leftMs && view.running === timed?.running;
    if (!unchanged) this.view = timed && { hero: timed.hero, leftMs, running: timed.running };
  }

  /** What to store, if the clock has stopped or run for a while since it was last stored. */
  takeUnsaved(): Reading | undefined {
    if (!this.view) return undefined;
    const { leftMs, running } = this.view;
    const unsavedMs = this.savedLeftMs - leftMs;
    if (unsavedMs < (running ? SAVE_EVERY_MS : 1)) return undefined;
    this.savedLeftMs = leftMs;
    return { turn: this.turn, leftMs };
  }

  /** Forgets a turn that has run out, so that a player who takes the seat back has time to use it. */
  reset(): void {
    this.view = null;
    this.interrupted = null;
  }
}
