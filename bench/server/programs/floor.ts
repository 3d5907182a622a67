import { type WebSocket, WebSocketServer } from "ws";

/** The least that any server must do: on each message, send 100 bytes to every socket of its table. */

const UPDATE = Buffer.alloc(100);
const tables = new Map<string | undefined, Set<WebSocket>>();

new WebSocketServer({ host: "127.0.0.1", port: Number(process.env.PORT) })
  .on("listening", () => console.log("ready"))
  .on("connection", (socket, { url }) => {
    const table = tables.get(url) ?? new Set();
    tables.set(url, table.add(socket));
    socket.on("message", () => {
      for (const other of table) other.send(UPDATE);
    });
    socket.on("close", () => table.delete(socket));
  });
