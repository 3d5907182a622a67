import { execSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "../../scripts/layout.ts";

export const PEER_VERSION = "0.50.2";

/** Outside the workspace's own install, so that nobody who only plays or tests has to fetch it. */
export const PEER_FOLDER = join(ROOT, "node_modules/.cache", `boardgame.io-${PEER_VERSION}`);

/** Installs boardgame.io the first time, and gives a `require` that finds it and its dependencies. */
export function installPeer(): NodeJS.Require {
  const done = join(PEER_FOLDER, "installed");
  if (!existsSync(done)) {
    console.error(`Installing boardgame.io ${PEER_VERSION}, for the benchmarks only…`);
    mkdirSync(PEER_FOLDER, { recursive: true });
    const manifest = { private: true, dependencies: { "boardgame.io": PEER_VERSION } };
    writeFileSync(join(PEER_FOLDER, "package.json"), JSON.stringify(manifest));
    const command = "npm install --ignore-scripts --no-audit --no-fund --no-package-lock --loglevel=error";
    execSync(command, { cwd: PEER_FOLDER, stdio: ["ignore", "ignore", "inherit"] });
    writeFileSync(done, "");
  }
  return createRequire(join(PEER_FOLDER, "package.json"));
}
