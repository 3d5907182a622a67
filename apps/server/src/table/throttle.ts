import { LIMITS, type PersonId } from "@dungeonpig/protocol";

const INTERVAL_MS = 1000 / LIMITS.changes.perSecond;

/** Keeps one person from crowding a table: every change of theirs is a write, and a patch to everybody. */
export class Throttle {
  private readonly waiting = new Map<PersonId, number>();
  /** When each person's changes so far would have been made at the steady rate. */
  private readonly paidOffAt = new Map<PersonId, number>();

  allowsChange(person: PersonId, now: number): boolean {
    const paidOffAt = Math.max(now, this.paidOffAt.get(person) ?? 0) + INTERVAL_MS;
    if (paidOffAt - now > LIMITS.changes.burst * INTERVAL_MS) return false;
    for (const [other, time] of this.paidOffAt) if (time <= now) this.paidOffAt.delete(other);
    this.paidOffAt.set(person, paidOffAt);
    return true;
  }

  /** Says whether one more of this person's messages may wait. If so, `leaveQueue` must follow. */
  joinQueue(person: PersonId): boolean {
    const waiting = this.waiting.get(person) ?? 0;
    if (waiting < LIMITS.waitingMessages) this.waiting.set(person, waiting + 1);
    return waiting < LIMITS.waitingMessages;
  }

  leaveQueue(person: PersonId): void {
    const waiting = this.waiting.get(person) ?? 0;
    if (waiting > 1) this.waiting.set(person, waiting - 1);
    else this.waiting.delete(person);
  }
}
