import type { PersonId } from "@dungeonpig/protocol";

/** How often each person may do something: a burst, and then once every so often. The rested take no memory. */
export class Rate {
  /** When each person will have their whole burst again. */
  private readonly restedAt = new Map<PersonId, number>();

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
  ) {}

  /** Counts one more, unless that would be too fast. */
  allows(person: PersonId, now: number): boolean {
    const restedAt = Math.max(now, this.restedAt.get(person) ?? now) + this.refillMs;
    if (restedAt - now > this.burst * this.refillMs) return false;
    for (const [other, time] of this.restedAt) if (time <= now) this.restedAt.delete(other);
    this.restedAt.set(person, restedAt);
    return true;
  }
}
