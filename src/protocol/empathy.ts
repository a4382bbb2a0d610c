import { z } from "zod";
import { Outcome } from "./coaching.ts";
import { Nothing, Revision, storable, words } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import type { Routes } from "./route.ts";
import { EmpathyStatus, Rating, ShareOffer } from "./session-view.ts";

const offerId = words(200).optional();

export const empathyRoutes = {
  "GET /api/v1/sessions/{id}/empathy/status": {
    summary: "Both statements, as far as you may see them. Marks the partner's as delivered",
    answer: EmpathyStatus,
  },
  "POST /api/v1/sessions/{id}/empathy/share": {
    summary: "Share your statement of what the partner feels",
    body: z.object({ content: words() }),
    answer: Outcome,
  },
  "POST /api/v1/sessions/{id}/empathy/resubmit": {
    summary: "Share a revised statement",
    body: z.object({ newContent: words(), revision: Revision.optional().describe("The revision that it replaces") }),
    answer: Outcome,
  },
  "POST /api/v1/sessions/{id}/empathy/validate": {
    summary: "Rate the partner's statement, unless the coach holds the feedback",
    body: z
      .object({
        revision: Revision,
        rating: Rating,
        feedback: storable(LIMITS.text).nullish(),
        validated: z.boolean().optional(),
      })
      .refine(({ rating, validated }) => validated === undefined || validated === (rating !== "inaccurate"), {
        path: ["validated"],
        message: "contradicts the rating",
      }),
    answer: Outcome,
  },
  "POST /api/v1/sessions/{id}/empathy/differ": {
    summary: 'End a direction as "we still differ", after three inaccurate ratings',
    body: z.object({ direction: z.enum(["mine", "partner"]) }),
    answer: EmpathyStatus,
  },
  "GET /api/v1/sessions/{id}/reconciler/share-offer": {
    summary: "Your open suggestion to share something, if any",
    answer: z.object({ offer: ShareOffer.nullable() }),
  },
  "POST /api/v1/sessions/{id}/reconciler/share-offer/respond": {
    summary: "Accept, refine or decline the suggestion. Only accepting sends anything",
    body: z.discriminatedUnion("action", [
      z.object({ action: z.literal("accept"), content: words(), offerId }),
      z.object({ action: z.literal("refine"), instruction: words(), offerId }),
      z.object({ action: z.literal("decline"), offerId }),
    ]),
    answer: z.union([Outcome, z.object({ offer: ShareOffer.nullable() })]),
  },

  "POST /api/app/sessions/{id}/draft": {
    summary: "Keep your edit of the unshared statement",
    body: z.object({ text: words() }),
    answer: Nothing,
  },
  "POST /api/app/sessions/{id}/offer-draft": {
    summary: "Keep your edit of the suggestion",
    body: z.object({ text: words(), offerId }),
    answer: Nothing,
  },
  "POST /api/app/sessions/{id}/withdraw": { summary: "Take back an unrevealed statement", answer: Nothing },
  "POST /api/app/sessions/{id}/seen-statement": {
    summary: "The partner's statement is on screen",
    body: z.object({ revision: Revision }),
    answer: Nothing,
  },
  "POST /api/app/sessions/{id}/seen-context": { summary: "What the partner shared is on screen", answer: Nothing },
} satisfies Routes;
