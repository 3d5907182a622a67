import { freePort, launch, temporaryFolder } from "../../support/processes.ts";
import { findProgram } from "../../support/programs.ts";

export const redisServer = findProgram("redis-server");

/** A Redis of the test's own, on loopback, which remembers nothing across a restart. */
export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", "p@ss word"];
  const run = () => launch(redisServer, args, /Ready to accept connections/, { cwd: temporaryFolder() });
  let server = await run();
  return {
    url: `redis://:p%40ss%20word@127.0.0.1:${port}`,
    kill: () => server.end("SIGKILL"),
    async startAgain(): Promise<void> {
      server = await run();
    },
  };
}
