import { setTimeout as sleep } from "node:timers/promises";
import { messageOfInput } from "@dungeonpig/protocol";
import { TEAMS } from "@dungeonpig/rules";
import { openTable, type TestClient } from "../../e2e/support/client.ts";
import { type Chooser, randomChooser, startedTable, whoActs } from "../../e2e/support/play.ts";
import { startServer } from "../../e2e/support/server.ts";
import { quantile } from "../server/load.ts";
import type { Figure } from "./figure.ts";

const BOT_TABLES = 20;
const PEOPLES_TABLES = 20;
/** At each table of people, which makes about 200 inputs a second in all. */
const INPUT_EVERY_MS = 100;
const ROUNDS = 5;
const SPELL_MS = 10_000;
/** For the bots to get going, or to finish their last thoughts. */
const SETTLE_MS = 3000;

type People = Awaited<ReturnType<typeof startedTable>>;

/** Six hard bots, and the one person without whom they would not play. */
async function openBotTable(url: string): Promise<TestClient> {
  const host = await openTable(url);
  for (const team of [...TEAMS, ...TEAMS, ...TEAMS]) await host.do({ type: "addBot", team, level: "hard" });
  await host.do({ type: "options", party: "off" });
  await host.do({ type: "start" });
  await host.leave();
  return host;
}

/** Watches the bots play match after match, and gives the number of their inputs. */
async function watchBots(absentHost: TestClient, until: number): Promise<number> {
  const host = await absentHost.rejoin();
  const before = host.view.entry;
  let rematches = 0;
  while (performance.now() < until) {
    await sleep(500);
    if (host.view.phase !== "over") continue;
    await host.do({ type: "rematch" });
    rematches++;
  }
  await host.leave();
  return host.view.entry - before - rematches;
}

/** Milliseconds from sending each input until both players have its patch. */
async function timeInputs(players: People, choose: Chooser, until: number): Promise<number[]> {
  const [host] = players;
  const times: number[] = [];
  while (performance.now() < until) {
    // Uneven pauses keep the tables from falling into step.
    await sleep(INPUT_EVERY_MS * (0.5 + Math.random()));
    const { entry, phase } = host.view;
    const input = phase === "over" ? null : choose(host.match.now);
    const actor = input ? whoActs(players, input.hero) : host;
    const message = input ? messageOfInput(input, entry) : ({ type: "rematch" } as const);
    const sent = performance.now();
    actor.send(message);
    await Promise.all(players.map((player) => player.until((view) => view.entry > entry)));
    if (input) times.push(performance.now() - sent);
  }
  return times;
}

/** Spells with and without the bots alternate on one built server, and the median spell's p99 counts. */
export async function measureLatency(): Promise<Figure> {
  const server = await startServer();
  const people: People[] = [];
  const botHosts: TestClient[] = [];
  for (let table = 0; table < PEOPLES_TABLES; table++) people.push(await startedTable(server.url));
  for (let table = 0; table < BOT_TABLES; table++) botHosts.push(await openBotTable(server.url));
  const choose = randomChooser(1);
  let botInputs = 0;

  async function p99Beside(hosts: readonly TestClient[]): Promise<number> {
    const until = performance.now() + SETTLE_MS + SPELL_MS;
    const watched = Promise.all(hosts.map((host) => watchBots(host, until)));
    await sleep(SETTLE_MS);
    const times = await Promise.all(people.map((players) => timeInputs(players, choose, until)));
    for (const inputs of await watched) botInputs += inputs;
    return quantile(times.flat(), 0.99);
  }

  await p99Beside([]);
  const quiet: number[] = [];
  const busy: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(await p99Beside([]));
    busy.push(await p99Beside(botHosts));
  }
  await Promise.all(people.flat().map((player) => player.leave()));
  await server.stop();

  const [beside, alone] = [quantile(busy, 0.5), quantile(quiet, 0.5)];
  const pace = botInputs / ((ROUNDS * (SETTLE_MS + SPELL_MS)) / 1000);
  return {
    name: "p99WithBots",
    value: beside / alone,
    target: { most: 2 },
    detail: `${beside.toFixed(2)} ms beside ${BOT_TABLES} tables of hard bots that play ${pace.toFixed(1)} inputs a second, ${alone.toFixed(2)} ms beside none`,
  };
}
