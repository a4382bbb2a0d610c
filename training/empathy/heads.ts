import { featuresOf, STANCES, type Stance } from "../../src/coach/builtin/reconciler/meaning.ts";
import { plain, sentencesOf } from "../../src/coach/builtin/reconciler/sentences.ts";
import { EMOTIONS, LAPSES, NEEDS, namedFeelings } from "../../src/coach/builtin/reconciler/vocabulary.ts";
import type { Heads } from "../../src/coach/builtin/reconciler/weights.ts";
import { WORDING } from "../../src/coach/builtin/reconciler/wording.ts";
import { type Example, fit } from "./fit.ts";
import { type AttemptKind, readSentences, type Situation } from "./situations.ts";

export type Vectors = (text: string) => Float32Array | null;

const STANCE_OF: Record<AttemptKind, Stance> = {
  none: "deep",
  minor: "deep",
  misread: "deep",
  moderate: "surface",
  reversed: "untroubled",
  blame: "blame",
  defence: "defence",
  boilerplate: "boilerplate",
};

/** The labelled sentences, and the lines that Halfway offers, since people confirm those as their points. */
export function vocabularySentences(): { label: string; text: string }[] {
  const offered = NEEDS.flatMap((label) =>
    [...WORDING[label].felt, ...WORDING[label].asks].map((line) => ({
      label,
      text: line.replace("{child}", "our child"),
    })),
  );
  return [...readSentences(), ...offered];
}

/** Trains the four classifiers that read one sentence. */
export function fitHeads(situations: Situation[], vectorOf: Vectors): Heads {
  const labels = {
    needs: [...NEEDS, "none"],
    feelings: [...EMOTIONS, "none"],
    stance: [...STANCES],
    depth: ["core", "rest"],
  };
  const examples: Record<keyof Heads, Example[]> = { needs: [], feelings: [], stance: [], depth: [] };
  const add = (head: keyof Heads, text: string, name: string, weight: number) => {
    const label = labels[head].findIndex((known) => known === name);
    if (label >= 0) examples[head].push({ features: featuresOf(text, vectorOf(text)), label, weight });
  };
  const addFeeling = (text: string, otherwise: string, weight: number) => {
    const named = namedFeelings(plain(text)).find((feeling) => !feeling.denied);
    add("feelings", text, named?.emotion ?? otherwise, named ? 1 : weight);
  };

  for (const { label, text } of vocabularySentences()) {
    add("needs", text, label, 1);
    add("feelings", text, label, 1);
    if (LAPSES.some((lapse) => lapse === label)) add("stance", text, label, 1);
    else if (label === "content") add("stance", text, "untroubled", 1);
    else if (label === "open" || (text.startsWith("You") && label !== "angry" && label !== "time"))
      add("stance", text, "deep", 1);
    else if (NEEDS.some((need) => need === label) && label !== "time") add("depth", text, "core", 0.4);
    if (label === "boilerplate") add("needs", text, "none", 1);
  }
  for (const { need, emotion, sentences, attempts } of situations) {
    for (const { text, core } of sentences) {
      add("depth", text, core ? "core" : "rest", 1);
      add("needs", text, need, core ? 0.6 : 0.15);
      if (!core) add("needs", text, "none", 0.2);
      addFeeling(text, core ? emotion : "none", 0.3);
    }
    for (const { kind, text: attempt } of attempts) {
      for (const text of sentencesOf(attempt)) {
        add("stance", text, STANCE_OF[kind], kind === "none" || kind === "misread" ? 0.5 : 1);
        if (kind === "none" || kind === "minor") add("needs", text, need, kind === "none" ? 0.7 : 1);
        if (kind === "moderate" || kind === "boilerplate") add("needs", text, "none", 0.6);
        addFeeling(text, kind === "minor" ? emotion : "none", 0.3);
      }
    }
  }
  const head = (name: keyof Heads, decay: number) => fit(examples[name], labels[name].length, { decay, epochs: 14 });
  return {
    needs: head("needs", 3),
    feelings: head("feelings", 4),
    stance: head("stance", 4),
    depth: head("depth", 10),
  };
}
