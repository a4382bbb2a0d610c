import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { inPackage } from "../../package-root.ts";
import { SettingError } from "../settings.ts";
import type { Db } from "./database.ts";

// Drizzle's own migrator takes no lock, and cannot stop part of the way, which restoring an older backup needs.

const MIGRATIONS = readMigrationFiles({ migrationsFolder: inPackage("migrations") });

/** A data format is named by how many migrations make it. */
export const LATEST_FORMAT = MIGRATIONS.length;

/** Until the transaction ends, any other process that wants to migrate waits. */
export async function lockMigrations(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('halfway migrations'))`);
}

/** Zero for a database that Halfway has never used. */
export async function formatOf(db: Db): Promise<number> {
  const journal = await db.execute(
    sql`select from pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`,
  );
  const format = journal.rows.length > 0 ? await db.$count(sql`drizzle.__drizzle_migrations`) : 0;
  if (format > LATEST_FORMAT) throw new SettingError("This data is from a newer Halfway. Upgrade this one to open it.");
  return format;
}

/** Call it inside a transaction that holds the lock. */
export async function migrateTo(tx: Db, format: number): Promise<void> {
  const from = await formatOf(tx);
  if (from === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(
      sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
    );
  }
  for (const migration of MIGRATIONS.slice(from, format)) {
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${migration.hash}, ${migration.folderMillis})`,
    );
  }
}
