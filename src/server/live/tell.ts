import { type SQL, sql } from "drizzle-orm";
import type { LiveEvent } from "../../protocol/events.ts";
import type { Participant } from "../pairs/membership.ts";
import type { Services } from "../services.ts";
import { signal, signalling } from "./streams.ts";

type News = Omit<LiveEvent, "pairId">;

/** Tells one person in a pair that something changed, unless they have left it. */
export async function tell({ db }: Services, participant: Participant | null | undefined, event: News): Promise<void> {
  if (!participant || participant.leftAt) return;
  await signal(db, participant.personId, { ...event, pairId: participant.pairId });
}

/** The same as an expression, for the statement that makes the change to select. */
export function telling({ personId, pairId, leftAt }: Participant, event: News): SQL {
  return leftAt ? sql`null` : signalling(personId, { ...event, pairId });
}
