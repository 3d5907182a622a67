import { setImmediate } from "node:timers/promises";
import type { ExpressionBuilder, Kysely } from "kysely";
import type { Schema } from "./database.ts";

const DAY = 24 * 60;

/** In minutes since the last use. */
const KEPT = { unplayed: DAY, played: 30 * DAY, expiredCode: 365 * DAY };

/** SQLite blocks the process while it writes, so the tables go a few at a time. */
const BATCH = 50;

export const hasExpired = (minute: number) => (table: ExpressionBuilder<Schema, "tables">) =>
  table.or([
    table("played", "=", 0).and("used_at", "<", minute - KEPT.unplayed),
    table("played", "=", 1).and("used_at", "<", minute - KEPT.played),
  ]);

export async function markUsed(db: Kysely<Schema>, ids: readonly string[], minute: number): Promise<void> {
  for (let from = 0; from < ids.length; from += BATCH) {
    const batch = ids.slice(from, from + BATCH);
    await db.updateTable("tables").set({ used_at: minute }).where("id", "in", batch).execute();
    await setImmediate();
  }
}

/** Of an expired table only its codes stay for a while, so that its links can say what happened. */
export async function sweepExpired(db: Kysely<Schema>, minute: number): Promise<number> {
  await db
    .deleteFrom("expired_codes")
    .where("expired_at", "<", minute - KEPT.expiredCode)
    .execute();
  for (let swept = 0; ; await setImmediate()) {
    const batch = await db
      .selectFrom("tables")
      .select(["id", "code", "watch_code"])
      .where(hasExpired(minute))
      .limit(BATCH)
      .execute();
    if (batch.length === 0) return swept;
    const codes = batch.flatMap((table) => [table.code, table.watch_code]);
    await db
      .insertInto("expired_codes")
      .values(codes.map((code) => ({ code, expired_at: minute })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const ids = batch.map((table) => table.id);
    const deleted = await db
      .deleteFrom("tables")
      .where("id", "in", ids)
      .where(hasExpired(minute))
      .executeTakeFirstOrThrow();
    swept += Number(deleted.numDeletedRows);
  }
}
