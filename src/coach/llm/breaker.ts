import { FAULTS, type Fault, type ModelError } from "./faults.ts";

const FAILURES_TO_OPEN = 3;
const PAUSE_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

export type Breaker = ReturnType<typeof createBreaker>;

/** Stops asking a provider that keeps failing or has asked for a pause, so that nobody waits for it in vain. */
export function createBreaker(now: () => number = Date.now) {
  let failures = 0;
  let pausedUntil = 0;
  let retryAfter = 0;
  let lastFault: Fault | null = null;

  const isPaused = () => now() < Math.max(pausedUntil, retryAfter);

  return {
    /** After a pause it lets one request through, and the rest wait to see how that one does. */
    admits(): boolean {
      if (isPaused()) return false;
      if (failures >= FAILURES_TO_OPEN) pausedUntil = now() + PAUSE_MS;
      return true;
    },

    /** A refusal or an over-long draft shows a working provider. Counting those would let one pair shut out the rest. */
    record(error: ModelError | null): void {
      if (!error || FAULTS[error.cause] === "request") {
        failures = 0;
        pausedUntil = 0;
        return;
      }
      lastFault = error.cause;
      if (++failures >= FAILURES_TO_OPEN) pausedUntil = now() + PAUSE_MS;
      if (error.retryAfterMs) retryAfter = now() + Math.min(error.retryAfterMs, LONGEST_RETRY_AFTER_MS);
    },

    /** Why the provider is out of use, or null if it is not. */
    trouble: (): Fault | null => (isPaused() || failures >= FAILURES_TO_OPEN ? lastFault : null),
  };
}
