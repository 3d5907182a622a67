import { expect, test } from "vitest";
import { partyThat } from "../testing/rig.ts";
import { duel } from "../testing/scenes.ts";
import { TurnClock } from "./turn-clock.ts";

test("when the clock runs out a bot takes the seat, and its owner gets it back with a whole turn", async () => {
  const { rig, ada } = await duel({ clock: 30 });
  expect(rig.view.clock).toEqual({ hero: "sotus", leftMs: 30_000, running: true });
  await rig.wait(29_999);
  expect(rig.seat("sotus")?.bot).toBeNull();
  await rig.wait(1);
  expect(rig.seat("sotus")).toMatchObject({ owner: ada.id, bot: "normal" });
  expect(rig.view.clock).toBeNull();
  await ada.do({ type: "reclaim" });
  expect(rig.view.clock?.leftMs).toBe(30_000);
});

test("the clock times a whole turn, and costs a quick one no write", async () => {
  const { rig, ada } = await duel({ clock: 60 });
  rig.awake.journal.writes.length = 0;
  await rig.wait(4000);
  await ada.play("sotus move c1");
  await rig.join("Bo");
  expect(rig.view.clock).toMatchObject({ hero: "sotus", leftMs: 56_000 });
  await ada.play("sotus end");
  expect(rig.view.clock).toMatchObject({ hero: "george", leftMs: 60_000 });
  expect(rig.awake.journal.writes.flat()).toHaveLength(2);
});

test("neither a take-back nor lending the seat to a bot wins any time", async () => {
  const { rig, ada } = await duel({ clock: 30 });
  await rig.wait(25_000);
  await ada.play("sotus end");
  await ada.takeBack();
  expect(rig.view.clock).toMatchObject({ hero: "sotus", leftMs: 5000 });
  await ada.do({ type: "handToBot", hero: "sotus" }, { type: "reclaim" });
  expect(rig.view.clock).toMatchObject({ hero: "sotus", leftMs: 5000 });
});

test("the clock does not betray that a team has talked among itself", async () => {
  const { rig, ada } = await duel({ clock: 60 });
  const before = rig.view;
  await rig.wait(3000);
  await ada.do({ type: "say", to: "team", said: { kind: "text", text: "psst" } });
  expect(rig.view).toBe(before);
});

test("two turns running of one hero do not look like one", () => {
  const turn = { turn: "1", hero: "sotus", lengthMs: 60_000, running: true } as const;
  const clock = new TurnClock(null);
  clock.follow(turn, 0);
  const first = clock.view;
  clock.follow({ ...turn, turn: "2" }, 5000);
  expect(clock.view).not.toEqual(first);
});

test("a second tab is told the time that is left now", async () => {
  const { rig } = await duel({ clock: 60 });
  await rig.wait(7000);
  await rig.join("Bo");
  expect(rig.view.clock?.leftMs).toBe(53_000);
});

test("the clock waits while nobody is at the table, and goes on from there tomorrow", async () => {
  const { rig, ada, bo, cy } = await duel({ clock: 60 });
  await rig.wait(13_000);
  for (const person of [ada, bo, cy]) await person.leave();
  await rig.wait(86_400_000);
  await rig.restart();
  expect(rig.view.clock).toEqual({ hero: "sotus", leftMs: 47_000, running: false });
  await bo.arrive();
  await rig.wait(47_000);
  expect(rig.seat("sotus")?.bot).toBe("normal");
});

test("after a crash the clock goes on from its last saved reading, and leaves time to reconnect", async () => {
  const { rig, ada } = await duel({ clock: 60 });
  await rig.wait(25_000);
  await rig.restart();
  expect(rig.view.clock?.leftMs).toBe(40_000);
  await ada.arrive();
  await rig.wait(38_000);
  await ada.leave();
  await rig.restart();
  expect(rig.view.clock?.leftMs).toBe(10_000);
});

test("the clock waits for the party", async () => {
  const { rig } = await duel({ clock: 30 }, { createParty: partyThat({ holdsClock: true }) });
  await rig.wait(60_000);
  expect(rig.view.clock).toEqual({ hero: "sotus", leftMs: 30_000, running: false });
});

test("the host can set and lift the clock in mid-match, and it ends with the match", async () => {
  const { rig, ada } = await duel();
  expect(rig.view.clock).toBeNull();
  await ada.do({ type: "options", clock: 120 });
  expect(rig.view.clock?.leftMs).toBe(120_000);
  await ada.do({ type: "options", clock: 0 });
  expect(rig.view.clock).toBeNull();
  await ada.do({ type: "options", clock: 30 }, { type: "abandon" });
  expect(rig.view.clock).toBeNull();
});
