import { parentPort, Worker } from "node:worker_threads";

/** Node 20 gives a worker no loader of its own, so a script that is run from its source has to ask for one. */
function startWorker(script: URL): Worker {
  if (!script.pathname.endsWith(".ts")) return new Worker(script);
  const href = JSON.stringify(script.href);
  return new Worker(`import("tsx/esm/api").then((tsx) => tsx.tsImport(${href}, ${href}))`, { eval: true });
}

/** The script of this name beside a module: its source among the sources, its bundle in `dist/`. */
export const scriptBeside = (moduleUrl: string, name: string): URL =>
  new URL(`${name}${moduleUrl.endsWith(".ts") ? ".ts" : ".js"}`, moduleUrl);

/** A worker thread that does one job at a time. Its script calls `answerJobs`. */
export class Thread<Job, Answer> {
  readonly #worker: Worker;
  #asker: { resolve(answer: Answer): void; reject(error: unknown): void } | null = null;
  #death: Error | null = null;

  constructor(script: URL) {
    this.#worker = startWorker(script);
    this.#worker.on("message", (answer: Answer) => this.#asker?.resolve(answer));
    this.#worker.on("error", (error) => this.#die(error));
    this.#worker.on("exit", (code) => this.#die(new Error(`A worker thread ended with code ${code}`)));
  }

  get alive(): boolean {
    return this.#death === null;
  }

  /** Rejects if the thread dies first. */
  ask(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#asker = { resolve, reject };
      this.#worker.postMessage(job);
    });
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #die(error: Error): void {
    this.#death ??= error;
    this.#asker?.reject(this.#death);
  }
}

export function answerJobs<Job, Answer>(answer: (job: Job) => Answer): void {
  parentPort?.on("message", (job: Job) => parentPort?.postMessage(answer(job)));
}
