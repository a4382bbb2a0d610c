import { type Meaning, skim, stanceOf, understand } from "./meaning.ts";
import { sentencesOf } from "./sentences.ts";
import { EMOTIONS, NEEDS, type Need } from "./vocabulary.ts";
import { normalised } from "./weights.ts";

/** One person's side: each sentence with its share of what matters, and the needs and feelings that they add up to. */
export interface Account {
  said: string[];
  sentences: (Meaning & { weight: number; confirmed: boolean })[];
  needs: number[];
  feelings: number[];
}

const MOST_SENTENCES = 40;
/** The share of the weight that goes to the points that the person confirmed. */
const CONFIRMED_WEIGHT = 0.7;

/** The sentences worth the encoder's time: all of a usual text, and the most telling of a very long one. */
export function sentencesToRead(texts: string[], of: "account" | "attempt" = "account"): string[] {
  const sentences = [...new Set(texts.flatMap(sentencesOf))];
  if (sentences.length <= MOST_SENTENCES) return sentences;
  const telling = (meaning: Meaning) =>
    of === "account" ? meaning.depth : Math.max(stanceOf(meaning, "deep"), 2 * stanceOf(meaning, "blame"));
  const ranked = sentences.map(skim).sort((a, b) => telling(b) - telling(a));
  return ranked.slice(0, MOST_SENTENCES).map((meaning) => meaning.text);
}

export async function readAccount(said: string[], points: string[] = []): Promise<Account> {
  const confirmed = sentencesToRead(points);
  const meanings = await understand([...confirmed, ...sentencesToRead(said)]);
  return accountOf(said, meanings.slice(confirmed.length), meanings.slice(0, confirmed.length));
}

/** Without the encoder, for a chat that must answer at once. */
export function skimAccount(said: string[]): Account {
  return accountOf(said, sentencesToRead(said).map(skim), []);
}

export function accountOf(said: string[], told: Meaning[], points: Meaning[]): Account {
  const forPoints = points.length === 0 ? 0 : told.length === 0 ? 1 : CONFIRMED_WEIGHT;
  const shares = normalised(told.map((meaning) => meaning.depth ** 2));
  // Points are listed with the most important first.
  const ranks = normalised(points.map((_, at) => 1 / (at + 1)));
  const sentences = [
    ...points.map((meaning, at) => ({ ...meaning, weight: forPoints * (ranks[at] ?? 0), confirmed: true })),
    ...told.map((meaning, at) => ({ ...meaning, weight: (1 - forPoints) * (shares[at] ?? 0), confirmed: false })),
  ];
  const total = (list: "needs" | "feelings", at: number) =>
    sentences.reduce((sum, sentence) => sum + sentence.weight * (sentence[list][at] ?? 0), 0);
  return {
    said,
    sentences,
    needs: normalised(NEEDS.map((_, at) => total("needs", at))),
    feelings: normalised(EMOTIONS.map((_, at) => total("feelings", at))),
  };
}

/** The account's needs, the weightiest first. */
export function rankedNeeds(weights: number[]): { need: Need; weight: number }[] {
  return NEEDS.map((need, at) => ({ need, weight: weights[at] ?? 0 })).sort((a, b) => b.weight - a.weight);
}
