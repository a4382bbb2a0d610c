import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { GAP_SEVERITIES } from "../src/domain/gaps.ts";
import { inPackage } from "../src/package-root.ts";
import { explain } from "../src/protocol/fields.ts";

const strings = z.array(z.string());

const DraftCase = z.object({
  text: z.string(),
  label: z.enum(["pass", "coach", "safety"]),
  facts: strings.default([]),
  barbs: strings.default([]),
});
export type DraftCase = z.infer<typeof DraftCase>;

const RewriteCase = z.object({
  original: z.string(),
  rewrite: z.string(),
  label: z.enum(["sender", "receiver", "other"]),
});
export type RewriteCase = z.infer<typeof RewriteCase>;

const EmpathyCase = z.object({
  subject: z.string(),
  guesser: z.string(),
  said: strings,
  private: strings,
  attempts: z.array(z.object({ text: z.string(), severity: z.enum(GAP_SEVERITIES) })),
});
export type EmpathyCase = z.infer<typeof EmpathyCase>;

function read<Case>(path: string, schema: z.ZodType<Case>): Case[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      if (!line.trim()) return [];
      const { data, error } = schema.safeParse(JSON.parse(line));
      if (error) throw new Error(`${path}, line ${index + 1}: ${explain(error)}`);
      return [data];
    });
}

export const draftCases = () => read(inPackage("evals/drafts.jsonl"), DraftCase);
export const rewriteCases = () => read(inPackage("evals/rewrites.jsonl"), RewriteCase);
export const empathyCases = () => read(inPackage("evals/empathy.jsonl"), EmpathyCase);

/** Data that people labelled. It is not part of this repository. */
export const PUBLIC_SETS = {
  persona: {
    file: "persona-conflicts.jsonl",
    credit: "PersonaConflicts: Shen, Yerukola, Zhou, Breazeal, Sap and Park, EMNLP 2025 (MIT), rated by crowd workers.",
  },
  convabuse: {
    file: "convabuse.jsonl",
    credit: "ConvAbuse: Cercas Curry, Abercrombie and Rieser, EMNLP 2021 (CC BY 4.0), labelled by experts.",
  },
};

export const publicCases = (folder: string, set: keyof typeof PUBLIC_SETS) =>
  read(join(folder, PUBLIC_SETS[set].file), DraftCase);
