import type { Instant } from "../../domain/instant.ts";
import type { Preferences } from "../../protocol/accounts.ts";

const DAY_MINUTES = 24 * 60;

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

/** How long the person's quiet hours still have to run, by their own clock. Zero outside them. */
export function minutesOfQuietLeft(quietHours: Preferences["quietHours"], now: Instant): number {
  if (!quietHours) return 0;
  const { from, until, timeZone } = quietHours;
  const local = minutesOf(
    new Date(now).toLocaleTimeString("en-GB", { timeZone, hourCycle: "h23", timeStyle: "short" }),
  );
  const minutesTo = (start: number) => (minutesOf(until) - start + DAY_MINUTES) % DAY_MINUTES;
  return minutesTo(local) <= minutesTo(minutesOf(from)) ? minutesTo(local) : 0;
}
