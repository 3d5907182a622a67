import { existsSync, statSync } from "node:fs";
import { Command } from "commander";
import { chunksOf, nameOf } from "../io/read.ts";

const isPlainFile = (file: string): boolean => file !== "-" && existsSync(file) && statSync(file).isFile();

export const restoreCommand = new Command("restore")
  .description("fill the empty database of DATABASE_URL from a backup")
  .argument("<FILE>", "the backup to read, or - for standard input")
  .action(async (file: string) => {
    const { readSettings } = await import("@dungeonpig/server/settings");
    const { restore, restoreBytes } = await import("@dungeonpig/server/backup");
    const { databaseUrl } = readSettings(process.env);
    const tables = isPlainFile(file)
      ? await restore(databaseUrl, file)
      : await restoreBytes(databaseUrl, chunksOf(file), nameOf(file));
    console.log(`Restored ${tables} ${tables === 1 ? "table" : "tables"}.`);
  });
