import type { LiveEvent } from "../../protocol/events.ts";
import type { Participant } from "../pairs/membership.ts";
import type { Services } from "../services.ts";
import { signal } from "./streams.ts";

/** Tells one person in a pair that something changed, unless they have left it. */
export async function tell(
  { db }: Services,
  participant: Participant | null | undefined,
  event: Omit<LiveEvent, "pairId">,
): Promise<void> {
  if (!participant || participant.leftAt) return;
  await signal(db, participant.personId, { ...event, pairId: participant.pairId });
}
