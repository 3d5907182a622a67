import { formatInput, legalInputs } from "@dungeonpig/rules";
import { beforeAll, expect, test } from "vitest";
import { dungeonOf } from "../../apps/server/src/table/testing/seeded.ts";
import { createTable, fetchRecord } from "../support/api.ts";
import { join } from "../support/client.ts";
import { runCommand, startServer } from "../support/server.ts";
import { seededTableAt } from "../table/seeded-table.ts";

/** With the pig next door to both Bases, a match at a person's pace is soon over. */
const CLOSET = dungeonOf(["? red-base central blue-base ?"], ["empty", "almost-empty"]);
/** With these dice the first grab there succeeds. Others can keep the pig free for minutes. */
const SEED = 2;

let server;
beforeAll(async () => {
  server = await startServer();
});

async function tableWithBots(url, seats, options = {}, code = undefined) {
  const host = await join(url, code ?? (await createTable(url)), "Host");
  for (const seat of seats) await host.do({ type: seat.level ? "addBot" : "sit", ...seat });
  await host.do({ type: "options", dungeon: CLOSET, party: "off", starter: seats[0].hero, ...options });
  await host.do({ type: "start" });
  return host;
}

const against = (level) => [
  { team: "red", hero: "george" },
  { team: "blue", hero: "ingord", level },
];

/** The person passes every turn, so the bot must win by itself. */
async function standBy(host) {
  const mustAct = ({ match }) => match.now.turn.hero === "george";
  while (await host.until((view) => view.phase === "over" || mustAct(view))) {
    if (host.view.phase === "over") return;
    await host.play({ hero: "george", verb: "end" });
  }
}

test.concurrent("a hard bot wins a match across a killed server, and its record verifies", async () => {
  const own = await startServer();
  const { code } = await seededTableAt(own.databaseUrl, SEED);
  const before = await tableWithBots(own.url, against("hard"), {}, code);
  await before.play({ hero: "george", verb: "end" });
  await own.restart();

  const host = await before.rejoin();
  await standBy(host);
  expect(host.match.result).toEqual({ winner: "blue", abandoned: false });
  const record = await fetchRecord(own.url, host.code, 1);
  expect(runCommand(["verify", "--commitment", host.match.commitment], { input: record }).status).toBe(0);
  expect(own.output()).not.toContain("thread");
});

test.concurrent("a player against bots gets a hint that can be played", async () => {
  const host = await tableWithBots(server.url, against("easy"));
  await host.do({ type: "hint", entry: host.view.entry });
  const { entry, input } = await host.until(() => host.heard("hint")[0]);
  expect(entry).toBe(host.view.entry);
  expect(legalInputs(host.match.now).map(formatInput)).toContain(input);
});

test.concurrent("a bot plays a seat that it is handed, for as long as it has it", async () => {
  const host = await tableWithBots(server.url, against("easy"));
  await host.do({ type: "handToBot", hero: "george", level: "normal" });
  await host.until(({ match }) => match.steps.length > 0);
  expect(host.match.steps[0]).toContain("george move c1");
  await host.do({ type: "reclaim" });
  expect(host.view.seats[0]).toMatchObject({ bot: null, owner: host.person });
});

test.concurrent("bots of all three levels play on by themselves with the party on", async () => {
  const seats = [
    { team: "red", hero: "prince", level: "hard" },
    { team: "blue", hero: "silvana", level: "normal" },
    { team: "red", hero: "rudolph", level: "easy" },
  ];
  // The first bot out of the red Base must answer the party before anybody can go on.
  const dungeon = dungeonOf(["red-base ?runes ?empty central ?almost-empty ?empty blue-base"]);
  const host = await tableWithBots(server.url, seats, { dungeon, party: "screen" });
  const hasPlayed = (match, hero) => match.steps.some((step) => step.startsWith(hero));
  await host.until(({ match }) => match.now.word && seats.every(({ hero }) => hasPlayed(match, hero)));
  expect(host.heard("refused")).toEqual([]);
});
