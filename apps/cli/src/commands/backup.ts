import { Command } from "commander";

export const backupCommand = new Command("backup")
  .description("copy the database of DATABASE_URL to a new file, even while it is in use")
  .argument("<FILE>", "the backup to write")
  .action(async (file: string) => {
    const { readSettings } = await import("@dungeonpig/server/settings");
    const { backUp } = await import("@dungeonpig/server/backup");
    await backUp(readSettings(process.env).databaseUrl, file);
    console.log(`Backed up to ${file}.`);
  });
