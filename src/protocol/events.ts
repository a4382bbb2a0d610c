import { SESSION_NOTICES } from "../domain/session/events.ts";

export const EVENT_NAMES = [
  ...SESSION_NOTICES,
  "message.sent",
  "message.receipt",
  "coaching.changed",
  "pair.changed",
] as const;

/** A hint that something is worth fetching again. It never carries anyone's words. */
export interface LiveEvent {
  name: (typeof EVENT_NAMES)[number];
  pairId: string;
  sessionId?: string;
}
