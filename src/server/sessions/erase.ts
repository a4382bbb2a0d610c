import { and, eq, isNull, sql } from "drizzle-orm";
import { chatTurns, coachings } from "../db/schema/index.ts";
import { lockPair, type Member } from "../pairs/membership.ts";
import { inTransaction, type Services } from "../services.ts";
import { writtenBy } from "./chat-turns.ts";
import { act } from "./execute.ts";

export function erasePrivateWords(services: Services, member: Member, sessionId: string): Promise<void> {
  return inTransaction(services, async (inside) => {
    const { db, now } = inside;
    await lockPair(db, member.pairId);
    await act(inside, member, sessionId, { type: "erase" });
    await db.delete(chatTurns).where(writtenBy(sessionId, member.me.seat));
    const isInSession = sql`${coachings.intent}->>'sessionId' = ${sessionId}`;
    await db
      .update(coachings)
      .set({ words: null, choice: "discard", resolvedAt: now() })
      .where(
        and(
          eq(coachings.pairId, member.pairId),
          eq(coachings.personId, member.person.id),
          isNull(coachings.choice),
          isInSession,
        ),
      );
  });
}
