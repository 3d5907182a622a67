import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps PostgreSQL's server programs off the PATH. */
function postgresFolders(): string[] {
  const root = "/usr/lib/postgresql";
  return existsSync(root) ? readdirSync(root).map((version) => join(root, version, "bin")) : [];
}

/**
 * The path of the first of these programs that is installed, for `describe.skipIf(!path)`.
 * With none it says so and gives "", except in CI, where nothing may be skipped.
 */
export function findProgram(...names: string[]): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...postgresFolders()];
  const candidates = names.flatMap((name) =>
    name.startsWith("/") ? name : folders.map((at) => join(at, name)),
  );
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  if (process.env.CI) throw new Error(`${names[0]} is not installed, and CI skips no test`);
  console.warn(`${names[0]} is not installed, so the tests that need it are skipped.`);
  return "";
}
