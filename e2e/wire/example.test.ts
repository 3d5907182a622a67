import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/layout.ts";
import { join } from "../support/client.ts";
import { startServer } from "../support/server.ts";
import { seededTableAt } from "../table/seeded-table.ts";

const runExample = (...args) =>
  promisify(execFile)(process.execPath, [resolve(ROOT, "examples/play-a-seat.js"), ...args], {
    timeout: 150_000,
  });

/** With these dice, a hero must pass the grenade before their turn can end. */
const SEED = 18;

test("two copies of the example client play a match to its end", async () => {
  const { url, databaseUrl } = await startServer();
  const { code } = await seededTableAt(databaseUrl, SEED);
  const host = await join(url, code, "Host");
  await host.do({ type: "options", party: "off", dungeon: "small" });
  const runs = [];
  for (const team of ["red", "blue"]) {
    runs.push(runExample(`${url}/t/${code}`, team));
    await host.until((view) => view.seats.length === runs.length);
  }
  await host.do({ type: "start" });

  const outputs = await Promise.all(runs);
  const { winner } = await host.until((view) => view.match.result);
  expect(outputs.map(({ stdout }) => stdout)).toEqual(Array(2).fill(`The match is won by ${winner}.\n`));
  expect(host.match.steps.join()).toContain(" pass ");
  await expect(runExample(`${url}/t/OOPS`)).rejects.toThrow("No table could have this code");
});
