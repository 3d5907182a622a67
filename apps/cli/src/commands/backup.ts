import { Command } from "commander";
import { print } from "../io/write.ts";

export const backupCommand = new Command("backup")
  .description("copy the database of DATABASE_URL to a new file, even while it is in use")
  .argument("<FILE>", "the backup to write, or - for standard output")
  .action(async (file: string) => {
    const { readSettings } = await import("@dungeonpig/server/settings");
    const { backUp, backupBytes } = await import("@dungeonpig/server/backup");
    const { databaseUrl } = readSettings(process.env);
    if (file !== "-") {
      await backUp(databaseUrl, file);
      console.log(`Backed up to ${file}.`);
    } else if (process.stdout.isTTY) {
      throw new Error("a terminal would garble the backup. Send it to a file or a pipe.");
    } else {
      for await (const bytes of await backupBytes(databaseUrl)) await print(bytes);
    }
  });
