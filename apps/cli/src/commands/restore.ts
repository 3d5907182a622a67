import { Command } from "commander";

export const restoreCommand = new Command("restore")
  .description("fill the empty database of DATABASE_URL from a backup")
  .argument("<FILE>", "the backup to read")
  .action(async (file: string) => {
    const { readSettings } = await import("@dungeonpig/server/settings");
    const { restore } = await import("@dungeonpig/server/backup");
    const tables = await restore(readSettings(process.env).databaseUrl, file);
    console.log(`Restored ${tables} ${tables === 1 ? "table" : "tables"}.`);
  });
