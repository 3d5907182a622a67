import { readFileSync } from "node:fs";
import { runScenario } from "@dungeonpig/rules";
import { expect, test } from "vitest";
import { readDungeonCode, readDungeonFile, readJsonFile, readRecord, verifyRecord } from "./index.ts";

// What a release has written must open for good, so these files are never changed. A new format adds a folder.
const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url));

const COMMITMENT = "417b5a32372c289e10a83a40a8c2a343f77829a9cf33670d1249f985e17d6922";

test("a record of format 1 verifies, and replays to its result", () => {
  const record = readRecord(readJsonFile(fixture("record.json")));
  expect(verifyRecord(record, { commitment: COMMITMENT })).toEqual({ honest: true });
  expect(runScenario(record).position.winner).toBe(record.result.winner);
});

test("a dungeon's file and link of format 1 open whole", () => {
  const { format: _, ...written } = JSON.parse(fixture("dungeon.json"));
  expect(readDungeonFile(fixture("dungeon.json"))).toEqual(written);
  expect(readDungeonCode(String(fixture("dungeon-link.txt")))).toEqual(written);
});
