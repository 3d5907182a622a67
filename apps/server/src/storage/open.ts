import { causeOf, HostError } from "../host-error.ts";
import type { Database } from "./database.ts";
import { SqlStore } from "./sql-store.ts";
import { openSqlite } from "./sqlite.ts";
import type { Store } from "./store.ts";

/** The file that a `sqlite:` address names, or null for any other address. */
export function sqlitePathOf(url: string): string | null {
  return /^sqlite:(?:\/\/)?(.+)$/.exec(url)?.[1] ?? null;
}

/** The drivers' own words for the two commonest mistakes give no cure. */
function explain(cause: string, path: string | null): string {
  if (cause.startsWith("ConnectionFailed")) return `${path} is a folder, or this user may not write there`;
  if (cause === "Invalid URL")
    return "it is no valid address. In a password, percent-encode marks such as # and /.";
  return cause;
}

/** Connects, and brings the database up to this release's format. */
export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePathOf(url);
  try {
    if (path !== null) return await openSqlite(path);
    return await (await import("./postgres.ts")).openPostgres(url);
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(`The database of DATABASE_URL cannot be opened: ${explain(causeOf(error), path)}`);
  }
}

/** `sqlite::memory:` gives a store that leaves nothing behind. */
export async function openStore(url: string, now: () => number = () => Date.now()): Promise<Store> {
  return new SqlStore(await openDatabase(url), now);
}
