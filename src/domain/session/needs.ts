import { insist } from "../refusal.ts";
import type { Seat } from "../seat.ts";
import type { CommandOf } from "./commands.ts";
import type { Decision } from "./events.ts";
import { completeStage } from "./opening.ts";
import { isOver, stageOf } from "./progress.ts";
import type { Person, Session } from "./state.ts";

export function saveNeeds({ session }: Decision, { by, needs }: CommandOf<"save-needs">): void {
  stillListing(session, by).needs = needs;
}

/** The list comes as one text, a need to a line, because that is how the coach reads and rewrites it. */
export function shareNeeds(decision: Decision, { by, now, text }: CommandOf<"share-needs">): void {
  const person = stillListing(decision.session, by);
  person.needs = text.split("\n").filter((line) => line.trim());
  person.needsSharedAt = now;
  completeStage(decision, by);
}

function stillListing(session: Session, seat: Seat): Person {
  insist(!isOver(session) && stageOf(session, seat) === 3, "This session is not at the step for needs.");
  insist(!session.people[seat].needsSharedAt, "You have already shared your needs.");
  return session.people[seat];
}
