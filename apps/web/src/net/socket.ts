import { type ClientMessage, encodeMessage, type Notice, type Reservation } from "@dungeonpig/protocol";
import type { TableState } from "@dungeonpig/protocol/schema";
import { Client, type Room } from "colyseus.js";
import { urlOf } from "../routing/navigation.ts";
import { Heartbeat } from "./heartbeat.ts";

interface Listener {
  onState(state: TableState): void;
  onNotice(notice: Notice): void;
}

/** Shows its room before the socket has opened, so that one that hangs can be closed. */
class EagerClient extends Client {
  room: Room<TableState> | undefined;

  protected override createRoom<State>(name: string): Room<State> {
    const room = super.createRoom(name);
    this.room = room;
    return room;
  }
}

/** One socket to a table, from its reservation until it closes or falls silent. */
export class Socket {
  readonly closed: Promise<void>;
  readonly #room: Room<TableState> | undefined;
  readonly #listening = new AbortController();
  readonly #heartbeat = new Heartbeat({
    ping: () => this.send({ type: "ping" }),
    onDeath: () => this.close(),
  });

  constructor(reservation: Reservation, listener: Listener) {
    const { signal } = this.#listening;
    this.closed = new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
    const client = new EagerClient(urlOf("."));
    client.consumeSeatReservation(reservation).then(
      () => this.#heartbeat.answered(),
      () => this.close(),
    );
    this.#room = client.room;
    this.#room?.onLeave(() => this.close());
    this.#room?.onStateChange((state) => {
      if (signal.aborted) return;
      this.#heartbeat.heard();
      listener.onState(state);
    });
    this.#room?.onMessage("*", (type, json: string) => {
      if (signal.aborted) return;
      if (type === "pong") this.#heartbeat.answered();
      else listener.onNotice({ type, ...JSON.parse(json) });
    });
    for (const change of ["visibilitychange", "online", "offline"]) {
      addEventListener(change, () => this.#heartbeat.doubt(), { signal });
    }
  }

  send(message: ClientMessage, id?: number): void {
    if (!this.#room?.connection.isOpen) return;
    this.#room.send(...encodeMessage(message, id));
    this.#heartbeat.doubt();
  }

  /** Does not wait for the other end, which may be gone. */
  close(): void {
    this.#heartbeat.stop();
    this.#listening.abort();
    this.#room?.connection.close();
  }
}
