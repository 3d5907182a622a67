import { once } from "node:events";
import { MESSAGE_TYPES } from "@dungeonpig/protocol";
import { pick, seededRandom } from "@dungeonpig/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { SOCKET_LIMITS } from "../../apps/server/src/room/limits.ts";
import { reserve } from "../support/api.ts";
import { join, openTable } from "../support/client.ts";
import { frameOf, socketAddress } from "../support/frames.ts";
import { playOut, randomChooser, startedTable } from "../support/play.ts";
import { startServer } from "../support/server.ts";
import { DROPPED, joinedSocket, PING } from "./bare-socket.ts";

let server;
let players;

beforeAll(async () => {
  server = await startServer({}, ["--max-old-space-size=160"]);
  players = await startedTable(server.url);
});

async function expectNoHarm(before) {
  await players[0].sync();
  expect(players[0].match).toEqual(before);
  expect(server.output()).not.toMatch(/"level":"(warn|error)"/);
}

describe("a frame that colyseus.js would never send", () => {
  const hugeArrays = Buffer.concat(Array(9).fill(Buffer.of(0xdd, 0x01, 0xff, 0xff, 0xff)));

  test.each([
    ["an unknown type", frameOf("teleport", "{}"), "unknown-type"],
    ["an unknown type of 100 characters", frameOf("x".repeat(100), "{}"), "unknown-type"],
    [
      "the name of Colyseus's fallback handler",
      frameOf("__no_message_handler", "x".repeat(200)),
      "unknown-type",
    ],
    ["the name of the catch-all handler", frameOf("*", "{}"), "unknown-type"],
    ["the name of a property of every object", frameOf("constructor", "{}"), "unknown-type"],
    ["a number for a type", Buffer.of(13, 7, 0xa2, 0x7b, 0x7d), "unknown-type"],
    ["false array lengths", frameOf("move", hugeArrays), "malformed"],
    ["an object for a payload", frameOf("start", Buffer.of(0x80)), "malformed"],
    ["no payload", frameOf("start", Buffer.of()), "malformed"],
    ["a payload cut short", frameOf("start", "{    }").subarray(0, -2), "malformed"],
    ["bytes after the payload", Buffer.concat([frameOf("start", "{}"), hugeArrays]), "malformed"],
    ["a payload that is not JSON", frameOf("move", "{"), "malformed"],
    ["deeply nested JSON", frameOf("move", "[".repeat(2000) + "]".repeat(2000)), "malformed"],
    ["raw bytes", Buffer.of(17, 0xa4, ...Buffer.from("move"), 1, 2), "unknown-type"],
    ["a type cut short", Buffer.of(13, 0xbf, 0x61), "unknown-type"],
    ["nothing", Buffer.of(), "unknown-type"],
    ["text", "hello", "unknown-type"],
  ])("holding %s is refused in words, and the socket stays", async (_, frame, refusal) => {
    const before = players[0].match;
    const { socket, refusals, notices } = await joinedSocket(server.url, players[0].code);
    socket.send(frame);
    socket.send(PING);
    await expect
      .poll(() => socket.readyState !== WebSocket.OPEN || notices.at(-1).includes("pong"))
      .toBe(true);
    expect(refusals()).toEqual([refusal]);
    expect(socket.readyState).toBe(WebSocket.OPEN);
    socket.close();
    await expectNoHarm(before);
  });

  test("of over 4 KB closes its own socket only", async () => {
    const before = players[0].match;
    const { socket, closed } = await joinedSocket(server.url, players[0].code);
    socket.send(frameOf("say", "x".repeat(5000)));
    expect(await closed).toBe(1009);
    await expectNoHarm(before);
  });

  test("is refused each time among 1,000 damaged at random", async () => {
    const before = players[0].match;
    const random = seededRandom(7);
    const damaged = () => {
      const frame = frameOf(pick(MESSAGE_TYPES, random), `{"id":1,"hero":"${"x".repeat(random(300))}`);
      for (let count = random(4); count > 0; count--) frame[random(16) % frame.length] = random(256);
      return frame.subarray(0, random(2) ? undefined : 2 + random(frame.length));
    };
    for (let batch = 0; batch < 10; batch++) {
      const { socket, refusals } = await joinedSocket(server.url, players[0].code);
      for (let count = 0; count < 100; count++) socket.send(damaged());
      await expect.poll(() => refusals().length).toBe(100);
      socket.close();
    }
    await expectNoHarm(before);
  });
});

describe.concurrent("a client", () => {
  test.for([
    ["messages", (socket) => socket.send(PING)],
    ["frames that are refused", (socket) => socket.send(Buffer.of(0))],
    ["pings", (socket) => socket.ping()],
    ["pongs", (socket) => socket.pong()],
  ])("that floods %s is dropped, while its table plays on", async ([, sendOne], { expect }) => {
    const table = await startedTable(server.url);
    const { socket, closed, notices } = await joinedSocket(server.url, table[0].code);
    let answered = false;
    socket.on("pong", (data) => (answered ||= String(data) === "last"));
    for (let count = 0; count < 5000; count++) sendOne(socket);
    socket.ping("last");
    await expect.poll(() => answered || socket.readyState === WebSocket.CLOSED).toBe(true);
    expect(answered).toBe(false);
    expect(await closed).toBe(DROPPED);
    expect(notices.length).toBeLessThan(1000);
    await playOut(table, randomChooser(1), 2);
    expect(table[1].match.steps).toHaveLength(2);
  });

  test("that opens one tab too many is told to wait, and the others work on", async ({ expect }) => {
    const tabs = [await openTable(server.url)];
    while (tabs.length < SOCKET_LIMITS.perPerson) tabs.push(await tabs[0].rejoin());
    await expect(tabs[0].rejoin()).rejects.toThrow("too-many");
    await tabs.at(-1).do({ type: "sit", team: "red" });
    await tabs[0].until((view) => view.seats.length === 1);
    expect((await join(server.url, tabs[0].code)).view.people.size).toBe(2);
  });

  test("gets no socket from another site, without a reservation, or with a used one", async ({ expect }) => {
    const { code } = await openTable(server.url);
    const reservation = await reserve(server.url, code);
    const address = socketAddress(server.url, reservation);
    const open = (url, origin) => once(new WebSocket(url, { origin }), "message");
    await expect(open(address, "https://other.example")).rejects.toThrow("403");
    await expect(open(address.replace(reservation.sessionId, "guessed"))).rejects.toThrow("410");
    await expect(open(address.replace(reservation.room.roomId, "constructor"))).rejects.toThrow("410");
    await open(address, server.url);
    await expect(open(address)).rejects.toThrow("410");
  });
});
