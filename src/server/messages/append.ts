import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { linkHash } from "../../domain/chain.ts";
import type { Kind } from "../../domain/drafts.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Message } from "../../protocol/coaching.ts";
import { messages, pairs, receipts } from "../db/schema/index.ts";
import { tell } from "../live/tell.ts";
import { lockPair, type Member, partnerToWriteTo } from "../pairs/membership.ts";
import { announce } from "../push/announce.ts";
import type { Services } from "../services.ts";
import { asSeenBy } from "./thread.ts";

export interface NewMessage {
  clientId: string;
  text: string;
  kind: Kind | null;
  replyTo?: number;
}

/** Adds a link to the pair's chain. Call it inside a transaction. */
export async function appendMessage(services: Services, member: Member, draft: NewMessage): Promise<Message> {
  const { db, now } = services;
  const { pairId, me } = member;
  const partner = partnerToWriteTo(member);
  const { lastNumber, headHash } = await lockPair(db, pairId);
  const { clientId, text, kind, replyTo = null } = draft;
  if (replyTo && replyTo > lastNumber) throw new Refusal("bad-input", "replyTo names no message in this thread.");

  const link = { pairId, number: lastNumber + 1, senderId: me.personId, sentAt: now(), text };
  const message = { ...link, id: randomUUID(), hash: linkHash(headHash, link), clientId, kind, replyTo };
  await db.insert(messages).values(message);
  await db.insert(receipts).values({ pairId, number: link.number, receiverId: partner.personId });
  await db.update(pairs).set({ lastNumber: link.number, headHash: message.hash }).where(eq(pairs.id, pairId));
  for (const each of [partner, me]) await tell(services, each, { name: "message.sent" });
  await announce(services, partner, "message");
  return asSeenBy(member, { ...message, deliveredAt: null, readAt: null });
}
