// Vite serves the client and swaps in each change; the server behind it is rebuilt and restarted.
import { type ChildProcess, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { watch } from "rolldown";
import { createServer } from "vite";
import { LAUNCHER, serverBundle, WEB_DIST, WEB_SOURCE } from "./layout.ts";
import { STAMP } from "./stamp.ts";

// The server will not start without a client of its own to serve.
if (!existsSync(WEB_DIST)) execSync("tsx scripts/build.ts web --quick", { stdio: "inherit" });
rmSync(STAMP, { force: true });

let server: ChildProcess | undefined;

async function stopServer() {
  if (server?.kill()) await once(server, "exit");
}

const watcher = watch(serverBundle).on("event", async (event) => {
  if (event.code === "ERROR") console.error(event.error.message);
  if (event.code !== "BUNDLE_END") return;
  await event.result.close();
  console.log(server ? "Restarting the server." : "Starting the server.");
  await stopServer();
  // Its greeting would name its own port, where the client is not the one being edited.
  server = spawn(process.execPath, [LAUNCHER, "serve"], { stdio: ["ignore", "ignore", "inherit"] });
});

const client = await (await createServer({ root: WEB_SOURCE, clearScreen: false })).listen();
client.printUrls();

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, async () => {
    await Promise.all([watcher.close(), stopServer()]);
    process.exit();
  });
}
