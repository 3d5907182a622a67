import { inputMessages, isPlayerInput } from "@dungeonpig/protocol";
import { readRecord, verifyRecord } from "@dungeonpig/record";
import { actorOf, goalOf, heroOf, legalInputs, pick, seededRandom } from "@dungeonpig/rules";
import { afterAll, expect, test } from "vitest";
import { openStore } from "../../apps/server/src/storage/open.ts";
import { dungeonOf } from "../../apps/server/src/table/testing/seeded.ts";
import { fetchRecord } from "../support/api.ts";
import { join, type TestClient } from "../support/client.ts";
import { type Chooser, playOut, syncAll } from "../support/play.ts";
import { startServer } from "../support/server.ts";
import { seededTable } from "./seeded-table.ts";

const server = await startServer();
const store = await openStore(server.databaseUrl);
afterAll(() => store.close());

/** Every hero and every room that brings a verb of its own. */
const HEROES = ["ingord", "rudolph", "arbre", "sotus", "george", "prince"] as const;
const DUNGEON = dungeonOf(["red-base ?pub ?armoured", "?grenade central ?gel", "?acorn ?cupigo blue-base"]);
const WANTED = Object.keys(inputMessages).filter((verb) => verb !== "word");

/** Tries any verb that has not been used yet. Otherwise it grabs the pig, carries it home, or wanders. */
function curiousChooser(used: Set<string>, seed: number): Chooser {
  const random = seededRandom(seed);
  return (now) => {
    const legal = legalInputs(now)
      .filter(isPlayerInput)
      .filter(({ hero }) => hero === actorOf(now));
    const hero = heroOf(now, now.turn.hero);
    const toGoal = (cell: number) => now.grid.distance(cell, goalOf(now, hero.team));
    const input =
      legal.find(({ verb }) => !used.has(verb)) ??
      legal.find(({ verb }) => verb === "grab") ??
      legal.find((move) => hero.carries && move.verb === "move" && toGoal(move.cell) < toGoal(hero.at)) ??
      pick(
        legal.filter(({ verb }) => verb !== "release"),
        random,
      );
    used.add(input.verb);
    return input;
  };
}

async function sixPlayers(code: string): Promise<[TestClient, ...TestClient[]]> {
  const host = await join(server.url, code, "Host");
  const players: [TestClient, ...TestClient[]] = [host];
  for (const [index, hero] of HEROES.entries()) {
    players[index] ??= await join(server.url, code, hero);
    await players[index].do({ type: "sit", hero, team: index % 2 ? "blue" : "red" });
  }
  await host.do({ type: "options", party: "off", dungeon: DUNGEON });
  await host.do({ type: "start" });
  await syncAll(players);
  return players;
}

test("six players finish matches that between them use every verb but word, joke and breach", async () => {
  const used = new Set<string>();
  const recorded = new Set<string | undefined>();
  for (let seed = 1; seed <= 8 && used.size < WANTED.length; seed++) {
    const { code, watchCode } = await seededTable(store, seed);
    const players = await sixPlayers(code);
    const choose = curiousChooser(used, seed);
    await playOut(players, choose, 10);
    const latecomer = await join(server.url, watchCode, "Latecomer");
    await playOut(players, choose);

    await syncAll([...players, latecomer]);
    const { view, match } = players[0];
    for (const other of [...players, latecomer]) expect(other.view).toEqual(view);
    const record = readRecord(JSON.parse(await fetchRecord(server.url, watchCode, 1)));
    expect(verifyRecord(record, { commitment: match.commitment, steps: match.steps })).toEqual({
      honest: true,
    });
    expect(record.result).toEqual(match.result);
    for (const input of record.play) recorded.add(input.split(" ")[1]);
    await Promise.all([...players, latecomer].map((client) => client.leave()));
  }
  expect([...recorded].sort()).toEqual(WANTED.toSorted());
});
