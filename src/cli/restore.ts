import { Command } from "commander";
import { readSettings } from "../server/settings.ts";
import { dataOption } from "./options.ts";

export const restoreCommand = new Command("restore")
  .description("Load a backup into an empty data folder, or the empty database at DATABASE_URL")
  .argument("<file>", "the backup")
  .addOption(dataOption())
  .action(async (file: string, { data }: { data: string }) => {
    const { restore } = await import("../server/backup/restore.ts");
    const { createdAt } = await restore(readSettings(process.env, { data }), file);
    console.log(`Restored the backup made at ${createdAt}. Everyone will need to sign in again.`);
  });
