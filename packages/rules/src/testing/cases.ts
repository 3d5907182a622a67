import { readFileSync } from "node:fs";

/** The lines of a file in `cases/`, parsed. */
export const readCases = (name) =>
  readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
