import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Seat } from "../../domain/seat.ts";
import type { Db } from "../db/database.ts";
import { chatTurns } from "../db/schema/index.ts";

export type ChatTurn = typeof chatTurns.$inferSelect;
export type ChatName = ChatTurn["chat"];

export function writtenBy(sessionId: string, seat: Seat): SQL | undefined {
  return and(eq(chatTurns.sessionId, sessionId), eq(chatTurns.seat, seat));
}

export function turnsIn(db: Db, sessionId: string, seat: Seat, chats: ChatName[]): Promise<ChatTurn[]> {
  return db
    .select()
    .from(chatTurns)
    .where(and(writtenBy(sessionId, seat), inArray(chatTurns.chat, chats)))
    .orderBy(chatTurns.id);
}

/** A person's own account from Stage 1. Inner Thoughts and disclosures of danger are no part of it. */
export async function whatWasSaid(db: Db, sessionId: string, seat: Seat): Promise<string[]> {
  const turns = await turnsIn(db, sessionId, seat, ["listening"]);
  return turns.filter((turn) => !turn.danger).map((turn) => turn.text);
}
