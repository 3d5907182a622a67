import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { GuardedSocket } from "../../apps/server/src/room/guarded-socket.ts";
import { SOCKET_LIMITS } from "../../apps/server/src/room/limits.ts";

// A table cannot be made to say the megabytes that fill the kernel's buffers, so these send through the socket itself.

async function pausedReader() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, WebSocket: GuardedSocket });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  client.pause();
  return { socket, client };
}

test("a client that stops reading is dropped before much waits for it", async () => {
  const { socket } = await pausedReader();
  const patch = Buffer.alloc(2000);
  let mostWaiting = 0;
  for (let sent = 0; sent < 20_000 && socket.readyState === WebSocket.OPEN; sent++) {
    socket.send(patch, { binary: true });
    mostWaiting = Math.max(mostWaiting, socket.bufferedAmount);
    if (sent % 10 === 0) await nextTurn();
  }
  expect(socket.readyState).not.toBe(WebSocket.OPEN);
  expect(mostWaiting).toBeLessThan(SOCKET_LIMITS.unreadBytes + 3 * patch.length);
});

test("a slow client is not dropped for the size of the state that it joins with", async () => {
  const { socket, client } = await pausedReader();
  const sizes = [];
  client.on("message", (frame) => sizes.push(frame.length));
  socket.send(Buffer.alloc(16_000_000), { binary: true });
  expect(socket.bufferedAmount).toBeGreaterThan(SOCKET_LIMITS.unreadBytes);
  socket.send(Buffer.alloc(50), { binary: true });
  client.resume();
  await expect.poll(() => sizes).toEqual([16_000_000, 50]);
});
