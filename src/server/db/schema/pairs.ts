import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { CHAIN_START } from "../../../domain/chain.ts";
import type { Subject } from "../../../domain/drafts.ts";
import type { Seat } from "../../../domain/seat.ts";
import { owner } from "./accounts.ts";
import { instant } from "./columns.ts";

export const pairs = pgTable("pairs", {
  id: text().primaryKey(),
  createdAt: instant().notNull(),
  lastNumber: integer().notNull().default(0),
  headHash: text().notNull().default(CHAIN_START),
});

export const ofPair = () => text().references(() => pairs.id, { onDelete: "cascade" });

/** Outlives the account, so that the other person's record keeps its names. */
export const participants = pgTable(
  "participants",
  {
    pairId: ofPair().notNull(),
    personId: text().notNull(),
    seat: text().$type<Seat>().notNull(),
    name: text().notNull(),
    joinedAt: instant().notNull(),
    leftAt: instant(),
    muted: boolean().notNull().default(false),
    dangerCameUp: boolean().notNull().default(false),
    suggestedSubject: text().$type<Subject>(),
    subjectsSuggested: jsonb().$type<Subject[]>().notNull().default([]),
  },
  (table) => [
    primaryKey({ columns: [table.pairId, table.personId] }),
    unique().on(table.pairId, table.seat),
    index().on(table.personId),
  ],
);

export const invitations = pgTable(
  "invitations",
  {
    token: text().primaryKey(),
    /** Null when it only lets someone sign up. */
    pairId: ofPair(),
    inviterId: owner(),
    expiresAt: instant().notNull(),
    /** The one account that it has been used by, to sign up or to accept. */
    usedBy: text(),
  },
  (table) => [index().on(table.pairId)],
);
