import { and, count, desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { notYours } from "../../domain/refusal.ts";
import { QUEUE_PAGE, type QueueItem } from "../../protocol/review.ts";
import type { Db } from "../db/database.ts";
import { rejections, users } from "../db/schema/index.ts";
import type { Scope } from "./scope.ts";

/** Opting out covers what was stored before it too. A report is its own consent. */
const rewrite = sql<string | null>`case
  when ${rejections.reason} = 'reported' or ${users.preferences}->>'keepRejectedRewrites' is distinct from 'false'
  then ${rejections.rewrite} end`;

const ofSender = eq(users.id, rejections.personId);

export function storedItems(db: Db, scope: Scope, matching?: SQL) {
  const { id, reason, kind, source, draft, mark, createdAt, pairId } = rejections;
  const day = sql<string>`to_char(${createdAt} at time zone 'UTC', 'YYYY-MM-DD')`;
  return db
    .select({ id, day, reason, kind, source, original: draft, rewrite, mark })
    .from(rejections)
    .innerJoin(users, ofSender)
    .where(and(scope.allows(pairId), matching))
    .orderBy(desc(createdAt), id);
}

/** There is nothing to judge in a rejection that has no words, so those are only counted and exported. */
export async function queuePage(db: Db, scope: Scope, page: number) {
  const items = await storedItems(db, scope, isNotNull(rewrite))
    .limit(QUEUE_PAGE)
    .offset(page * QUEUE_PAGE);
  const [{ total, marked } = { total: 0, marked: 0 }] = await db
    .select({ total: count(), marked: count(rejections.mark) })
    .from(rejections)
    .innerJoin(users, ofSender)
    .where(and(scope.allows(rejections.pairId), isNotNull(rewrite)));
  return { items, total, unmarked: total - marked };
}

export async function markItem(db: Db, scope: Scope, id: string, mark: QueueItem["mark"]): Promise<void> {
  const marked = await db
    .update(rejections)
    .set({ mark })
    .where(and(eq(rejections.id, id), scope.allows(rejections.pairId)))
    .returning({ id: rejections.id });
  if (marked.length === 0) throw notYours();
}
