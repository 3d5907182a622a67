import type { Change, Journal } from "../../storage/store.ts";

/** Stands between a table and a real journal, to watch it and to make it fail as a database does. */
export class FaultyJournal implements Journal {
  /** `away` fails everything, `full` only writes, and `mute` stores a write but loses the reply. */
  fault: "away" | "full" | "mute" | null = null;
  readonly writes: (readonly Change[])[] = [];
  attempts = 0;
  private gate: Promise<void> | undefined;

  constructor(private readonly real: Journal) {}

  /** Holds every write until the returned function is called. */
  stall(): () => void {
    let open = () => {};
    this.gate = new Promise((resolve) => {
      open = resolve;
    });
    return open;
  }

  async load() {
    this.attempts++;
    if (this.fault === "away") throw new Error("connection refused");
    return this.real.load();
  }

  async write(changes: readonly Change[]) {
    this.attempts++;
    await this.gate;
    if (this.fault === "away" || this.fault === "full") throw new Error("database or disk is full");
    await this.real.write(changes);
    this.writes.push(changes);
    if (this.fault === "mute") throw new Error("connection reset");
  }
}
