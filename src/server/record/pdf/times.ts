import type { Instant } from "../../../domain/instant.ts";

export type Clock = ReturnType<typeof clockIn>;

/** Months are named and every time carries its zone, so that neither 03/04 nor a repeated hour can be misread. */
export function clockIn(timeZone: string) {
  function format(options: Intl.DateTimeFormatOptions) {
    const formatter = new Intl.DateTimeFormat("en-GB", { timeZone, year: "numeric", ...options });
    return (instant: Instant) => formatter.format(new Date(instant));
  }
  return {
    moment: format({ day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" }),
    day: format({ day: "numeric", month: "long" }),
    month: format({ month: "long" }),
  };
}

export const dayInWords = clockIn("UTC").day;
