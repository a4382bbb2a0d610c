import type { Verdict } from "../gaps.ts";
import { other } from "../seat.ts";
import type { CommandOf } from "./commands.ts";
import type { Decision } from "./events.ts";
import { attemptsBy, isOver, openOfferTo } from "./progress.ts";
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
export function erase({ session }: Decision, { by }: CommandOf<"erase">): void {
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

export function withoutWords(verdict: Verdict): Verdict {
  return { ...verdict, mostImportantGap: null, suggestedShareContent: null, suggestedShareReason: null };
}
