import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions } from "rolldown";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const WEB_SOURCE = join(ROOT, "apps/web");
export const WEB_DIST = join(DIST, "web");
export const LAUNCHER = join(ROOT, "apps/cli/bin/dungeonpig.js");

const worker = join(ROOT, "apps/server/src/bots/worker.ts");

/** Every chunk lies directly in dist/, so any of them finds `./worker.js` and `./web/` beside itself. */
export const serverBundle = {
  cwd: ROOT,
  input: { main: "apps/cli/src/main.ts", ...(existsSync(worker) && { worker }) },
  platform: "node",
  transform: { target: "node20.19" },
  // libsql is native. The others are optional extras that their importers try for and do without.
  external: ["libsql", "@pm2/io", "pg-native", "bufferutil", "utf-8-validate"],
  output: { dir: DIST, format: "esm" },
} satisfies BuildOptions;
