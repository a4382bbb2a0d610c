import { eq } from "drizzle-orm";
import { ACTION_FOR_GAP } from "../../domain/gaps.ts";
import { Refusal } from "../../domain/refusal.ts";
import { other, SEATS, type Seat } from "../../domain/seat.ts";
import { deliveryStatus } from "../../domain/session/delivery.ts";
import type { SessionEvent } from "../../domain/session/events.ts";
import { problemsIn } from "../../domain/session/problems.ts";
import { attemptsBy, knowsOf, stageOf } from "../../domain/session/progress.ts";
import type { Attempt, Session } from "../../domain/session/state.ts";
import type { Db } from "../db/database.ts";
import { timeline } from "../db/schema/index.ts";
import { participantsOf } from "../pairs/membership.ts";
import { findSession } from "./store.ts";

/** Which private things a report may show. An operator in the pair gets only their own. */
interface Lens {
  mayRead(owner: Seat): boolean;
  nameOf(seat: Seat): string;
  quote(label: string, words: string | null | undefined): string[];
}

export async function inspect(db: Db, { sessionId, words }: { sessionId: string; words: boolean }): Promise<string> {
  const session = await findSession(db, sessionId);
  const both = session ? await participantsOf(db, session.pairId) : [];
  const host = both.find(({ isHost }) => isHost)?.seat;
  if (!session || (host && !knowsOf(session, host)))
    throw new Refusal("not-yours", "There is no session with that id.");

  const lens: Lens = {
    mayRead: (owner) => host === undefined || host === owner,
    nameOf: (seat) => both.find((each) => each.seat === seat)?.name ?? seat,
    // As JSON, so that control characters in someone's words cannot act on the terminal.
    quote: (label, text) => (words && text ? [`  ${label}: ${JSON.stringify(text)}`] : []),
  };
  const entries = await db.select().from(timeline).where(eq(timeline.sessionId, sessionId)).orderBy(timeline.id);
  const visible = entries.filter(({ event }) => host === undefined || isKnownTo(host, event));
  const problems = problemsIn(session, new Date().toISOString()).filter(({ guesser }) => lens.mayRead(guesser));

  return [
    `Session ${session.id}: ${session.status}, opened ${session.createdAt} by ${lens.nameOf(session.opener)}`,
    ...lens.quote("topic", session.topic),
    ...(host ? ["You are in this pair, so what is private to your partner is left out."] : []),
    ...section(
      "Participants and stages",
      SEATS.flatMap((seat) => describePerson(session, seat, lens)),
    ),
    ...section(
      "Empathy attempts, reconciler results and share offers",
      SEATS.flatMap((seat) => attemptsBy(session, seat)).flatMap((attempt) => describeAttempt(attempt, lens)),
    ),
    ...section(
      "Timeline",
      visible.map(({ at, event }) => describeEvent(at, event, lens)),
    ),
    ...section(
      "Problems detected",
      problems.map(({ guesser, text }) => `${lens.nameOf(guesser)}'s attempt ${text}`),
    ),
  ].join("\n");
}

function section(title: string, lines: string[]): string[] {
  return ["", title, ...(lines.length > 0 ? lines : ["none"]).map((line) => `  ${line}`)];
}

function describePerson(session: Session, seat: Seat, { mayRead, nameOf, quote }: Lens): string[] {
  const { signedAt, heardAt, draft } = session.people[seat];
  const summary = `${nameOf(seat)}: stage ${stageOf(session, seat)}, signed ${signedAt ?? "not yet"}, felt heard ${heardAt ?? "not yet"}`;
  return mayRead(seat) && draft ? [`${summary}, has a draft`, ...quote("draft", draft)] : [summary];
}

function describeAttempt(attempt: Attempt, { mayRead, nameOf, quote }: Lens): string[] {
  const { guesser, revision, status, result, offer, validation } = attempt;
  const subject = other(guesser);
  if (!mayRead(guesser) && !attempt.revealedAt && !offer) return [];

  const lines = [
    `${nameOf(guesser)} about ${nameOf(subject)}, revision ${revision}: ${status}, delivery ${deliveryStatus(attempt)}`,
  ];
  if (mayRead(guesser))
    lines.push(...(attempt.withdrawnAt ? ["  withdrawn"] : []), ...quote("statement", attempt.content));
  if (validation) lines.push(`  rated ${validation.rating}`);
  if (!mayRead(subject)) return lines;

  const verdict = result?.verdict;
  if (result && !verdict) lines.push("  result: not analysed");
  if (verdict)
    lines.push(
      `  result: score ${verdict.alignmentScore}, ${verdict.gapSeverity}, ${ACTION_FOR_GAP[verdict.gapSeverity]}`,
    );
  lines.push(...quote("gap", verdict?.mostImportantGap), ...quote("suggestion", verdict?.suggestedShareContent));
  if (offer) lines.push(`  offer: ${offer.status}`, ...quote("in their words", offer.customContent));
  return [...lines, ...quote("feedback", validation?.feedback)];
}

function isKnownTo(seat: Seat, event: SessionEvent): boolean {
  return (
    event.seat === undefined || event.seat === seat || (event.to?.includes(seat) ?? event.name.startsWith("session."))
  );
}

function describeEvent(at: string, { name, seat, revision }: SessionEvent, { nameOf }: Lens): string {
  return [at, name, seat && nameOf(seat), revision && `revision ${revision}`].filter(Boolean).join("  ");
}
