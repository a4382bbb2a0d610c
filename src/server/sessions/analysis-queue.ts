import { and, eq, isNull } from "drizzle-orm";
import { attempts } from "../db/schema/index.ts";
import { enqueue, type Jobs } from "../jobs/queue.ts";
import type { Services } from "../services.ts";

export function queueAnalysis(services: Services, job: Jobs["reconcile"]): Promise<void> {
  return enqueue(services, "reconcile", job, `${job.sessionId}.${job.guesser}.${job.revision}`);
}

/** The state says what is owed, so an analysis outlives a lost job: after a crash, a restore or too many retries. */
export async function queueMissedAnalyses(services: Services): Promise<void> {
  const owed = await services.db
    .select({ sessionId: attempts.sessionId, guesser: attempts.guesser, revision: attempts.revision })
    .from(attempts)
    .where(and(eq(attempts.status, "ANALYZING"), isNull(attempts.result)));
  for (const job of owed) await queueAnalysis(services, job);
}
