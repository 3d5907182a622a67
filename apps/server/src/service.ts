import { causeOf, HostError } from "./host-error.ts";
import { createLog, type Log } from "./log.ts";
import { startServer } from "./server.ts";
import type { Settings } from "./settings.ts";
import { openStore } from "./storage/open.ts";
import type { Store } from "./storage/store.ts";

export { readSettings } from "./settings.ts";
export { backUp, restore } from "./storage/backup.ts";

const SWEEP_EVERY_MS = 60 * 60_000;

/** Under the ten seconds that Docker gives. Everything that anyone saw is stored already. */
const STOP_WITHIN_MS = 8000;

function explainListening(error: unknown, { port, host }: Settings): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  if (error.code === "EADDRINUSE") return new HostError(`Port ${port} is in use. Set PORT to another.`);
  if (error.syscall === "listen" && error.code === "EACCES") {
    return new HostError(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
  }
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  return new HostError(`HOST ${host} is not an address of this machine: ${causeOf(error)}`);
}

function keepSweeping(store: Store, log: Log) {
  const sweep = async () => {
    try {
      const tables = await store.sweep();
      if (tables > 0) log.info({ tables }, "deleted expired tables");
    } catch (err) {
      log.warn({ err }, "could not delete expired tables");
    }
  };
  void sweep();
  setInterval(sweep, SWEEP_EVERY_MS).unref();
}

function stopOnSignal(stop: () => Promise<void>, log: Log) {
  let stopping = false;
  const onSignal = async (signal: string) => {
    // Ctrl+C under npm arrives twice: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, "stopping");
    const giveUp = (err: unknown) => {
      log.error({ err }, "could not stop politely");
      process.exit(1);
    };
    setTimeout(giveUp, STOP_WITHIN_MS, "out of time");
    await stop().catch(giveUp);
    process.exit(0);
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
}

/** Makes this process a game server until a signal stops it. Resolves with the port once it is ready. */
export async function runService(settings: Settings, webRoot: string): Promise<number> {
  const log = createLog(settings.logLevel);
  const store = await openStore(settings.databaseUrl);
  const server = await startServer({ settings, log, store, webRoot }).catch((error) => {
    throw explainListening(error, settings);
  });
  keepSweeping(store, log);
  stopOnSignal(async () => {
    await server.stop();
    await store.close();
  }, log);
  return server.port;
}
