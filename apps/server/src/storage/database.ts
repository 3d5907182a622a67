import type { Kysely } from "kysely";
import type { Change } from "./store.ts";

export interface Schema {
  tables: {
    id: string;
    code: string;
    watch_code: string;
    epoch: number;
    /** 1 once a match has begun. Not a boolean, since binding one aborts libsql. */
    played: number;
    /** Minutes since 1970, which fit a plain integer on both databases. */
    used_at: number;
  };
  documents: { table_id: string; key: string; value: string };
  matches: { table_id: string; number: number; header: string };
  entries: { table_id: string; match_number: number; position: number; text: string };
  expired_codes: { code: string; expired_at: number };
}

/** A write stands only if its table is still at this epoch. */
export interface Fence {
  readonly tableId: string;
  readonly epoch: number;
}

/** What differs between SQLite and PostgreSQL. Everything else goes through `queries`. */
export interface Database {
  readonly kind: "sqlite" | "postgres";
  readonly queries: Kysely<Schema>;
  /** The hot path: prepared, all or nothing. False if the fence has moved. */
  write(fence: Fence, changes: readonly Change[], usedAt: number): Promise<boolean>;
  close(): Promise<void>;
}
