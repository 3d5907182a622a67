// Plays an evening on the built server, and keeps its database and what its people saw as a fixture:
//   npx tsx e2e/ops/support/make-fixture.ts format-1
// Run it once for each new format. The fixture of a released format must never be made again.
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PHRASES } from "@dungeonpig/protocol";
import { PRESETS } from "@dungeonpig/rules";
import { backUp } from "../../../apps/server/src/storage/backup.ts";
import { fetchRecord } from "../../support/api.ts";
import { join } from "../../support/client.ts";
import { playOne, playOut, sensibleChooser, startedTable, syncAll, whoActs } from "../../support/play.ts";
import { startServer } from "../../support/server.ts";
import { lastingPartOf } from "./lasting.ts";

const name = process.argv[2];
if (!name) throw new Error("Name the fixture, as in format-1");
const file = (extension: string) =>
  fileURLToPath(new URL(`../fixtures/${name}.${extension}`, import.meta.url));

const choose = sensibleChooser(1);
const server = await startServer();
// No player can answer a joke, so neither the Pit nor a forfeit may turn up once the party is on.
const kennel = {
  name: "Kennel",
  text: "A dog barks.",
  who: "anyone",
  test: "toughness",
  effect: "drop",
} as const;
const pool = PRESETS.corners.pool.filter((card) => card !== "pit");
const dungeon = { ...PRESETS.corners, name: "Our cellar", pool, partyRooms: false, house: { empty: kennel } };
const players = await startedTable(server.url, undefined, { dungeon, firstTo: 3, clock: 120 });
const [host] = players;
await playOut(players, choose);
const record = JSON.parse(await fetchRecord(server.url, host.code, 1));

await host.do({ type: "lobby" });
await host.do({ type: "options", party: "call" });
await host.do({ type: "entropy", commitment: host.view.nextCommitment, bytes: "ab".repeat(16) });
await host.do({ type: "start" });
await host.do({ type: "say", said: { kind: "text", text: "Oink, perché no? 🐷" } });
await host.do({ type: "say", said: { kind: "phrase", phrase: PHRASES[0] }, to: "team" });
await join(server.url, host.you.watchCode, "Nonna");

// Ending a turn rolls no die in the first round, so it can be taken back.
const first = whoActs(players);
await playOne(players, (now) => ({ hero: choose(now).hero, verb: "end" }));
await first.do({ type: "takeBack", entry: first.view.entry });
await syncAll(players);
await playOut(players, choose, 2);

await server.stop();
rmSync(file("db"), { force: true });
await backUp(server.databaseUrl, file("db"));
const secrets = players.map((player) => player.secret);
const fixture = { code: host.code, secrets, record, table: lastingPartOf(host) };
writeFileSync(file("json"), `${JSON.stringify(fixture, null, 2)}\n`);
