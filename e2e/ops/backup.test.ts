import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backUp, restore } from "../../apps/server/src/storage/backup.ts";
import { openStore } from "../../apps/server/src/storage/open.ts";
import { LAUNCHER } from "../../scripts/layout.ts";
import { playOut, sensibleChooser, startedTable } from "../support/play.ts";
import { temporaryFolder } from "../support/processes.ts";
import { environmentWith, runCommand, startServer } from "../support/server.ts";
import { bothKinds, newSqlite, usePostgres } from "./support/databases.ts";

const kinds = bothKinds(usePostgres());
const newFile = () => join(temporaryFolder(), "backup.db");

// More entries than one page of the copy holds.
const entries = Array.from({ length: 2100 }, (_, index) => `entry ${index} \0🐷`);

async function filledDatabase(newDatabase) {
  const url = await newDatabase();
  const store = await openStore(url);
  await store.createTable({ id: "a", code: "A", watchCode: "W" }, [
    { kind: "document", key: "people", value: "[]" },
    { kind: "match", number: 1, header: "{}" },
    ...entries.map((text, index) => ({ kind: "entry", match: 1, index, text })),
  ]);
  await store.close();
  return url;
}

describe.each(kinds)("a backup of $kind", (from) => {
  test.each(kinds)("comes back whole in $kind, and only into a database with no tables", async (to) => {
    const [file, url] = [newFile(), await to.newDatabase()];
    await backUp(await filledDatabase(from.newDatabase), file);
    expect(await restore(url, file)).toBe(1);
    await expect(restore(url, file)).rejects.toThrow("holds tables already");
    expect(readdirSync(join(file, ".."))).toEqual(["backup.db"]);
    const store = await openStore(url);
    expect(await store.lookUp("W")).toMatchObject({ access: "watcher" });
    expect(await (await store.wake("a")).load()).toEqual({
      documents: new Map([["people", "[]"]]),
      latestMatch: { number: 1, header: "{}", entries },
    });
    await store.close();
  });
});

test("a backup is a private file, and never overwrites another", async () => {
  const [file, url] = [newFile(), await filledDatabase(newSqlite)];
  await backUp(url, file);
  await expect(backUp(url, file)).rejects.toThrow("exists already");
  expect(statSync(file).mode & 0o077).toBe(0);
});

test("a file that is missing, cut short, damaged or something else is refused, and restores nothing", async () => {
  const [good, bad, url] = [newFile(), newFile(), await newSqlite()];
  await backUp(await filledDatabase(newSqlite), good);
  await expect(restore(url, bad)).rejects.toThrow(`no database at ${bad}`);
  await expect(restore(url, join(bad, ".."))).rejects.toThrow("is a folder");
  const whole = readFileSync(good);
  const cut = [80_000, -1].map((end) => whole.subarray(0, end));
  for (const contents of [
    "",
    "Buy acorns. ".repeat(100),
    ...cut,
    Buffer.from(whole).fill(0, 60_000, 80_000),
  ]) {
    writeFileSync(bad, contents);
    await expect(restore(url, bad)).rejects.toThrow(bad);
  }
  expect(await restore(url, good)).toBe(1);
});

test("a backup goes through a pipe, and leaves no copy behind even if its reader stops early", async () => {
  const env = environmentWith({
    TMPDIR: temporaryFolder(),
    FROM: await filledDatabase(newSqlite),
    TO: await newSqlite(),
  });
  const command = `"${process.execPath}" "${LAUNCHER}"`;
  const [from, to] = [`DATABASE_URL=$FROM ${command} backup -`, `DATABASE_URL=$TO ${command} restore -`];
  expect(
    spawnSync("sh", ["-c", `${from} | head -c 100 | ${to}; ${from} | ${to}`], { env, encoding: "utf8" }),
  ).toMatchObject({
    stderr: expect.stringMatching(/^dungeonpig: standard input .*\n$/),
    stdout: "Restored 1 table.\n",
  });
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test("a match that was backed up in mid-play goes on from the restored database", async () => {
  const [file, choose] = [newFile(), sensibleChooser(1)];
  const first = await startServer();
  const players = await startedTable(first.url);
  await playOut(players, choose, 3);
  expect(runCommand(["backup", file], { env: { DATABASE_URL: first.databaseUrl } }).status).toBe(0);
  await first.kill();

  const env = { DATABASE_URL: await kinds.at(-1).newDatabase() };
  expect(runCommand(["restore", file], { env }).stdout).toBe("Restored 1 table.\n");
  const second = await startServer(env);
  const back = await Promise.all(players.map((player) => player.rejoin(second.url)));
  expect(back[0].match.steps).toEqual(players[0].match.steps);
  await playOut(back, choose);
  expect(back[0].view.phase).toBe("over");
  await second.stop();
});
