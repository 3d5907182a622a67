import { API } from "@dungeonpig/protocol";
import { expect, test } from "vitest";
import { join } from "../support/client.ts";
import { frameOf } from "../support/frames.ts";
import { playOut, randomChooser, startedTable } from "../support/play.ts";
import { startServer } from "../support/server.ts";

test("even the most talkative log holds no code, secret or chat, and a polite stop asks clients back", async () => {
  const server = await startServer({ LOG_LEVEL: "debug" });
  const players = await startedTable(server.url);
  const [host] = players;
  const watcher = await join(server.url, host.you.watchCode);
  await playOut(players, randomChooser(1), 3);
  await host.do({ type: "say", to: "table", said: { kind: "text", text: "marmalade" } });
  host.room.connection.send(Buffer.concat([frameOf("say", '{"text":"marmalade"}'), Buffer.of(1)]));
  await host.sync();
  const body = `{"code":"${host.code}","secret":"${host.secret}",}`;
  await fetch(`${server.url}/${API.join}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  await fetch(`${server.url}/${API.record(`${host.code}%E0`, 1)}`);
  await fetch(`${server.url}/t/${host.code}`);

  expect(await server.stop()).toBe(0);
  expect(await watcher.closed()).toBe(1012);
  expect(server.output()).toContain("stopping");
  for (const hidden of [host.code, watcher.code, host.secret, watcher.secret, "marmalade"]) {
    expect(server.output()).not.toContain(hidden);
  }
});
