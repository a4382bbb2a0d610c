import { and, isNull, lt, sql } from "drizzle-orm";
import { daysAfter } from "../../domain/instant.ts";
import { DAYS_TO_KEEP_REJECTIONS, REVIEW_WEEKS } from "../../protocol/review.ts";
import { backUpDaily } from "../backup/automatic.ts";
import { engineEvents, invitations, rateLimits, rejections, signIns } from "../db/schema/index.ts";
import type { Services } from "../services.ts";

export async function keepHouse({ db, now, settings }: Services): Promise<void> {
  await db.delete(rejections).where(lt(rejections.createdAt, daysAfter(now(), -DAYS_TO_KEEP_REJECTIONS)));
  await db.delete(engineEvents).where(lt(engineEvents.createdAt, daysAfter(now(), -7 * REVIEW_WEEKS)));
  await db.delete(rateLimits).where(lt(rateLimits.resetsAt, now()));
  await db.delete(signIns).where(lt(signIns.expiresAt, new Date(now())));
  await db.delete(invitations).where(and(isNull(invitations.pairId), lt(invitations.expiresAt, now())));
  await backUpDaily(db, settings, now());
  if (settings.databaseUrl) return;
  // PGlite has no autovacuum or checkpointer.
  await db.execute(sql`vacuum (analyze)`);
  await db.execute(sql`checkpoint`);
}
