import type { Reservation } from "@dungeonpig/protocol";
import { Protocol } from "colyseus.js";

/* Colyseus's wire, for those who speak it without colyseus.js. */

export const CONFIRM_JOIN = Buffer.of(Protocol.JOIN_ROOM);

export const socketAddress = (url: string, { room, sessionId }: Reservation): string =>
  `${url.replace(/^http/, "ws")}/${room.processId}/${room.roomId}?sessionId=${sessionId}`;

/** As msgpack writes a string. */
function packed(text: string): Buffer {
  const bytes = Buffer.from(text);
  const { length } = bytes;
  const head =
    length < 32 ? [0xa0 | length] : length < 256 ? [0xd9, length] : [0xda, length >> 8, length & 255];
  return Buffer.concat([Buffer.from(head), bytes]);
}

/** What `room.send(type, payload)` sends. A payload given as bytes goes as it is. */
export const frameOf = (type: string, payload: string | Buffer): Buffer =>
  Buffer.concat([
    Buffer.of(Protocol.ROOM_DATA),
    packed(type),
    typeof payload === "string" ? packed(payload) : payload,
  ]);
