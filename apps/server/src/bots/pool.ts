import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { type BotLevel, choose, FULL_EFFORT, type Mind } from "@dungeonpig/bots";
import { type Input, type View, writeRows } from "@dungeonpig/rules";
import { scriptBeside, Thread } from "./thread.ts";

export interface Thinker {
  /** Always answers, and soon. Once `signal` is aborted the answer may be a hasty one. */
  think(view: View, level: BotLevel, signal: AbortSignal): Promise<Input>;
}

export interface Thought {
  readonly view: View;
  /** A grid loses its methods on the way between threads, so it is read again from these. */
  readonly rows: readonly string[];
  readonly mind: Mind;
}

export const POOL_LIMITS = {
  /** One core is left to the tables. */
  threads: Math.max(1, Math.min(4, availableParallelism() - 1)),
  /** Thoughts that wait for a thread. Any more are answered on instinct. */
  waiting: 64,
  /** After this long a thought is answered on instinct, wherever it has got to. */
  patienceMs: 2000,
  /** A thread that has been silent for this long, idle or hung, is stopped. */
  silenceMs: 60_000,
};

interface PoolSetup {
  readonly log: { warn(details: object, message: string): void };
  readonly limits?: Partial<typeof POOL_LIMITS>;
  readonly script?: URL;
}

interface Request extends Omit<Thought, "rows"> {
  /** With no input, the answer is the bot's instinct. Only the first call counts. */
  answer(input?: Input): void;
}

interface Desk {
  readonly thread: Thread<Thought, Input>;
  readonly silence: NodeJS.Timeout;
  busy: boolean;
}

/** The threads in which `hard` bots search. They start when needed, and each is replaced if it dies. */
export class BotPool implements Thinker {
  readonly #log: PoolSetup["log"];
  readonly #limits: typeof POOL_LIMITS;
  readonly #script: URL;
  readonly #desks = new Set<Desk>();
  readonly #waiting = new Set<Request>();
  #closed = false;

  constructor({ log, limits, script = scriptBeside(import.meta.url, "bot-worker") }: PoolSetup) {
    this.#log = log;
    this.#limits = { ...POOL_LIMITS, ...limits };
    this.#script = script;
  }

  async think(view: View, level: BotLevel, signal: AbortSignal): Promise<Input> {
    // The seed owes nothing to the match's secret, so a bot learns nothing of the dice.
    const mind = { level, seed: randomInt(2 ** 32) };
    // Instinct costs less than a message to a thread would.
    const instinct = choose(view, { ...mind, playouts: 0 });
    if (level !== "hard" || this.#closed || this.#waiting.size >= this.#limits.waiting) return instinct;

    return new Promise((resolve) => {
      const giveUp = () => request.answer();
      const patience = setTimeout(giveUp, this.#limits.patienceMs);
      const request: Request = {
        view,
        mind,
        answer: (input = instinct) => {
          clearTimeout(patience);
          signal.removeEventListener("abort", giveUp);
          this.#waiting.delete(request);
          resolve(input);
        },
      };
      signal.addEventListener("abort", giveUp);
      this.#waiting.add(request);
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const request of this.#waiting) request.answer();
    await Promise.all([...this.#desks].map((desk) => this.#retire(desk)));
  }

  #dispatch(): void {
    for (const request of this.#waiting) {
      const desk = this.#freeDesk();
      if (!desk) return;
      this.#waiting.delete(request);
      void this.#work(desk, request);
    }
  }

  #freeDesk(): Desk | undefined {
    for (const desk of this.#desks) {
      if (desk.busy) continue;
      if (desk.thread.alive) return desk;
      void this.#retire(desk);
    }
    if (this.#desks.size >= this.#limits.threads) return undefined;
    try {
      const desk: Desk = {
        thread: new Thread(this.#script),
        silence: setTimeout(() => this.#retire(desk), this.#limits.silenceMs),
        busy: false,
      };
      this.#desks.add(desk);
      return desk;
    } catch (error) {
      this.#log.warn({ err: error }, "A bot's thread could not start");
      return undefined;
    }
  }

  async #work(desk: Desk, { view, mind, answer }: Request): Promise<void> {
    // Those who wait share the time of one full thought for each thread.
    const playouts = Math.ceil(FULL_EFFORT / (1 + this.#waiting.size / this.#limits.threads));
    desk.busy = true;
    desk.silence.refresh();
    try {
      answer(await desk.thread.ask({ view, rows: writeRows(view), mind: { ...mind, playouts } }));
    } catch (error) {
      if (!this.#closed) this.#log.warn({ err: error }, "A bot's thread died");
      answer();
    }
    desk.busy = false;
    this.#dispatch();
  }

  #retire(desk: Desk): Promise<void> {
    clearTimeout(desk.silence);
    this.#desks.delete(desk);
    return desk.thread.stop();
  }
}
