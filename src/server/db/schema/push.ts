import { index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { owner, signIns } from "./accounts.ts";

/** Belongs to a sign-in, so a device that is signed out hears nothing more. */
export const pushSubscriptions = pgTable(
  "push_subscriptions",
  {
    signInId: text()
      .primaryKey()
      .references(() => signIns.id, { onDelete: "cascade" }),
    personId: owner(),
    endpoint: text().notNull(),
    keys: jsonb().$type<{ p256dh: string; auth: string }>().notNull(),
  },
  (table) => [index().on(table.personId)],
);
