import { z } from "zod";
import { CHAIN_VERSION } from "../domain/chain.ts";
import { type PairRecord, RECORD_FORMAT, RECORD_VERSION } from "../domain/record.ts";
import type { Routes } from "./route.ts";

const Anchor = z.object({ number: z.int().min(0), hash: z.string() });
/** Any text, so that a time which someone has changed is found as an altered message. */
const Time = z.string().describe("UTC, as 2030-01-31T17:00:00.000Z");

export const RecordFile = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  statement: z.string(),
  source: z.enum(["server", "device"]),
  exportedAt: Time,
  exportedBy: z.string(),
  pairId: z.string(),
  people: z.array(z.object({ id: z.string(), name: z.string() })),
  range: z.object({ from: z.string().nullable(), to: z.string().nullable(), timeZone: z.string() }),
  chain: z.object({ version: z.literal(CHAIN_VERSION), before: Anchor, last: Anchor, head: Anchor }),
  agreements: z.array(
    z.object({ topic: z.string(), text: z.string(), agreedAt: Time, checkInAt: Time, endedAt: Time.nullable() }),
  ),
  messages: z.array(
    Anchor.extend({
      id: z.string(),
      senderId: z.string(),
      sentAt: Time,
      deliveredAt: Time.nullable(),
      readAt: Time.nullable(),
      replyTo: z.int().nullable(),
      text: z.string(),
    }),
  ),
}) satisfies z.ZodType<PairRecord>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const TimeZone = z.string().refine(isTimeZone, "must be a time zone such as Europe/London or UTC").default("UTC");
const Day = z.iso
  .date({ error: "must be a real date, written as 2030-01-31", abort: true })
  .refine((day) => day >= "1900" && day < "3000", "must be in the years 1900 to 2999");

export const recordRoutes = {
  "GET /api/v1/pairs/{id}/export": {
    summary: "The record: the pair's messages and agreements, as a PDF or as JSON that `halfway verify` checks",
    query: z
      .object({
        format: z.enum(["pdf", "json"], "must be pdf or json").default("pdf"),
        from: Day.optional().describe("The first day, in the time zone"),
        to: Day.optional().describe("The last day, in the time zone"),
        timeZone: TimeZone,
      })
      .refine(({ from, to }) => !from || !to || from <= to, { path: ["to"], error: "must not be before from" }),
    answer: RecordFile,
    produces: ["application/json", "application/pdf"],
  },
  "GET /api/app/sessions/{id}/agreement.pdf": {
    summary: "A session's agreement, to print",
    query: z.object({ timeZone: TimeZone }),
    answer: z.string(),
    produces: ["application/pdf"],
  },
} satisfies Routes;
