import type { Verdict } from "../gaps.ts";
import { other, type Seat } from "../seat.ts";
import type { CommandOf } from "./commands.ts";
import type { Decision } from "./events.ts";
import { attemptsBy, bothWouldTry, isOver, openOfferTo } from "./progress.ts";
import { skipOffer } from "./share-offer.ts";

/** Leaves no event of its own: the host reads the timeline, and may be the person who is feared. */
export function discloseDanger(decision: Decision, { by, now }: CommandOf<"disclose-danger">): void {
  if (isOver(decision.session)) return;
  decision.session.people[by].concernAt ??= now;
  const open = openOfferTo(decision.session, by);
  if (open) skipOffer(decision, open.attempt);
}

export function carryOn({ session }: Decision, { by }: CommandOf<"carry-on">): void {
  session.people[by].concernAt = null;
}

/** Forgets all that was drawn from a person's private chats. What they chose to share stays. */
export function erase({ session }: Decision, { by }: { by: Seat }): void {
  const person = session.people[by];
  person.erasures += 1;
  person.points = [];
  person.draft = null;
  if (!person.needsSharedAt) person.needs = [];
  for (const { result, offer } of attemptsBy(session, other(by))) {
    if (result?.verdict) result.verdict = withoutWords(result.verdict);
    if (offer && offer.status !== "ACCEPTED") offer.customContent = null;
  }
}

/** For a deleted account, in a session that has ended: nothing stays but what the other person has been shown. */
export function forget(decision: Decision, { seat }: CommandOf<"forget">): void {
  const { session } = decision;
  const partner = other(seat);
  erase(decision, { by: seat });
  session.people[seat].concernAt = null;
  if (!session.people[partner].needsSharedAt) session.people[seat].needs = [];
  for (const attempt of attemptsBy(session, seat)) if (!attempt.revealedAt) attempt.content = "";
  for (const attempt of attemptsBy(session, partner)) {
    if (attempt.result) attempt.result = attempt.status === "ANALYZING" ? { ...attempt.result, verdict: null } : null;
    if (attempt.offer?.status !== "ACCEPTED") attempt.offer = null;
  }
  for (const proposal of session.proposals) if (!bothWouldTry(proposal)) delete proposal.marks[seat];
  for (const { checkIns } of session.agreements) if (!checkIns[partner]) delete checkIns[seat];
}

export function withoutWords(verdict: Verdict): Verdict {
  return { ...verdict, mostImportantGap: null, suggestedShareContent: null, suggestedShareReason: null };
}
