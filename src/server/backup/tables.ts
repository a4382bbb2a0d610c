import { sql } from "drizzle-orm";
import type { Db } from "../db/database.ts";

export interface Table extends Record<string, unknown> {
  name: string;
  /** Those that can be written. */
  columns: string[];
  identities: string[];
  needs: string[];
}

/** Read from the database and not from the code, which may be a format ahead. Each comes after those it refers to. */
export async function tablesIn(db: Db): Promise<Table[]> {
  const columns = (which: string) =>
    sql.raw(
      `to_jsonb(array(select attname from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped and ${which}))`,
    );
  const { rows } = await db.execute<Table>(sql`
    select relname::text as name, ${columns("attgenerated = ''")} as columns, ${columns("attidentity <> ''")} as identities,
      to_jsonb(array(
        select relname from pg_constraint join pg_class r on r.oid = confrelid where conrelid = t.oid and confrelid <> t.oid
      )) as needs
    from pg_class t where relkind = 'r' and relnamespace = 'public'::regnamespace order by relname`);
  const depth = ({ needs }: Table): number =>
    Math.max(0, ...rows.filter(({ name }) => needs.includes(name)).map((table) => depth(table) + 1));
  return rows.toSorted((first, second) => depth(first) - depth(second));
}

export const columnList = (columns: string[]) =>
  sql.join(
    columns.map((column) => sql.identifier(column)),
    sql`, `,
  );
