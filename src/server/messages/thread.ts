import { and, asc, desc, eq, getTableColumns, gt, lt, type SQL, sql } from "drizzle-orm";
import { type Kind, SAFETY_KINDS } from "../../domain/drafts.ts";
import type { ThreadMessage } from "../../protocol/messages.ts";
import type { Db } from "../db/database.ts";
import { messages, receipts } from "../db/schema/index.ts";
import type { Member } from "../pairs/membership.ts";

export type StoredMessage = typeof messages.$inferSelect & Pick<typeof receipts.$inferSelect, "deliveredAt" | "readAt">;

export interface Page {
  before?: number;
  after?: number;
  limit: number;
}

/** Oldest first. Without `after` these are the newest that match. */
export async function findMessages(db: Db, { pairId }: Member, page: Page, matching?: SQL): Promise<StoredMessage[]> {
  const { before, after, limit } = page;
  const found = await db
    .select({ ...getTableColumns(messages), deliveredAt: receipts.deliveredAt, readAt: receipts.readAt })
    .from(messages)
    .leftJoin(receipts, and(eq(receipts.pairId, messages.pairId), eq(receipts.number, messages.number)))
    .where(
      and(
        eq(messages.pairId, pairId),
        before === undefined ? undefined : lt(messages.number, before),
        after === undefined ? undefined : gt(messages.number, after),
        matching,
      ),
    )
    .orderBy(after === undefined ? desc(messages.number) : asc(messages.number))
    .limit(limit);
  return after === undefined ? found.reverse() : found;
}

export async function findMessage(
  db: Db,
  member: Member,
  matching: SQL | undefined,
): Promise<StoredMessage | undefined> {
  return (await findMessages(db, member, { limit: 1 }, matching))[0];
}

/** Matches every word of the query, as the start of a word. Scripts written without spaces match anywhere. */
export function containing(query: string): SQL {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(query) || !/[\p{L}\p{N}]/u.test(query)) {
    return sql`strpos(${messages.text}, ${query.trim()}) > 0`;
  }
  const prefixes = sql`regexp_replace(plainto_tsquery('simple', ${query})::text, '''( |$)', ''':*\\1', 'g')::tsquery`;
  return sql`to_tsvector('simple', ${messages.text}) @@ ${prefixes}`;
}

export function asSeenBy({ person }: Member, message: StoredMessage): ThreadMessage {
  const { id, senderId, text, sentAt, number, deliveredAt, readAt, replyTo, hash, clientId, kind } = message;
  const shared = { id, senderId, text, sentAt, number, deliveredAt, readAt, replyTo, hash };
  if (senderId === person.id) return { ...shared, clientId, help: null, sting: null };
  const help = SAFETY_KINDS.find((each) => each === kind) ?? null;
  return { ...shared, clientId: null, help, sting: person.preferences.shield ? stingOf(kind) : null };
}

export function stingOf(kind: Kind | null): ThreadMessage["sting"] {
  if (kind === null || kind === "self-harm") return null;
  return kind === "threat" || kind === "violence" ? "threat" : "hostile";
}
