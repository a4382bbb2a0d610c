import { and, desc, eq, inArray, notExists, sql } from "drizzle-orm";
import { notYours, Refusal } from "../../domain/refusal.ts";
import { endSignIns } from "../account/passwords.ts";
import type { Person } from "../auth/person.ts";
import type { Db } from "../db/database.ts";
import { messages, pairs, participants, users } from "../db/schema/index.ts";
import type { Api } from "../http/api.ts";
import { invite } from "../pairs/invitations.ts";
import { membershipsOf } from "../pairs/membership.ts";
import type { Services } from "../services.ts";

const PAGE = 50;

export function operatorRoutes(api: Api, services: Services): void {
  const { db, now } = services;

  api.on("GET /api/app/operator/people", ({ person, query }) => listPeople(db, person, query.page));

  api.on("POST /api/app/operator/invitations", ({ person }) => invite(services, person.id, null));

  api.on("POST /api/app/operator/accounts/{accountId}/suspension", async ({ person, params: { accountId }, body }) => {
    if (body.isSuspended && (await ownCircle(db, person)).has(accountId)) {
      throw new Refusal("forbidden", "You cannot suspend yourself, or someone you have been paired with.");
    }
    const suspendedAt = body.isSuspended ? now() : null;
    const changed = await db
      .update(users)
      .set({ suspendedAt })
      .where(eq(users.id, accountId))
      .returning({ id: users.id });
    if (changed.length === 0) throw notYours();
    if (body.isSuspended) await endSignIns(db, accountId);
  });
}

/** The operator and their partners, past ones included, or leaving a pair would be a way round. */
async function ownCircle(db: Db, operator: Person): Promise<Set<string>> {
  const partners = (await membershipsOf(db, operator)).flatMap(({ partner }) => partner?.personId ?? []);
  return new Set([operator.id, ...partners]);
}

async function listPeople(db: Db, operator: Person, page: number) {
  const circle = await ownCircle(db, operator);
  const account = (id: string, name: string, user: { suspendedAt: string | null } | null) => ({
    id,
    name,
    isSuspended: Boolean(user?.suspendedAt),
    maySuspend: user !== null && !circle.has(id),
  });

  // Messages alone count as activity. Anything else would show the host when someone was writing in private.
  const lastActivityAt = sql`coalesce(${messages.sentAt}, ${pairs.createdAt})`.mapWith(pairs.createdAt);
  const listed = await db
    .select({ id: pairs.id, lastActivityAt })
    .from(pairs)
    .leftJoin(messages, and(eq(messages.pairId, pairs.id), eq(messages.number, pairs.lastNumber)))
    .orderBy(desc(lastActivityAt), pairs.id)
    .limit(PAGE)
    .offset(page * PAGE);
  const members = await db
    .select()
    .from(participants)
    .leftJoin(users, eq(users.id, participants.personId))
    .where(
      inArray(
        participants.pairId,
        listed.map(({ id }) => id),
      ),
    )
    .orderBy(participants.seat);
  const unpaired = await db
    .select()
    .from(users)
    .where(notExists(db.select().from(participants).where(eq(participants.personId, users.id))))
    .orderBy(desc(users.createdAt))
    .limit(PAGE)
    .offset(page * PAGE);

  const described = listed.map((pair) => {
    const people = members.filter(({ participants: { pairId } }) => pairId === pair.id);
    const hasEnded = people.some(({ participants: { leftAt } }) => leftAt);
    const status = hasEnded ? ("ended" as const) : people.length > 1 ? ("active" as const) : ("invited" as const);
    return {
      ...pair,
      status,
      people: people.map(({ participants: each, users: user }) => account(each.personId, each.name, user)),
    };
  });
  // Whom the operator's own partner talks to besides them is none of the operator's business.
  const isPartnersOtherPair = ({ people }: (typeof described)[number]) =>
    people.some(({ id }) => circle.has(id)) && !people.some(({ id }) => id === operator.id);
  return {
    pairs: described.filter((pair) => !isPartnersOtherPair(pair)),
    unpaired: unpaired.map((user) => account(user.id, user.name, user)),
    hasMore: listed.length === PAGE || unpaired.length === PAGE,
  };
}
