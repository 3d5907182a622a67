import { Command } from "commander";

export const backupCommand = new Command("backup")
  .description("copy the database of DATABASE_URL to a new file, even while it is in use")
  .argument("<file>", "the backup to write")
  .action(async (file: string) => {
    const { backUp, readSettings } = await import("@dungeonpig/server/service");
    await backUp(readSettings(process.env).databaseUrl, file);
    console.log(`Backed up to ${file}.`);
  });
