import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fetchRecord } from "../support/api.ts";
import { join } from "../support/client.ts";
import { playOne, sensibleChooser } from "../support/play.ts";
import { startServer } from "../support/server.ts";
import { administer, newSqlite } from "./support/databases.ts";
import { lastingPartOf } from "./support/lasting.ts";

test.each(["format-1"])("a database in %s opens as its people left it, and they play on", async (name) => {
  const fixture = (extension) => new URL(`fixtures/${name}.${extension}`, import.meta.url);
  const { code, secrets, record, table } = JSON.parse(readFileSync(fixture("json"), "utf8"));
  const DATABASE_URL = await newSqlite();
  copyFileSync(fixture("db"), DATABASE_URL.replace("sqlite:", ""));
  // By now the table would have expired.
  const admin = await administer(DATABASE_URL);
  await admin.run(`update tables set used_at = ${Math.floor(Date.now() / 60_000)}`);
  await admin.close();

  const server = await startServer({ DATABASE_URL });
  const players = await Promise.all(secrets.map((secret) => join(server.url, code, "Back again", secret)));
  expect(lastingPartOf(players[0])).toMatchObject(table);
  expect(JSON.parse(await fetchRecord(server.url, code, 1))).toEqual(record);
  await playOne(players, sensibleChooser(1));
  expect(players[0].match.steps).toHaveLength(table.match.steps.length + 1);
});
