import { readFileSync } from "node:fs";
import { inPackage } from "../../../package-root.ts";

export type Features = [name: string, value: number][];

/** A linear classifier: for each feature, a weight per label, in hundredths. */
export type Head = Record<string, number[]>;

export interface Heads {
  needs: Head;
  feelings: Head;
  stance: Head;
  depth: Head;
}

export interface Weights extends Heads {
  /** From the signals of a comparison to its outcome. */
  outcome: Head;
  /** A gap is significant from this chance upwards. */
  threshold: number;
}

/** `words` is used when the encoder is not there. */
export type Mode = "words" | "encoder";

let shipped: Record<Mode, Weights> | undefined;

/** What training/empathy/train.ts wrote. */
export function weightsFor(mode: Mode): Weights {
  shipped ??= JSON.parse(readFileSync(inPackage("models/empathy.json"), "utf8")) as Record<Mode, Weights>;
  return shipped[mode];
}

/** The chance of each label. */
export function classify(head: Head, features: Features): number[] {
  const scores = (head.bias ?? []).map(() => 0);
  for (const [name, value] of features) {
    head[name]?.forEach((weight, label) => {
      scores[label] = (scores[label] ?? 0) + (weight * value) / 100;
    });
  }
  const top = Math.max(...scores);
  return normalised(scores.map((score) => Math.exp(score - top)));
}

export function normalised(values: number[]): number[] {
  const total = sum(values);
  return values.map((value) => (total > 0 ? value / total : 0));
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}
