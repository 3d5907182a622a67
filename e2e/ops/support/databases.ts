import { join } from "node:path";
import Sqlite from "libsql";
import { afterAll, beforeAll } from "vitest";
import { sqlitePathOf } from "../../../apps/server/src/storage/open.ts";
import { temporaryFolder } from "../../support/processes.ts";
import { connect, initdb, startPostgres } from "./postgres.ts";

export const newSqlite = async () => `sqlite:${join(temporaryFolder(), "tables.db")}`;

/** One PostgreSQL for the whole file, if it is installed. */
export function usePostgres() {
  let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
  beforeAll(async () => {
    if (initdb) postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());
  const started = () => {
    if (!postgres) throw new Error("PostgreSQL has not started");
    return postgres;
  };
  return {
    newDatabase: () => started().newDatabase(),
    stop: () => started().stop(),
    startAgain: () => started().startAgain(),
  };
}

/** For `describe.each`. */
export const bothKinds = (postgres: ReturnType<typeof usePostgres>) => [
  { kind: "SQLite", newDatabase: newSqlite },
  ...(initdb ? [{ kind: "PostgreSQL", newDatabase: postgres.newDatabase }] : []),
];

/** Reaches a database as its administrator would, behind the store's back. */
export async function administer(url: string) {
  const path = sqlitePathOf(url);
  if (path === null) {
    const client = await connect(url);
    return {
      run: (sql: string) => client.query(sql),
      rows: async (sql: string): Promise<unknown[]> => (await client.query(sql)).rows,
      lock: () => client.query("begin; lock tables in exclusive mode"),
      close: () => client.end(),
    };
  }
  const connection = new Sqlite(path, { timeout: 30_000 });
  return {
    run: async (sql: string) => connection.exec(sql),
    rows: async (sql: string) => connection.prepare(sql).all(),
    lock: async () => connection.exec("begin immediate"),
    close: async () => connection.close(),
  };
}
