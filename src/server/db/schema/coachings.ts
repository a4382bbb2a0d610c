import { index, integer, jsonb, pgTable, text, unique } from "drizzle-orm/pg-core";
import type { Kind, RejectionReason, RewriteSource, Subject } from "../../../domain/drafts.ts";
import type { Choice, Held } from "../../../protocol/coaching.ts";
import type { Intent } from "../../coachings/intent.ts";
import { owner } from "./accounts.ts";
import { instant } from "./columns.ts";
import { ofPair } from "./pairs.ts";

export type HeldWords = Pick<Held, "text" | "note" | "marks" | "asks" | "rewrites" | "moreRewrites" | "recalled">;

/** Once resolved, a row keeps no words: it is an outcome to count, and the answer to any retry. */
export const coachings = pgTable(
  "coachings",
  {
    id: text().primaryKey(),
    pairId: ofPair().notNull(),
    personId: owner(),
    clientId: text().notNull(),
    intent: jsonb().$type<Intent>().notNull(),
    action: text().$type<Held["action"]>().notNull(),
    kind: text().$type<Kind>(),
    subject: text().$type<Subject>(),
    /** Where its first rewrite came from. */
    source: text().$type<RewriteSource>(),
    ms: integer().notNull(),
    words: jsonb().$type<HeldWords>(),
    createdAt: instant().notNull(),
    savedUntil: instant(),
    choice: text().$type<Choice["choice"]>(),
    resolvedAt: instant(),
  },
  (table) => [unique().on(table.pairId, table.personId, table.clientId), index().on(table.createdAt)],
);

/** Rewrites that the checks rejected, or that their sender reported. Kept for 30 days. */
export const rejections = pgTable(
  "rejections",
  {
    id: text().primaryKey(),
    pairId: ofPair().notNull(),
    personId: owner(),
    reason: text().$type<RejectionReason | "reported">().notNull(),
    kind: text().$type<Kind>(),
    source: text().$type<RewriteSource>().notNull(),
    rewrite: text(),
    /** Only with a report. */
    draft: text(),
    /** Whether the reviewer thinks that it deserved to be rejected or reported. */
    mark: text().$type<"right" | "wrong">(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt)],
);
