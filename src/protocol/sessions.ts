import { z } from "zod";
import { DANGERS } from "../domain/drafts.ts";
import { Outcome } from "./coaching.ts";
import { ClientId, Nothing, words } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import type { Routes } from "./route.ts";
import { Progress, SessionSummary, SessionView } from "./session-view.ts";

export const Points = z.array(words(LIMITS.point)).max(LIMITS.points, `must be at most ${LIMITS.points} items`);

const NewTurn = z.object({ clientId: ClientId, text: words() });

export const Chat = z.object({
  messages: z.array(
    z.object({
      role: z.enum(["user", "assistant"]),
      text: z.string(),
      stage: z.int(),
      help: z.enum(DANGERS).nullable().describe("Set on a reply that should be shown with help lines"),
    }),
  ),
});
export type Chat = z.infer<typeof Chat>;

export const sessionRoutes = {
  "POST /api/v1/pairs/{id}/sessions": {
    summary: "Open a guided session, unless the coach holds its topic. The partner sees it once invited",
    body: z.object({ topic: words(), clientId: ClientId.optional() }),
    answer: Outcome,
  },
  "GET /api/v1/sessions/{id}": { summary: "Where you are in a session", answer: Progress },
  "POST /api/v1/sessions/{id}/compact": { summary: "Agree to the compact", answer: Progress },
  "POST /api/v1/sessions/{id}/invitation": { summary: "Invite the partner", answer: Progress },
  "POST /api/v1/sessions/{id}/feel-heard": {
    summary: "End Stage 1, confirming the points that matter most",
    body: z.object({ points: Points.optional() }),
    answer: Progress,
  },
  "POST /api/v1/sessions/{id}/close": { summary: "Close the session, with no reason given", answer: Progress },
  "POST /api/v1/sessions/{id}/carry-on": {
    summary: "Carry on after a safety concern. Call it only when the person chooses to",
    answer: Progress,
  },
  "GET /api/v1/sessions/{id}/chat": { summary: "Your private chat for Stages 1 and 2", answer: Chat },
  "POST /api/v1/sessions/{id}/chat": { summary: "Write in your private chat", body: NewTurn, answer: Chat },
  "GET /api/v1/sessions/{id}/inner-thoughts": { summary: "Your private reflections", answer: Chat },
  "POST /api/v1/sessions/{id}/inner-thoughts": { summary: "Reflect in private", body: NewTurn, answer: Chat },

  "GET /api/app/pairs/{id}/sessions": {
    summary: "The sessions that you know of, newest first",
    answer: z.object({ sessions: z.array(SessionSummary) }),
  },
  "GET /api/app/sessions/{id}": {
    summary: "All that you may see. Marks what was shared as delivered",
    answer: SessionView,
  },
  "GET /api/app/sessions/{id}/suggested-points": {
    summary: 'What seems to matter most, to confirm at "I feel heard"',
    answer: z.object({ points: z.array(z.string()) }),
  },
  "POST /api/app/sessions/{id}/pause": { summary: "Pause", answer: Nothing },
  "POST /api/app/sessions/{id}/resume": { summary: "Resume a session that you paused", answer: Nothing },
  "POST /api/app/sessions/{id}/erase": { summary: "Erase your private chats and all drawn from them", answer: Nothing },
} satisfies Routes;
