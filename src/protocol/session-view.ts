import { z } from "zod";
import { DELIVERY_STATUSES } from "../domain/session/delivery.ts";
import {
  ATTEMPT_STATUSES,
  CHECK_IN_WISHES,
  HOW_IT_IS_GOING,
  OFFER_STATUSES,
  RATINGS,
  SESSION_STATUSES,
} from "../domain/session/state.ts";
import { PANELS, WAITING_STATUSES } from "../domain/session/waiting.ts";
import { Instant, Revision } from "./fields.ts";

const Stage = z.int().min(0).max(4);
const DeliveryStatus = z.enum(DELIVERY_STATUSES);
export const Rating = z.enum(RATINGS);
export const CheckIn = z.object({ going: z.enum(HOW_IT_IS_GOING), wish: z.enum(CHECK_IN_WISHES) });

export const Progress = z.object({
  id: z.string(),
  topic: z.string(),
  stage: Stage,
  status: z.enum(SESSION_STATUSES),
  waitingStatus: z.enum(WAITING_STATUSES).nullable(),
  panel: z.enum(PANELS).nullable(),
  hideInput: z.boolean(),
  showBanner: z.boolean(),
  showInnerThoughts: z.boolean(),
});

const Statement = z.object({
  status: z.enum(ATTEMPT_STATUSES),
  revision: Revision,
  content: z.string(),
  deliveryStatus: DeliveryStatus,
  rating: Rating.nullable(),
  feedback: z.string().nullable(),
  notAnalysed: z.boolean(),
  stillDiffer: z.boolean(),
  mayDiffer: z.boolean(),
});
export type Statement = z.infer<typeof Statement>;

export const EmpathyStatus = z.object({
  mine: Statement.nullable(),
  partner: Statement.nullable().describe("Null until revealed"),
  draft: z.string().nullable(),
  sharedContext: z.string().nullable(),
  feedback: z.string().nullable(),
  refinementHint: z.string().nullable(),
});

export const ShareOffer = z.object({
  id: z.string(),
  resultId: z.string(),
  userId: z.string(),
  status: z.enum(OFFER_STATUSES),
  offerMessage: z.string().describe("A label to show above the editor. It cannot be sent"),
  suggestedContent: z.string().nullable(),
  suggestedReason: z.string().nullable(),
  customContent: z.string().nullable(),
  deliveryStatus: DeliveryStatus,
  createdAt: Instant,
  sharedAt: Instant.nullable(),
  declinedAt: Instant.nullable(),
});

const SharedContext = z.object({ content: z.string(), sharedAt: Instant.nullable(), deliveryStatus: DeliveryStatus });

/** A renewal or a revision ends one agreement and starts the next, so at most one has no `endedAt`. */
const Agreement = z.object({
  number: z.int(),
  text: z.string(),
  agreedAt: Instant,
  checkInAt: Instant,
  checkInOpen: z.boolean(),
  endedAt: Instant.nullable(),
  myCheckIn: CheckIn.nullable(),
  partnerCheckIn: CheckIn.nullable(),
});

export const SessionSummary = Progress.pick({ id: true, topic: true, stage: true, status: true }).extend({
  createdAt: Instant,
  openedByMe: z.boolean(),
  myTurn: z.boolean(),
  reminded: z.boolean(),
  agreements: z.array(Agreement),
});
export type SessionSummary = z.infer<typeof SessionSummary>;

export const SessionView = Progress.extend({
  ...SessionSummary.shape,
  pairId: z.string(),
  pausedByMe: z.boolean(),
  partnerStage: Stage,
  panels: z.array(z.enum(PANELS)),
  concern: z.boolean(),
  points: z.array(z.string()),
  empathy: EmpathyStatus.extend({
    contextReceived: z.array(SharedContext),
    contextSent: z.array(SharedContext),
    mayWrite: z.boolean(),
    mayWithdraw: z.boolean(),
  }),
  offer: ShareOffer.omit({ userId: true }).nullable(),
  needs: z.object({ mine: z.array(z.string()), shared: z.boolean(), partner: z.array(z.string()).nullable() }),
  proposals: z.array(
    z.object({
      number: z.int(),
      mine: z.boolean(),
      text: z.string(),
      days: z.int(),
      wouldTry: z.boolean().nullable(),
      bothWouldTry: z.boolean(),
    }),
  ),
  wording: z
    .object({
      version: z.int(),
      text: z.string(),
      checkInAt: Instant,
      confirmedByMe: z.boolean(),
      confirmedByPartner: z.boolean(),
    })
    .nullable(),
  agreements: z.array(Agreement),
});
export type SessionView = z.infer<typeof SessionView>;
