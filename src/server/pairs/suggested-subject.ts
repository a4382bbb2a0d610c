import { and, eq, gt } from "drizzle-orm";
import type { Subject } from "../../domain/drafts.ts";
import { daysAfter } from "../../domain/instant.ts";
import { coachings } from "../db/schema/index.ts";
import { tell } from "../live/tell.ts";
import type { Services } from "../services.ts";
import { type Member, updateParticipant } from "./membership.ts";

const TIMES_COACHED = 3;
const WITHIN_DAYS = 30;

/** Privately offers a session on a subject that keeps needing the coach: once, and never where danger has come up. */
export async function considerSuggesting(
  services: Services,
  { pairId, me, partner }: Member,
  subject: Subject,
): Promise<void> {
  const { db, now } = services;
  if (me.dangerCameUp || partner?.dangerCameUp || me.subjectsSuggested.includes(subject)) return;
  const times = await db.$count(
    coachings,
    and(
      eq(coachings.pairId, pairId),
      eq(coachings.personId, me.personId),
      eq(coachings.subject, subject),
      gt(coachings.createdAt, daysAfter(now(), -WITHIN_DAYS)),
    ),
  );
  if (times < TIMES_COACHED) return;
  await updateParticipant(db, me, { suggestedSubject: subject, subjectsSuggested: [...me.subjectsSuggested, subject] });
  await tell(services, me, { name: "pair.changed" });
}

/** An offer that the partner already has is left alone, since its vanishing would tell them something. */
export function noteDanger({ db }: Services, { me }: Member): Promise<void> {
  return updateParticipant(db, me, { dangerCameUp: true, suggestedSubject: null });
}
