import { isDeepStrictEqual } from "node:util";
import { desc, eq, type SQL } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { notYours } from "../../domain/refusal.ts";
import { knowsOf } from "../../domain/session/progress.ts";
import type { Session } from "../../domain/session/state.ts";
import { wakeAt } from "../../domain/session/timers.ts";
import { type View, viewFor } from "../../domain/session/view.ts";
import type { Db } from "../db/database.ts";
import { agreements, attempts, proposals, sessionPeople, sessions } from "../db/schema/index.ts";
import type { Member } from "../pairs/membership.ts";

/** Both people's private state. Only `viewFor` may shape it for either of them. */
export type StoredSession = Session & { pairId: string; clientId: string };

async function findSessions(db: Db, where: SQL): Promise<StoredSession[]> {
  const part = { columns: { sessionId: false } } as const;
  const rows = await db.query.sessions.findMany({
    where,
    orderBy: desc(sessions.createdAt),
    columns: { wakeAt: false },
    with: {
      people: { ...part, orderBy: sessionPeople.seat },
      attempts: { ...part, orderBy: attempts.revision },
      proposals: { ...part, orderBy: proposals.number },
      agreements: { ...part, orderBy: agreements.number },
    },
  });
  return rows.flatMap(({ people: [a, b], ...row }) => (a && b ? [{ ...row, people: { a, b } }] : []));
}

export async function findSession(db: Db, id: string): Promise<StoredSession | undefined> {
  return (await findSessions(db, eq(sessions.id, id)))[0];
}

export async function loadSession(db: Db, id: string): Promise<StoredSession> {
  const session = await findSession(db, id);
  if (!session) throw notYours();
  return session;
}

export function sessionsOfPair(db: Db, pairId: string): Promise<StoredSession[]> {
  return findSessions(db, eq(sessions.pairId, pairId));
}

export async function sessionFor(db: Db, { pairId, me }: Member, id: string): Promise<StoredSession> {
  const session = await loadSession(db, id);
  if (session.pairId !== pairId || !knowsOf(session, me.seat)) throw notYours();
  return session;
}

export async function viewOf(db: Db, member: Member, id: string): Promise<View> {
  return viewFor(await sessionFor(db, member, id), member.me.seat);
}

export async function viewsOfPair(db: Db, { pairId, me }: Member): Promise<View[]> {
  const known = (await sessionsOfPair(db, pairId)).filter((session) => knowsOf(session, me.seat));
  return known.map((session) => viewFor(session, me.seat));
}

/** Writes the rows that differ from `before`. A session only ever gains rows. */
export async function saveSession(db: Db, after: StoredSession, before?: StoredSession): Promise<void> {
  const was = before ? tablesOf(before) : [];
  for (const [index, { table, key, rows }] of tablesOf(after).entries()) {
    for (const row of rows) {
      if (was[index]?.rows.some((old) => isDeepStrictEqual(old, row))) continue;
      await db.insert(table).values(row).onConflictDoUpdate({ target: key, set: row });
    }
  }
}

function tablesOf(session: StoredSession): { table: PgTable; key: PgColumn[]; rows: object[] }[] {
  const { people, attempts: tried, proposals: proposed, agreements: agreed, ...row } = session;
  const within = (rows: object[]) => rows.map((each) => ({ ...each, sessionId: session.id }));
  return [
    { table: sessions, key: [sessions.id], rows: [{ ...row, wakeAt: wakeAt(session) }] },
    { table: sessionPeople, key: [sessionPeople.sessionId, sessionPeople.seat], rows: within([people.a, people.b]) },
    { table: attempts, key: [attempts.sessionId, attempts.guesser, attempts.revision], rows: within(tried) },
    { table: proposals, key: [proposals.sessionId, proposals.number], rows: within(proposed) },
    { table: agreements, key: [agreements.sessionId, agreements.number], rows: within(agreed) },
  ];
}
