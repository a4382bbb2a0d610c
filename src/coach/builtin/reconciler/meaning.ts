import { embed } from "../encoder/index.ts";
import { plain, stem, wordsOf } from "./sentences.ts";
import { LAPSE_CUES, LAPSES, NEED_CUES, NEEDS, namedFeelings } from "./vocabulary.ts";
import { classify, type Features, type Heads, weightsFor } from "./weights.ts";

/** What a sentence of an attempt is doing. `deep` and `surface` are honest tries; `untroubled` says "you don't mind". */
export const STANCES = ["deep", "surface", "untroubled", ...LAPSES] as const;
export type Stance = (typeof STANCES)[number];

/** One sentence on the shared vocabulary. Each list holds chances, in the order of NEEDS, EMOTIONS and STANCES. */
export interface Meaning {
  text: string;
  vector: Float32Array | null;
  needs: number[];
  feelings: number[];
  stances: number[];
  /** The chance that a sentence of an account is the heart of the matter, rather than an event or an aside. */
  depth: number;
}

/** Puts a unit vector's small numbers on a par with the word features. */
const VECTOR_SCALE = 5;

export function featuresOf(text: string, vector: Float32Array | null): Features {
  const words = plain(text);
  const stems = wordsOf(text).map(stem);
  const pairs = stems.map((word, at) => `${stems[at - 1] ?? "^"} ${word}`);
  const cues = [
    ...NEEDS.filter((need) => NEED_CUES[need].test(words)),
    ...LAPSES.filter((lapse) => LAPSE_CUES[lapse].test(words)),
    ...namedFeelings(words).map(({ emotion, denied }) => (denied ? "denied" : emotion)),
  ];
  return [
    ["bias", 1],
    ["length", Math.min(stems.length, 24) / 12],
    ...[...new Set(cues)].map((name): Features[number] => [`cue:${name}`, 1.5]),
    ...[...new Set(stems)].map((word): Features[number] => [`:${word}`, 0.6]),
    ...[...new Set(pairs)].map((pair): Features[number] => [`:${pair}`, 0.45]),
    ...Array.from(vector ?? [], (value, at): Features[number] => [`#${at}`, value * VECTOR_SCALE]),
  ];
}

export function meaningOf(text: string, vector: Float32Array | null, heads: Heads): Meaning {
  const features = featuresOf(text, vector);
  return {
    text,
    vector,
    // The last label of each is "none of these".
    needs: classify(heads.needs, features).slice(0, -1),
    feelings: classify(heads.feelings, features).slice(0, -1),
    stances: classify(heads.stance, features),
    depth: classify(heads.depth, features)[0] ?? 0,
  };
}

export function stanceOf(meaning: Meaning, stance: Stance): number {
  return meaning.stances[STANCES.indexOf(stance)] ?? 0;
}

/** From the words alone, at once. */
export function skim(text: string): Meaning {
  return meaningOf(text, null, weightsFor("words"));
}

/** With the encoder when it is there, for all of the sentences or for none. */
export async function understand(sentences: string[]): Promise<Meaning[]> {
  const vectors = await embed(sentences);
  if (!vectors) return sentences.map(skim);
  return sentences.map((text, at) => meaningOf(text, vectors[at] ?? null, weightsFor("encoder")));
}
