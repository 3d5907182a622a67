import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./layout.ts";

/** Says what dist/ was built from, for as long as it is one whole build. */
export const STAMP = join(DIST, "sources.sha256");

const SOURCES = ["apps", "packages", "scripts"];
const SETTINGS = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json"];

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return join(folder, entry.name);
    return entry.isDirectory() && entry.name !== "node_modules" ? filesIn(join(folder, entry.name)) : [];
  });
}

/** A hash of everything that a build reads. */
export function stampOfSources(): string {
  const hash = createHash("sha256");
  for (const file of [...SETTINGS, ...SOURCES.flatMap(filesIn)]) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}
