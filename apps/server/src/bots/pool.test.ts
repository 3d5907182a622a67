import { FULL_EFFORT } from "@dungeonpig/bots";
import { DEFAULT_OPTIONS, isLegal, PRESETS, setUp } from "@dungeonpig/rules";
import { afterEach, expect, test, vi } from "vitest";
import { BotPool } from "./pool.ts";

const heroes = [
  { id: "george", team: "red" },
  { id: "prince", team: "blue" },
];
const view = setUp({ dungeon: PRESETS.small, heroes, options: DEFAULT_OPTIONS });
const [EXITS, THROWS, HANGS] = [13, 14, 15].map((round) => ({ ...view, round }));
const SCRIPTED = new URL("./testing/scripted-worker.js", import.meta.url);

let pool;
afterEach(async () => {
  vi.useRealTimers();
  await pool.close();
});

function openPool(limits = {}, script = SCRIPTED) {
  const log = { warn: vi.fn() };
  pool = new BotPool({ log, script, limits: { threads: 1, patienceMs: 50_000, ...limits } });
  const think = (asked = view, level = "hard", stop = new AbortController()) =>
    pool.think(asked, level, stop.signal);
  return { log, think, crowd: (count) => Promise.all(Array.from({ length: count }, () => think())) };
}

test("the real worker searches a view that has crossed to its thread", async () => {
  const { think, log } = openPool({}, new URL("./bot-worker.ts", import.meta.url));
  expect(isLegal(view, await think())).toBe(true);
  expect(log.warn).not.toHaveBeenCalled();
});

test("easy and normal never wait for a thread", async () => {
  const { think } = openPool();
  void think(HANGS);
  expect(isLegal(view, await think(view, "easy"))).toBe(true);
  expect(isLegal(view, await think(view, "normal"))).toBe(true);
});

test("a crowd shares the few threads, and thinks less until it has thinned", async () => {
  const { crowd } = openPool({ threads: 2 });
  const answers = await crowd(21);
  expect(new Set(answers.map(({ threadId }) => threadId)).size).toBeLessThanOrEqual(2);
  expect(answers[2].playouts).toBe(FULL_EFFORT / 10);
  expect(answers[20].playouts).toBe(FULL_EFFORT);
});

test("beyond the limit of waiting thoughts, instinct answers", async () => {
  const answers = await openPool({ waiting: 3 }).crowd(6);
  expect(answers.map((answer) => "threadId" in answer)).toEqual([true, true, true, true, false, false]);
});

test.each([
  ["exits", EXITS],
  ["throws", THROWS],
])("when a worker %s, instinct answers and a new thread serves the next", async (_, fatal) => {
  const { think, log } = openPool();
  const [before, rescued, after] = await Promise.all([think(), think(fatal), think()]);
  expect(isLegal(view, rescued)).toBe(true);
  expect(after.threadId).toBeGreaterThan(before.threadId);
  expect(log.warn).toHaveBeenCalledOnce();
});

test("a worker that cannot start leaves the bots their instinct", async () => {
  const { crowd } = openPool({}, new URL("./testing/missing.js", import.meta.url));
  for (const input of await crowd(3)) expect(isLegal(view, input)).toBe(true);
});

test("a hung worker is not waited for, and in the end is replaced", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { think } = openPool({ patienceMs: 2000, silenceMs: 60_000 });
  const thoughts = [think(HANGS), think()];
  await vi.advanceTimersByTimeAsync(2000);
  for (const input of await Promise.all(thoughts)) expect(isLegal(view, input)).toBe(true);
  await vi.advanceTimersByTimeAsync(58_000);
  expect(await think()).toHaveProperty("threadId");
});

test("a thought that nobody wants any more leaves the queue", async () => {
  const { think } = openPool();
  const stop = new AbortController();
  const thoughts = [think(), think(), think(view, "hard", stop)];
  stop.abort();
  const [, second, dropped] = await Promise.all(thoughts);
  expect(second.playouts).toBe(FULL_EFFORT);
  expect(dropped).not.toHaveProperty("threadId");
});

test("closing answers every thought", async () => {
  const { think, log } = openPool();
  const thoughts = [think(HANGS), think()];
  await pool.close();
  for (const input of await Promise.all([...thoughts, think()])) expect(isLegal(view, input)).toBe(true);
  expect(log.warn).not.toHaveBeenCalled();
});
