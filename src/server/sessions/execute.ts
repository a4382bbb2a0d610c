import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Seat } from "../../domain/seat.ts";
import type { PersonCommand, SystemCommand } from "../../domain/session/commands.ts";
import { decide } from "../../domain/session/decide.ts";
import { newSession } from "../../domain/session/state.ts";
import { type View, viewFor } from "../../domain/session/view.ts";
import { isTurnOf } from "../../domain/session/waiting.ts";
import { sessions, timeline } from "../db/schema/index.ts";
import { tell } from "../live/tell.ts";
import { type Member, participantsOf, partnerToWriteTo } from "../pairs/membership.ts";
import { announce } from "../push/announce.ts";
import { inTransaction, type Services } from "../services.ts";
import { queueAnalysis } from "./analysis-queue.ts";
import { loadSession, type StoredSession, saveSession } from "./store.ts";

export async function openSession(
  services: Services,
  member: Member,
  topic: string,
  clientId: string,
): Promise<string> {
  const { pairId, me } = member;
  partnerToWriteTo(member);
  const session = newSession({ id: randomUUID(), topic, opener: me.seat, now: services.now() });
  await saveSession(services.db, { ...session, pairId, clientId });
  await tell(services, me, { name: "session.changed", sessionId: session.id });
  return session.id;
}

/** Runs a member's commands in order, and gives what they see afterwards. */
export async function act(
  services: Services,
  { me }: Member,
  sessionId: string,
  ...commands: PersonCommand[]
): Promise<View> {
  return viewFor(
    await execute(services, sessionId, ...commands.map((command) => ({ ...command, by: me.seat }))),
    me.seat,
  );
}

type UntimedCommand = (PersonCommand & { by: Seat }) | SystemCommand;

/** The one executor: state, timeline, jobs and events commit together or not at all. */
export function execute(services: Services, sessionId: string, ...commands: UntimedCommand[]): Promise<StoredSession> {
  return inTransaction(services, async (inside) => {
    let session = await lockSession(inside, sessionId);
    for (const command of commands) session = await apply(inside, session, command);
    return session;
  });
}

async function apply(inside: Services, before: StoredSession, command: UntimedCommand): Promise<StoredSession> {
  const { db } = inside;
  const sessionId = before.id;
  const { session, events, jobs, now } = decide(before, { ...command, now: inside.now() });
  const after = { ...before, ...session };
  await saveSession(db, after, before);
  for (const job of jobs) await queueAnalysis(inside, { ...job, sessionId });

  // A bare change is left out of the timeline, where it would show when someone was writing in private.
  const noted = events.filter(({ name }) => name !== "session.changed");
  if (noted.length > 0) await db.insert(timeline).values(noted.map((event) => ({ sessionId, at: now, event })));

  const both = events.length > 0 ? await participantsOf(db, before.pairId) : [];
  for (const { name, to } of events) {
    if (!to) continue;
    for (const each of both) if (to.includes(each.seat)) await tell(inside, each, { name, sessionId });
  }
  for (const each of both) {
    const isReminded = events.some(({ name, seat }) => name === "session.reminder" && seat === each.seat);
    const isOwnDoing = "by" in command && command.by === each.seat;
    const isNewTurn = !isOwnDoing && isTurnOf(after, each.seat) && !isTurnOf(before, each.seat);
    if (isReminded || isNewTurn) await announce(inside, each, "turn");
  }
  return after;
}

/** Call it inside a transaction. */
export async function lockSession({ db }: Services, sessionId: string): Promise<StoredSession> {
  await db.select({ id: sessions.id }).from(sessions).where(eq(sessions.id, sessionId)).for("no key update");
  return loadSession(db, sessionId);
}
