import { execFile } from "node:child_process";
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { fromPglite } from "pg-boss";
import { SettingError } from "../settings.ts";
import { lockDataFolder } from "./data-folder.ts";
import { type Database, DRIZZLE_OPTIONS } from "./database.ts";
import { DURABLE_START_PARAMS, DurableFs } from "./durable-fs.ts";

/** The PostgreSQL inside the pinned PGlite. A folder records its own in `database/PG_VERSION`. */
const POSTGRES_MAJOR = "19";

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = lockDataFolder(dataDir);
  try {
    const folder = join(dataDir, "database");
    if (!existsSync(folder)) await create(folder);
    const major = readFileSync(join(folder, "PG_VERSION"), "utf8").trim();
    if (major !== POSTGRES_MAJOR) {
      throw new SettingError(
        `${folder} is from PostgreSQL ${major}, and this Halfway embeds ${POSTGRES_MAJOR}. Nothing was changed.`,
      );
    }
    const pglite = await PGlite.create({ fs: new DurableFs(folder), startParams: DURABLE_START_PARAMS });
    const db = drizzle(pglite, DRIZZLE_OPTIONS);
    const close = () => pglite.close().finally(unlock);
    return { db, forJobs: { db: fromPglite(pglite), backend: "pglite" }, close };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Built aside and moved into place, so that a first run cut short never leaves half a database. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { mode: 0o700 });
  // In a process of its own, or the server would hold this first instance's memory until some later collection.
  const program =
    "require(process.argv[1]).PGlite.create(process.argv[2]).then((db) => db.close()).then(() => process.exit(0))";
  const pglite = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  await promisify(execFile)(process.execPath, ["--input-type=commonjs", "--eval", program, pglite, unfinished]);
  for (const entry of readdirSync(unfinished, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const fd = openSync(join(entry.parentPath, entry.name), "r+");
    fsyncSync(fd);
    closeSync(fd);
  }
  renameSync(unfinished, folder);
}
