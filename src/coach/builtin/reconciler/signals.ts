import type { Account } from "./account.ts";
import { type Meaning, STANCES, stanceOf } from "./meaning.ts";
import { plain, subjectWords, wordsOf } from "./sentences.ts";
import { EMOTIONS, LAPSE_CUES, NEEDS, namedFeelings } from "./vocabulary.ts";
import { dot, type Features, normalised, sum } from "./weights.ts";

/** The last three are all significant. They are told apart because different signals show each. */
export const OUTCOMES = ["none", "minor", "moderate", "misread", "lapse", "empty"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const most = (values: number[]) => Math.max(0, ...values);
const overlap = (a: number[], b: number[]) => sum(a.map((value, at) => Math.sqrt(value * (b[at] ?? 0))));

/** For each need, how surely some sentence of the attempt speaks to it. */
export function covered(attempt: Meaning[]): number[] {
  return NEEDS.map((_, at) => most(attempt.map((sentence) => sentence.needs[at] ?? 0)));
}

/** What the outcome is judged from: what an attempt covers, misses, invents and contradicts, and how it speaks. */
export function signalsOf(account: Account, attempt: Meaning[]): Features {
  const shares = normalised(attempt.map((sentence) => wordsOf(sentence.text).length + 2));
  const mean = (value: (sentence: Meaning) => number) => dot(shares, attempt.map(value));
  const weighted = (value: (sentence: Meaning) => number) =>
    sum(account.sentences.map((said) => said.weight * value(said)));

  const needs = normalised(NEEDS.map((_, at) => mean((sentence) => sentence.needs[at] ?? 0)));
  const feelings = normalised(EMOTIONS.map((_, at) => mean((sentence) => sentence.feelings[at] ?? 0)));
  const voiced = covered(account.sentences);
  const needsMatch = overlap(account.needs, needs);
  const deep = mean((sentence) => stanceOf(sentence, "deep"));

  const signals: Record<string, number> = {
    bias: 1,
    needsMatch,
    deepMatch: deep * needsMatch,
    needsCovered: dot(account.needs, covered(attempt).map(Math.sqrt)),
    needsVoiced: dot(needs, voiced.map(Math.sqrt)),
    needsInvented: most(covered(attempt).map((chance, at) => chance * (1 - Math.sqrt(voiced[at] ?? 0)))),
    namesNeeds: mean((sentence) => sum(sentence.needs)),
    feelingsMatch: overlap(account.feelings, feelings),
    contradicts: contradiction(account, attempt),
    blameWords: Number(attempt.some(({ text }) => LAPSE_CUES.blame.test(plain(text)))),
  };
  for (const stance of STANCES) {
    signals[`mostly ${stance}`] = mean((sentence) => stanceOf(sentence, stance));
    if (stance !== "boilerplate")
      signals[`ever ${stance}`] = most(attempt.map((sentence) => stanceOf(sentence, stance)));
  }

  const guessed = new Set(attempt.flatMap(({ text }) => subjectWords(text)));
  const told = new Set(account.sentences.flatMap(({ text }) => subjectWords(text)));
  signals.wordsGrounded = Math.sqrt([...guessed].filter((word) => told.has(word)).length / (guessed.size + 2));
  signals.wordsOfCore = weighted(({ text }) => Number(subjectWords(text).some((word) => guessed.has(word))));

  if (attempt.some((sentence) => sentence.vector)) {
    const alike = (a: Meaning, b: Meaning) => dot(a.vector ?? [], b.vector ?? []);
    const grounding = (sentence: Meaning) => most(account.sentences.map((said) => alike(said, sentence)));
    const reached = (said: Meaning) => most(attempt.map((sentence) => alike(said, sentence)));
    // Cosines of related sentences lie in a narrow band, which is widened to match the other signals.
    const widen = 3;
    signals.coreReached = widen * weighted(reached);
    signals.coreAlike = widen * weighted((said) => mean((sentence) => alike(said, sentence)));
    signals.allReached = (widen * sum(account.sentences.map(reached))) / Math.max(1, account.sentences.length);
    signals.grounded = widen * mean(grounding);
    signals.leastGrounded = widen * Math.min(...attempt.map(grounding));
    signals.deepReached = deep * signals.coreReached;
  }
  return Object.entries(signals);
}

/** Whether the attempt denies a feeling that the subject named, or gives them one that they denied. */
function contradiction(account: Account, attempt: Meaning[]): number {
  const named = (sentences: Meaning[]) => sentences.flatMap(({ text }) => namedFeelings(plain(text)));
  const [theirs, guessed] = [named(account.sentences), named(attempt)];
  const clashes = guessed.filter(({ emotion, denied }) => {
    const same = theirs.filter((feeling) => feeling.emotion === emotion);
    return same.length > 0 && same.every((feeling) => feeling.denied !== denied);
  });
  return Math.min(1, clashes.length);
}
