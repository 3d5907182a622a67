import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { refuseUpgrade } from "../room/transport.ts";
import type { Address } from "./registry.ts";

/** A socket is passed on once at most, so a stale address cannot send it round in circles. */
const RELAYED = "x-dungeonpig-relayed";

/** The table pings far more often than this. */
const SILENCE_MS = 30_000;

/** The process that a socket's address names, as in `/PROCESS/ROOM?sessionId=…`; null if it was passed on already. */
export function destinationOf({ url = "", headers }: IncomingMessage): string | null {
  return headers[RELAYED] ? null : (/\/([\w-]{1,32})\/[\w-]{1,32}\?/.exec(url)?.[1] ?? null);
}

/** An answer, and not a hang-up, which a proxy would spend seconds retrying before the client could rejoin. */
const GONE = 410;

/** Joins a socket to another process byte for byte. That process checks it as it would any other. */
export async function relay(request: IncomingMessage, socket: Duplex, head: Buffer, to: Address | null) {
  if (!to) return refuseUpgrade(socket, GONE);
  const upstream = connect({ ...to, noDelay: true, timeout: SILENCE_MS });
  upstream.on("timeout", () => upstream.destroy(new Error("The other process is silent")));
  try {
    await once(upstream, "connect");
  } catch {
    return refuseUpgrade(socket, GONE);
  }
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
  upstream.write([`GET ${request.url} HTTP/1.1`, ...headers, `${RELAYED}: 1`, "", ""].join("\r\n"), "latin1");
  upstream.write(head);
  const hangUp = () => {
    upstream.destroy();
    socket.destroy();
  };
  pipeline(socket, upstream, (error) => error && hangUp());
  pipeline(upstream, socket, hangUp);
}
