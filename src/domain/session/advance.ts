import { other, SEATS } from "../seat.ts";
import type { CommandOf } from "./commands.ts";
import type { Decision } from "./events.ts";
import { attemptsBy, liveAttempt } from "./progress.ts";
import { withoutWords } from "./safety.ts";
import { makeOffer, mayOffer } from "./share-offer.ts";
import type { Attempt } from "./state.ts";
import { reveal } from "./statement.ts";

/** Runs after every command. Attempts move on conditions, not clicks, so the order of events cannot strand one. */
export function advance(decision: Decision): void {
  const { session } = decision;
  if (session.status !== "active") return;
  for (const guesser of SEATS) {
    const attempt = liveAttempt(session, guesser);
    if (attempt && !session.people[guesser].concernAt) advanceAttempt(decision, attempt);
  }
}

function advanceAttempt(decision: Decision, attempt: Attempt): void {
  const { guesser, revision, status, result, offer } = attempt;
  const subject = decision.session.people[other(guesser)];

  if (status === "HELD" && subject.heardAt) {
    attempt.status = "ANALYZING";
    decision.events.push({ name: "empathy.analyzing", seat: guesser, revision });
    decision.jobs.push({ guesser, revision });
  } else if (status === "ANALYZING" && result) {
    const isSignificant = result.verdict?.gapSeverity === "significant";
    if (isSignificant && mayOffer(decision.session, guesser)) makeOffer(decision, attempt);
    else reveal(decision, attempt);
  } else if (status === "AWAITING_SHARING" && offer) {
    // An offer skipped for safety runs its full term, as an ignored one would. An early reveal would be a signal.
    const skipIsOver = offer.status === "SKIPPED" && (offer.expiredAt || !subject.concernAt);
    if (offer.status === "DECLINED" || skipIsOver) reveal(decision, attempt);
  }
}

export function recordAnalysis({ session, events }: Decision, command: CommandOf<"record-analysis">): void {
  const { guesser, revision, verdict, now } = command;
  const attempt = attemptsBy(session, guesser).find((each) => each.revision === revision);
  if (attempt?.status !== "ANALYZING" || attempt.result) return;

  const subject = session.people[other(guesser)];
  const mayKeepWords = subject.erasures === command.erasures && !subject.concernAt;
  attempt.result = { at: now, verdict: verdict && !mayKeepWords ? withoutWords(verdict) : verdict };
  events.push({ name: verdict ? "empathy.analysed" : "empathy.not_analysed", seat: guesser, revision });
}
