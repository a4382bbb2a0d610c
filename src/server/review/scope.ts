import { eq, inArray, notInArray, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "../db/database.ts";
import { participants } from "../db/schema/index.ts";

export interface Scope {
  hasOwnPair: boolean;
  /** The condition that every query of the review carries. The column holds a pair's id or a person's. */
  allows(column: PgColumn): SQL;
}

/**
 * The host is often one of the two, and even a count would tell them how often their partner was coached. So a reviewer
 * sees nothing of their own pairs, past or present, nor of anything else that those partners do on this server.
 */
export async function scopeFor(db: Db, reviewerId: string): Promise<Scope> {
  const { pairId, personId } = participants;
  const ownPairs = db.select({ pairId }).from(participants).where(eq(personId, reviewerId));
  const close = db.select({ personId }).from(participants).where(inArray(pairId, ownPairs));
  const rows = await db.select({ pairId, personId }).from(participants).where(inArray(personId, close));
  const hidden = rows.flatMap((row) => [row.pairId, row.personId]);
  return { hasOwnPair: rows.length > 0, allows: (column) => notInArray(column, hidden) };
}
