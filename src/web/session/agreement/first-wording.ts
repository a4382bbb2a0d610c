import type { SessionView } from "../../../protocol/session-view.ts";

export interface WordingEdit {
  text: string;
  /** The check-in, as a date field holds it. */
  day: string;
  /** The version that the edit started from. */
  version: number;
}

export function lengthOf(days: number): string {
  const [count, unit] = days % 7 === 0 ? [days / 7, "week"] : [days, "day"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

/** A day in the person's own zone. */
export function dayAfter(date: Date, days: number): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() + days)).toISOString().slice(0, 10);
}

export const morningOf = (day: string) => new Date(`${day}T09:00`).toISOString();

/** The present wording, or else the steps that both would try, with a check-in when the shortest runs out. */
export function firstWording(
  { wording, proposals }: Pick<SessionView, "wording" | "proposals">,
  now: Date,
): WordingEdit {
  if (wording) return { text: wording.text, day: dayAfter(new Date(wording.checkInAt), 0), version: wording.version };
  const overlap = proposals.filter(({ bothWouldTry }) => bothWouldTry);
  return {
    text: overlap.map(({ text, days }) => `For ${lengthOf(days)}: ${text}`).join("\n"),
    day: dayAfter(now, Math.min(365, ...overlap.map(({ days }) => days))),
    version: 0,
  };
}
