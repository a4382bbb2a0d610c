import { other, type Seat } from "../seat.ts";
import type { CommandOf } from "./commands.ts";
import type { Decision } from "./events.ts";
import { attemptsBy } from "./progress.ts";
import type { Attempt, Delivery, Offer, Session } from "./state.ts";

export const DELIVERY_STATUSES = ["PENDING", "DELIVERED", "SEEN"] as const;

export function deliveryStatus({ deliveredAt, seenAt }: Delivery): (typeof DELIVERY_STATUSES)[number] {
  if (seenAt) return "SEEN";
  return deliveredAt ? "DELIVERED" : "PENDING";
}

export function revealedTo(session: Session, subject: Seat): Attempt[] {
  return attemptsBy(session, other(subject)).filter((attempt) => attempt.revealedAt);
}

export function contextSharedWith(session: Session, guesser: Seat): Offer[] {
  return attemptsBy(session, guesser).flatMap(({ offer }) => (offer?.status === "ACCEPTED" ? [offer] : []));
}

export function fetchShared(decision: Decision, { by }: CommandOf<"fetch-shared">): void {
  const { session } = decision;
  stamp(decision, by, [...revealedTo(session, by), ...contextSharedWith(session, by)], "deliveredAt");
}

export function seeStatement(decision: Decision, { by, revision }: CommandOf<"see-statement">): void {
  const seen = revealedTo(decision.session, by).filter((attempt) => attempt.revision === revision);
  stamp(decision, by, seen, "seenAt");
}

export function seeContext(decision: Decision, { by }: CommandOf<"see-context">): void {
  const fetched = contextSharedWith(decision.session, by).filter((offer) => offer.deliveredAt);
  stamp(decision, by, fetched, "seenAt");
}

function stamp({ session, now, events }: Decision, by: Seat, received: Delivery[], mark: keyof Delivery): void {
  const fresh = received.filter((each) => !each[mark]);
  // After a disclosure a person leaves no trace, as if they were away.
  if (fresh.length === 0 || session.people[by].concernAt) return;
  for (const each of fresh) {
    each.deliveredAt ??= now;
    each[mark] = now;
  }
  events.push({ name: "partner.session_viewed", seat: by, to: [other(by)] });
}
