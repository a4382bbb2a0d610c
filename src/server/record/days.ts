import { DAY_MS, type Instant } from "../../domain/instant.ts";
import type { Cover } from "../../domain/record.ts";

/** From `start` up to, and not including, `end`. Null is an open end. */
export interface Span {
  start: Instant | null;
  end: Instant | null;
}

export function spanOf({ from, to, timeZone }: Cover["range"]): Span {
  return {
    start: from === null ? null : startOfDay(Date.parse(from), timeZone),
    end: to === null ? null : startOfDay(Date.parse(to) + DAY_MS, timeZone),
  };
}

/** Found by halving, because in some zones a change of the clocks skips midnight itself. */
function startOfDay(utcMidnight: number, timeZone: string): Instant {
  const calendar = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "numeric", day: "numeric" });
  function hasBegun(at: number) {
    const parts = Object.fromEntries(calendar.formatToParts(at).map(({ type, value }) => [type, Number(value)]));
    return Date.UTC(parts.year ?? 0, (parts.month ?? 1) - 1, parts.day) >= utcMidnight;
  }
  let [before, within] = [utcMidnight - DAY_MS, utcMidnight + DAY_MS];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (hasBegun(middle)) within = middle;
    else before = middle;
  }
  return new Date(within).toISOString();
}
