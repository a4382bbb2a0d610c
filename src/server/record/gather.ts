import { setImmediate } from "node:timers/promises";
import { and, eq, gte, lt, lte, max, min } from "drizzle-orm";
import { CHAIN_START } from "../../domain/chain.ts";
import {
  type Anchor,
  agreementsOf,
  type Cover,
  coverOf,
  type RecordedAgreement,
  type RecordedMessage,
} from "../../domain/record.ts";
import { notYours } from "../../domain/refusal.ts";
import type { Db } from "../db/database.ts";
import { messages, pairs } from "../db/schema/index.ts";
import { findMessage, findMessages } from "../messages/thread.ts";
import type { Member } from "../pairs/membership.ts";
import type { Services } from "../services.ts";
import { viewsOfPair } from "../sessions/store.ts";
import { type Span, spanOf } from "./days.ts";

/** The embedded database blocks the process while it answers, so each read is kept to a few milliseconds. */
const PAGE = 200;

export async function gatherCover({ db, now }: Services, member: Member, range: Cover["range"]): Promise<Cover> {
  const span = spanOf(range);
  const agreements = agreementsOf(await viewsOfPair(db, member)).filter((each) => stoodDuring(span, each));
  return coverOf({
    source: "server",
    exportedAt: now(),
    exportedBy: member.person.id,
    pairId: member.pairId,
    people: peopleOf(member),
    range,
    chain: await anchorsOf(db, member, span),
    agreements,
  });
}

/** Messages never change, so pages that are read one after another, up to a fixed number, agree with the cover. */
export async function* pagesOf(db: Db, member: Member, { chain }: Cover): AsyncGenerator<RecordedMessage[]> {
  for (let after = chain.before.number; after < chain.last.number; after += PAGE) {
    yield await findMessages(db, member, { after, before: Math.min(after + PAGE, chain.last.number) + 1, limit: PAGE });
    await setImmediate();
  }
}

export function peopleOf({ me, partner }: Member): Cover["people"] {
  const both = partner ? [me, partner] : [me];
  return both.sort((a, b) => a.seat.localeCompare(b.seat)).map(({ personId, name }) => ({ id: personId, name }));
}

const stoodDuring = ({ start, end }: Span, { agreedAt, endedAt }: RecordedAgreement) =>
  (end === null || agreedAt < end) && (start === null || endedAt === null || endedAt >= start);

/** A range is an unbroken run of numbers, even where the server's clock once jumped, or it could not be verified. */
async function anchorsOf(db: Db, member: Member, { start, end }: Span) {
  const [pair] = await db.select().from(pairs).where(eq(pairs.id, member.pairId));
  if (!pair) throw notYours();
  const head = { number: pair.lastNumber, hash: pair.headHash };

  async function numbersSent(since: string | null, until: string | null) {
    const [found] = await db
      .select({ first: min(messages.number), last: max(messages.number) })
      .from(messages)
      .where(
        and(
          eq(messages.pairId, member.pairId),
          lte(messages.number, head.number),
          since === null ? undefined : gte(messages.sentAt, since),
          until === null ? undefined : lt(messages.sentAt, until),
        ),
      );
    return found?.first && found.last ? { before: found.first - 1, last: found.last } : null;
  }

  async function anchorAt(number: number): Promise<Anchor> {
    if (number === head.number) return head;
    return { number, hash: (await findMessage(db, member, eq(messages.number, number)))?.hash ?? CHAIN_START };
  }

  const within = start === null && end === null ? null : await numbersSent(start, end);
  const before = start === null ? 0 : (within?.before ?? (await numbersSent(null, start))?.last ?? 0);
  const last = end === null ? head.number : (within?.last ?? before);
  return { before: await anchorAt(before), last: await anchorAt(last), head };
}
