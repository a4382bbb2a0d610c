import { insist } from "../refusal.ts";
import { other, type Seat } from "../seat.ts";
import type { CommandOf } from "./commands.ts";
import type { Decision } from "./events.ts";
import { stageOf } from "./progress.ts";

export function signCompact(decision: Decision, { by, now }: CommandOf<"sign-compact">): void {
  const person = decision.session.people[by];
  if (person.signedAt) return;
  person.signedAt = now;
  if (decision.session.invitedAt) completeStage(decision, by);
}

export function sendInvitation({ session, events }: Decision, { by, now }: CommandOf<"send-invitation">): void {
  insist(session.people[by].signedAt, "Agree to the compact first.");
  if (session.invitedAt) return;
  session.invitedAt = now;
  events.push({ name: "session.invited", seat: by, to: [other(by)] });
}

export function feelHeard(decision: Decision, { by, now, points = [] }: CommandOf<"feel-heard">): void {
  const person = decision.session.people[by];
  if (person.heardAt) {
    insist(points.length === 0 || points.join("\n") === person.points.join("\n"), "You have already confirmed this.");
    return;
  }
  insist(stageOf(decision.session, by) === 1, "The session has not started yet.");
  person.heardAt = now;
  person.points = points;
  completeStage(decision, by);
}

export function completeStage({ events }: Decision, seat: Seat): void {
  events.push({ name: "partner.stage_completed", seat, to: [other(seat)] });
}
