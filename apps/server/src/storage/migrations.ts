import { type CreateTableBuilder, type Kysely, type Migration, Migrator, PostgresAdapter, sql } from "kysely";
import { HostError } from "../host-error.ts";
import type { Database, Schema } from "./database.ts";

/** Kysely lists here the migrations that have run. Their names are the stored format's numbers. */
const LEDGER = "formats";

type Step = (db: Kysely<unknown>, kind: Database["kind"]) => Promise<void>;

const format1: Step = async (db, kind) => {
  /** Rows that belong to a table and go with it. SQLite keeps them in the key's own tree. */
  const owned = (name: string): CreateTableBuilder<string, string> => {
    const table = db.schema
      .createTable(name)
      .addColumn("table_id", "text", (column) =>
        column.notNull().references("tables.id").onDelete("cascade"),
      );
    return kind === "sqlite" ? table.modifyEnd(sql`without rowid`) : table;
  };
  await db.schema
    .createTable("tables")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("watch_code", "text", (column) => column.notNull().unique())
    .addColumn("epoch", "integer", (column) => column.notNull())
    .addColumn("played", "integer", (column) => column.notNull())
    .addColumn("used_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("tables_by_use").on("tables").columns(["played", "used_at"]).execute();
  await owned("documents")
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("value", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("documents_key", ["table_id", "key"])
    .execute();
  await owned("matches")
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("header", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("matches_key", ["table_id", "number"])
    .execute();
  await owned("entries")
    .addColumn("match_number", "integer", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("entries_key", ["table_id", "match_number", "position"])
    .execute();
  await db.schema
    .createTable("expired_codes")
    .addColumn("code", "text", (column) => column.notNull().primaryKey())
    .addColumn("expired_at", "integer", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("expired_codes_by_age").on("expired_codes").column("expired_at").execute();
};

/** A released step never changes: add another. */
const STEPS: Record<string, Step> = { "0001": format1 };

/** One PostgreSQL database may hold several sites, each in the schema of its own search path. */
async function schemaOf(db: Kysely<Schema>): Promise<string | undefined> {
  if (!(db.getExecutor().adapter instanceof PostgresAdapter)) return undefined;
  return (await db.selectNoFrom(sql<string>`current_schema()`.as("name")).executeTakeFirstOrThrow()).name;
}

/** The format that a database is in, or 0 if it is not one of ours. Only reads. */
export async function formatOf(db: Kysely<Schema>): Promise<number> {
  const [tables, schema] = [await db.introspection.getTables(), await schemaOf(db)];
  if (!tables.some((table) => table.name === LEDGER && table.schema === schema)) return 0;
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(LEDGER)}`.execute(db);
  return Math.max(0, ...rows.map((row) => Number(row.name)));
}

export async function refuseNewerFormat(db: Kysely<Schema>): Promise<void> {
  const [found, known] = [await formatOf(db), Object.keys(STEPS).length];
  if (found <= known) return;
  throw new HostError(
    `The database is in format ${found}, from a newer release; this one reads up to format ${known}. ` +
      "It was left untouched. Upgrade DungeonPig, or point DATABASE_URL elsewhere.",
  );
}

export async function migrate(db: Kysely<Schema>, kind: Database["kind"]): Promise<void> {
  const migrations = Object.entries(STEPS).map(([name, step]): [string, Migration] => [
    name,
    { up: (migrating) => step(migrating, kind) },
  ]);
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableSchema: await schemaOf(db),
    migrationTableName: LEDGER,
    migrationLockTableName: `${LEDGER}_lock`,
  });
  // Kysely wraps only PostgreSQL's migrations in a transaction, and a killed start must not leave half of one.
  if (kind === "sqlite") await sql`begin immediate`.execute(db);
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
  if (kind === "sqlite") await sql`commit`.execute(db);
}
