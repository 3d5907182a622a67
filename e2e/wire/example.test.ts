import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/layout.ts";
import { openTable } from "../support/client.ts";
import { startServer } from "../support/server.ts";

const runExample = (...args) =>
  promisify(execFile)(process.execPath, [join(ROOT, "examples/play-a-seat.js"), ...args], {
    timeout: 150_000,
  });

test("two copies of the example client play a match to its end", async () => {
  const { url } = await startServer();
  const host = await openTable(url);
  await host.do({ type: "options", party: "off", dungeon: "small" });
  const runs = ["red", "blue"].map((team) => runExample(`${url}/t/${host.code}`, team));
  await host.until((view) => view.seats.length === 2);
  await host.do({ type: "start" });

  const outputs = await Promise.all(runs);
  const { winner } = await host.until((view) => view.match.result);
  expect(outputs.map(({ stdout }) => stdout)).toEqual(Array(2).fill(`The match is won by ${winner}.\n`));
  await expect(runExample(`${url}/t/OOPS`)).rejects.toThrow("No table could have this code");
});
