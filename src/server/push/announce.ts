import { eq } from "drizzle-orm";
import { pushSubscriptions } from "../db/schema/index.ts";
import { enqueue, type Jobs } from "../jobs/queue.ts";
import type { Participant } from "../pairs/membership.ts";
import type { Services } from "../services.ts";

/** Queues a notification with the change that it announces. Several that are waiting become one. */
export async function announce(
  services: Services,
  { personId, pairId }: Participant,
  about: Jobs["push"]["about"],
): Promise<void> {
  const devices = await services.db.$count(pushSubscriptions, eq(pushSubscriptions.personId, personId));
  if (devices > 0) await enqueue(services, "push", { personId, pairId, about }, `${personId} ${pairId} ${about}`);
}
