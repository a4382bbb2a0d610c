import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eq, sql } from "drizzle-orm";
import { CHAIN_START, linkHash } from "../src/domain/chain.ts";
import type { Db } from "../src/server/db/database.ts";
import { messages, pairs, receipts } from "../src/server/db/schema/index.ts";
import { readSettings } from "../src/server/settings.ts";
import { startServer } from "../src/server/start.ts";
import { pairUp, signUp } from "./person.ts";

export type LongThread = Awaited<ReturnType<typeof serveLongThread>>;

/** "Friday" is in about half of the messages, "dentist" in one in twenty, and "passport" in five of them in all. */
const SENTENCES = [
  "Can you collect her from school on Friday? I have a meeting until half past five.",
  "Friday works for me, as long as I know by the evening before.",
  "She left her coat and her reading book at yours. Could you send them back on Friday?",
  "I paid for the trip, so your half is 24.50 when you get a moment.",
  "We are stuck in traffic and will be about ten minutes late.",
  "He had a slight temperature last night but ate a good breakfast.",
  "Thanks, that helps. 👍",
];
const BATCH = 1000;

function textOf(number: number, length: number): string {
  const pick = (step: number) => SENTENCES[Math.floor(number / step) % SENTENCES.length];
  const extras = [number % 20 === 0 && "The dentist rang.", number % (length / 5) === 1 && "I have the passport."];
  return [pick(1), number % 2 === 0 && pick(7), ...extras, `Ref ${number}.`].filter(Boolean).join(" ");
}

/** A server on the embedded database, whose statistics date from before its one long thread was written. */
export async function serveLongThread(length: number) {
  const data = mkdtempSync(join(tmpdir(), "halfway-bench-"));
  const environment = { HALFWAY_SIGNUP: "open", HALFWAY_LOG: "error", HALFWAY_DAILY_BACKUPS: "off" };
  const server = await startServer(readSettings(environment, { port: 0, data }));
  const { db } = server.services;

  const [sam, alex] = [await signUp(server, "Sam"), await signUp(server, "Alex")];
  // Filling the database and checking an export block this process for long enough to time out a kept connection.
  for (const person of [sam, alex]) person.headers.Connection = "close";
  const pairId = await pairUp(sam, alex);
  await db.execute(sql`vacuum (analyze)`);
  await writeThread(db, pairId, [sam.id, alex.id], length);

  return {
    db,
    get: (path: string) => sam.request("GET", `/api${path.replace("{id}", pairId)}`),
    stop: () => server.stop().then(() => rmSync(data, { recursive: true })),
  };
}

async function writeThread(db: Db, pairId: string, [sam, alex]: [string, string], length: number): Promise<void> {
  let hash = CHAIN_START;
  for (let first = 1; first <= length; first += BATCH) {
    const rows = Array.from({ length: BATCH }, (_, index) => {
      const number = first + index;
      const sentAt = new Date(Date.UTC(2022, 0) + number * 3_600_000).toISOString();
      const link = { pairId, number, senderId: number % 3 ? sam : alex, sentAt, text: textOf(number, length) };
      hash = linkHash(hash, link);
      return { ...link, hash, id: randomUUID(), clientId: randomUUID() };
    });
    await db.insert(messages).values(rows);
    await db.insert(receipts).values(
      rows.map(({ number, senderId, sentAt }) => {
        return { pairId, number, receiverId: senderId === sam ? alex : sam, deliveredAt: sentAt, readAt: sentAt };
      }),
    );
  }
  await db.update(pairs).set({ lastNumber: length, headHash: hash }).where(eq(pairs.id, pairId));
}
