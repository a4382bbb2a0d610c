import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import type { Log } from "../log.ts";
import { SettingError } from "../settings.ts";
import { type Database, DRIZZLE_OPTIONS } from "./database.ts";

export async function openPostgres(connectionString: string, log: Log): Promise<Database> {
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: 10_000 });
  // A dropped connection is an `error` event, which would end the process if nobody listened.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", (error) => log.warn({ error }, "A database connection dropped")));

  const client = await pool.connect().catch((error: NodeJS.ErrnoException) => {
    throw new SettingError(`DATABASE_URL names a database that could not be reached: ${error.message || error.code}.`);
  });
  client.release();
  return { db: drizzle(pool, DRIZZLE_OPTIONS), forJobs: { connectionString, max: 4 }, close: () => pool.end() };
}
