import { once } from "node:events";
import { Protocol } from "colyseus.js";
import { type ClientOptions, WebSocket } from "ws";
import { reserve } from "../support/api.ts";
import { CONFIRM_JOIN, frameOf, socketAddress } from "../support/frames.ts";

/** The code of a socket that was cut off with no closing frame. */
export const DROPPED = 1006;
export const PING = frameOf("ping", "{}");

/** A client that can do what colyseus.js would not. It has a socket, and has not confirmed its join. */
export async function bareSocket(url: string, code: string, options: ClientOptions = {}) {
  const socket = new WebSocket(socketAddress(url, await reserve(url, code)), options);
  const notices: string[] = [];
  socket.on(
    "message",
    (frame: Buffer) => frame[0] === Protocol.ROOM_DATA && notices.push(frame.toString("latin1")),
  );
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "message");
  // Writing to a socket that the server has dropped is what several tests are about.
  socket.on("error", () => {});
  const refusals = () => notices.flatMap((notice) => /refused.*"code":"([\w-]+)"/s.exec(notice)?.[1] ?? []);
  return { socket, notices, refusals, closed };
}

export async function joinedSocket(url: string, code: string, options: ClientOptions = {}) {
  const bare = await bareSocket(url, code, options);
  bare.socket.send(CONFIRM_JOIN);
  while (bare.notices.length === 0) await once(bare.socket, "message");
  return bare;
}
