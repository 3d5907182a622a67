import { resumeMatch } from "@dungeonpig/record";
import { afterAll, expect, test, vi } from "vitest";
import { openStore } from "../storage/open.ts";
import { type History, openBareTable, storeHistory, USUAL_INPUTS } from "./testing/bare-table.ts";

vi.mock("@dungeonpig/record", async (original) => {
  const record = await original<typeof import("@dungeonpig/record")>();
  return { ...record, resumeMatch: vi.fn(record.resumeMatch) };
});

const store = await openStore("sqlite::memory:");
afterAll(() => store.close());

/** Work is counted here. `npm run bench:wake` times it. */
async function workOfWaking(id: string, history: History) {
  const keys = await storeHistory(store, id, history);
  const journal = await store.wake(id);
  const load = vi.spyOn(journal, "load");
  vi.mocked(resumeMatch).mockClear();
  const table = await openBareTable(keys, journal);
  await table.close();
  expect(table.view).toMatchObject({ phase: "playing", finished: history.behind });
  const loaded = load.mock.settledResults.map(({ value }) => [[...value.documents], value.latestMatch]);
  return {
    bytesRead: JSON.stringify(loaded).length,
    inputsReplayed: vi.mocked(resumeMatch).mock.calls.flatMap(([, steps]) => steps).length,
  };
}

const usual = await workOfWaking("usual", { behind: 0, inputs: USUAL_INPUTS });

test("a match ten times the usual wakes in at most ten times the work", async () => {
  const long = await workOfWaking("long", { behind: 0, inputs: 10 * USUAL_INPUTS });
  expect(long.inputsReplayed).toBe(10 * USUAL_INPUTS);
  expect(long.bytesRead).toBeLessThan(10 * usual.bytesRead);
});

test("a table with 100 matches behind it wakes in the work of the match in hand", async () => {
  const old = await workOfWaking("old", { behind: 100, inputs: USUAL_INPUTS });
  expect(old.inputsReplayed).toBe(USUAL_INPUTS);
  expect(old.bytesRead).toBeLessThan(1.1 * usual.bytesRead);
});
