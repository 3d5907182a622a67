#!/usr/bin/env node
import { existsSync } from "node:fs";

const main = new URL("../../../dist/main.js", import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error(
    'dungeonpig: nothing is built yet. Run "npm run build" in the project\'s folder, then try again.',
  );
  process.exitCode = 1;
}
