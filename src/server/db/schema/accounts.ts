import { boolean, index, integer, jsonb, pgTable, text, timestamp } from "drizzle-orm/pg-core";
import type { Preferences } from "../../../protocol/accounts.ts";
import { instant } from "./columns.ts";

// better-auth dictates the shape of the first four tables, and wants Date objects.
const date = () => timestamp({ withTimezone: true, precision: 3 });
const stamps = { createdAt: date().notNull().defaultNow(), updatedAt: date().notNull().defaultNow() };
export const owner = () =>
  text()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const users = pgTable("users", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  ...stamps,
  isOperator: boolean().notNull().default(false),
  preferences: jsonb().$type<Partial<Preferences>>().notNull().default({}),
  modelConsent: jsonb().$type<{ provider: string; allow: boolean }>(),
  recoveryHash: text(),
  suspendedAt: instant(),
});

export const signIns = pgTable(
  "sign_ins",
  {
    id: text().primaryKey(),
    userId: owner(),
    token: text().notNull().unique(),
    expiresAt: date().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...stamps,
  },
  (table) => [index().on(table.userId)],
);

export const credentials = pgTable(
  "credentials",
  {
    id: text().primaryKey(),
    userId: owner(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: date(),
    refreshTokenExpiresAt: date(),
    scope: text(),
    ...stamps,
  },
  (table) => [index().on(table.userId)],
);

export const verifications = pgTable("verifications", {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: date().notNull(),
  ...stamps,
});

/** Values that the server makes for itself and shares between its processes. */
export const serverKeys = pgTable("server_keys", { name: text().primaryKey(), value: text().notNull() });

export const rateLimits = pgTable("rate_limits", {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
