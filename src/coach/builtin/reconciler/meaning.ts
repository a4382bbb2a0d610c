import { plain } from "./sentences.ts";
import { EMOTIONS, LAPSE_CUES, LAPSES, NEED_CUES, NEEDS, namedFeelings } from "./vocabulary.ts";

/** One sentence on the shared vocabulary. Each list follows the vocabulary's order and runs from 0 to 1. */
export interface Meaning {
  text: string;
  vector: Float32Array | null;
  needs: number[];
  feelings: number[];
  lapses: number[];
  /** How likely the sentence is to be the heart of the matter, rather than an event or an aside. */
  depth: number;
}

export function skim(text: string): Meaning {
  const words = plain(text);
  const named = namedFeelings(words).filter((feeling) => !feeling.denied);
  const needs = NEEDS.map((need) => (NEED_CUES[need].test(words) ? 0.7 : 0));
  return {
    text,
    vector: null,
    needs,
    feelings: EMOTIONS.map((emotion) => (named.some((feeling) => feeling.emotion === emotion) ? 0.8 : 0)),
    lapses: LAPSES.map((lapse) => (LAPSE_CUES[lapse].test(words) ? 0.8 : 0)),
    depth: 0.15 + (named.length > 0 ? 0.4 : 0) + Math.max(...needs) / 2,
  };
}

export async function understand(sentences: string[]): Promise<Meaning[]> {
  return sentences.map(skim);
}
