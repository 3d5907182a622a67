import { newCode } from "@dungeonpig/protocol";
import { openStore } from "../../apps/server/src/storage/open.ts";
import type { Store, TableKeys } from "../../apps/server/src/storage/store.ts";
import { seededTableChanges } from "../../apps/server/src/table/testing/seeded.ts";

/** Puts a table into the server's database whose first match has the same deal and dice every time. */
export async function seededTable(store: Store, seed: number): Promise<TableKeys> {
  const keys = { id: newCode(), code: newCode(), watchCode: newCode() };
  await store.createTable(keys, seededTableChanges(seed));
  return keys;
}

/** The same for a test that needs the database for nothing else. */
export async function seededTableAt(databaseUrl: string, seed: number): Promise<TableKeys> {
  const store = await openStore(databaseUrl);
  return seededTable(store, seed).finally(() => store.close());
}
