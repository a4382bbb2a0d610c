import { insist, Refusal } from "../../domain/refusal.ts";
import type { Answers, Choice, Outcome } from "../../protocol/coaching.ts";
import type { LockedMember, Member } from "../pairs/membership.ts";
import { noteDanger } from "../pairs/suggested-subject.ts";
import type { Services } from "../services.ts";
import { carryOut, type Words, withPairLocked } from "./carry-out.ts";
import { type Advice, consult } from "./consult.ts";
import {
  asHeld,
  awaitMoreRewrites,
  type Coaching,
  cardFor,
  changeCoaching,
  coachingById,
  outcomeOf,
} from "./held-draft.ts";
import { keepRejections } from "./rejections.ts";

/** The sender decides. Whatever they choose, the draft's words are erased in the same transaction. */
export async function resolve(services: Services, asker: Member, id: string, choice: Choice): Promise<Outcome> {
  let note: string | null | undefined;
  if (choice.choice === "edit") {
    const coaching = await coachingById(services.db, asker, id);
    if (!coaching.words || coaching.words.text === choice.text) return outcomeOf(services, asker, coaching);
    const advice = await consult(services, asker, coaching.intent, choice.text);
    if (advice.action !== "SEND") return holdAgain(services, asker, id, choice.text, advice);
    note = advice.note ?? undefined;
  }

  return whileHeld(services, asker, id, async (inside, member, coaching) => {
    const words = chosenWords(coaching, choice);
    await changeCoaching(inside, member, coaching, { words: null, choice: choice.choice, resolvedAt: inside.now() });
    if (!words) return { action: "DISCARD" };
    return { ...(await carryOut(inside, member, coaching.intent, { ...words, clientId: coaching.clientId })), note };
  });
}

export async function answerQuestions(
  services: Services,
  member: Member,
  id: string,
  answers: Answers,
): Promise<Outcome> {
  const coaching = await coachingById(services.db, member, id);
  const { text, action } = asHeld(coaching);
  insist(action === "INTERVENE", "Halfway does not reword this.");
  const advice = await consult(services, member, coaching.intent, text, answers);
  return advice.action === "SEND" ? asHeld(coaching) : holdAgain(services, member, id, text, advice);
}

function chosenWords(coaching: Coaching, choice: Choice): Omit<Words, "clientId"> | null {
  const held = asHeld(coaching);
  switch (choice.choice) {
    case "discard":
      return null;
    case "original":
      return { text: held.text, kind: held.kind };
    case "edit":
      return { text: choice.text, kind: null };
    case "rewrite": {
      const rewrite = [...held.rewrites, ...held.moreRewrites].find(({ id }) => id === choice.rewriteId);
      if (!rewrite) throw new Refusal("bad-input", "That suggestion is not on offer for this draft.");
      return { text: rewrite.text, kind: null };
    }
  }
}

/** The coaching keeps its id, and now holds this text. */
async function holdAgain(
  services: Services,
  asker: Member,
  id: string,
  text: string,
  advice: Advice,
): Promise<Outcome> {
  const card = await cardFor(services, asker, text, advice);
  const outcome = await whileHeld(services, asker, id, async (inside, member, coaching) => {
    await keepRejections(inside, member, card.kind, advice.rejections);
    if (card.action === "SAFETY") await noteDanger(inside, member);
    return asHeld(await changeCoaching(inside, member, coaching, card));
  });
  if ("coachingId" in outcome) awaitMoreRewrites(services, asker, outcome, advice);
  return outcome;
}

/** Does the work if the draft is still held, and otherwise gives the first answer again. */
function whileHeld(
  services: Services,
  asker: Member,
  id: string,
  work: (inside: Services, member: LockedMember, coaching: Coaching) => Promise<Outcome>,
): Promise<Outcome> {
  return withPairLocked(services, asker, async (inside, member) => {
    const coaching = await coachingById(inside.db, member, id);
    return coaching.choice ? outcomeOf(inside, member, coaching) : work(inside, member, coaching);
  });
}
