import { enqueue, type Jobs } from "../jobs/queue.ts";
import type { Participant } from "../pairs/membership.ts";
import type { Services } from "../services.ts";

/** Queues a notification with the change that it announces. Several that are waiting become one. */
export async function announce(
  services: Services,
  { personId, pairId, devicesToNotify }: Participant,
  about: Jobs["push"]["about"],
): Promise<void> {
  if (devicesToNotify === 0) return;
  await enqueue(services, "push", { personId, pairId, about }, `${personId} ${pairId} ${about}`);
}
