import { sql } from "drizzle-orm";
import { foreignKey, index, integer, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import type { Kind } from "../../../domain/drafts.ts";
import { instant } from "./columns.ts";
import { ofPair, participants } from "./pairs.ts";

/** Append-only: triggers in the migrations refuse any change. */
export const messages = pgTable(
  "messages",
  {
    pairId: ofPair().notNull(),
    number: integer().notNull(),
    id: text().notNull().unique(),
    senderId: text().notNull(),
    clientId: text().notNull(),
    text: text().notNull(),
    sentAt: instant().notNull(),
    hash: text().notNull(),
    replyTo: integer(),
    /** What the coach made of this very text. It is null for a rewrite, as for any calm message. */
    kind: text().$type<Kind>(),
  },
  (table) => [
    primaryKey({ columns: [table.pairId, table.number] }),
    unique().on(table.pairId, table.senderId, table.clientId),
    foreignKey({
      name: "messages_sender_fk",
      columns: [table.pairId, table.senderId],
      foreignColumns: [participants.pairId, participants.personId],
    }).onDelete("cascade"),
    index("messages_search_index").using("gin", sql`to_tsvector('simple', ${table.text})`),
  ],
);

export const receipts = pgTable(
  "receipts",
  {
    pairId: ofPair().notNull(),
    number: integer().notNull(),
    receiverId: text().notNull(),
    deliveredAt: instant(),
    readAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.pairId, table.number] }),
    index("receipts_unread_index").on(table.pairId, table.receiverId).where(sql`${table.readAt} is null`),
  ],
);
