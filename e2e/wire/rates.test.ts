import { API, newCode } from "@dungeonpig/protocol";
import { afterAll, expect, test } from "vitest";
import { REQUEST_LIMITS } from "../../apps/server/src/http/rate-limits.ts";
import { createTable, post, stranger } from "../support/api.ts";
import { serveInProcess } from "./in-process.ts";

// The same guards, set low enough to reach in a moment.
for (const [name, limit] of Object.entries(REQUEST_LIMITS)) limit.points = name === "calls" ? 30 : 10;

const { url, stop } = await serveInProcess({ TRUST_PROXY: "1" });
afterAll(stop);

const code = await createTable(url);
const from = (address) => ({ "x-forwarded-for": address });
const knock = (code, headers) => post(url, API.join, { ...stranger("Bo"), code }, headers);

test.each([
  ["guessing codes", "wrongCodes", 1, (headers) => knock(newCode(), headers)],
  ["making tables", "newTables", 2, (headers) => post(url, API.tables, {}, headers)],
  ["fetching records", "records", 3, (headers) => fetch(`${url}/${API.record(code, 1)}`, { headers })],
  ["any call", "calls", 4, (headers) => fetch(`${url}/${API.info}`, { headers })],
])("%s in bulk is stopped with Retry-After, for that address alone", async (_, limit, number, ask) => {
  const { points, duration } = REQUEST_LIMITS[limit];
  const address = `192.0.2.${number}`;
  for (let count = 0; count < points; count++) expect((await ask(from(address))).status).not.toBe(429);

  const stopped = await ask(from(address));
  expect([stopped.status, (await stopped.json()).error]).toEqual([429, "too-many"]);
  expect(Number(stopped.headers.get("retry-after"))).toSatisfy(
    (seconds) => seconds >= 1 && seconds <= duration,
  );
  // Only the address that our one proxy added counts.
  expect((await ask(from(`198.51.100.9, ${address}`))).status).toBe(429);
  expect((await ask(from("198.51.100.9"))).status).not.toBe(429);
});

test("a guesser does not lock out the others behind the same address", async () => {
  const school = from("203.0.113.1");
  for (let count = 0; count < REQUEST_LIMITS.wrongCodes.points; count++) await knock(newCode(), school);
  expect((await knock(newCode(), school)).status).toBe(429);
  expect((await knock(code, school)).status).toBe(200);
});
