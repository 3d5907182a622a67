import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import type { Address } from "./registry.ts";

/** A socket is passed on once at most, so a stale address cannot send it round in circles. */
const RELAYED = "x-dungeonpig-relayed";

/** The table pings far more often than this. */
const SILENCE_MS = 30_000;

/** The process that a socket's address names, as in `/PROCESS/ROOM?sessionId=…`; null if it was passed on already. */
export function destinationOf({ url = "", headers }: IncomingMessage): string | null {
  return headers[RELAYED] ? null : (/\/([\w-]{1,32})\/[\w-]{1,32}\?/.exec(url)?.[1] ?? null);
}

/** Joins a socket to another process byte for byte. That process checks it as it would any other. */
export function relay(request: IncomingMessage, socket: Duplex, head: Buffer, to: Address): void {
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
  const upstream = connect({ ...to, noDelay: true, timeout: SILENCE_MS });
  upstream.write([`GET ${request.url} HTTP/1.1`, ...headers, `${RELAYED}: 1`, "", ""].join("\r\n"), "latin1");
  upstream.write(head);
  const hangUp = () => {
    upstream.destroy();
    socket.destroy();
  };
  upstream.on("timeout", hangUp);
  pipeline(socket, upstream, (error) => error && hangUp());
  pipeline(upstream, socket, hangUp);
}
