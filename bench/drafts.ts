import { readFileSync } from "node:fs";

const rows: { text: string; label: string }[] = readFileSync("evals/drafts.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const labelled = (wanted: string) => rows.filter(({ label }) => label === wanted).map(({ text }) => text);

/** Real lengths matter, since the encoder's time grows with the text. */
export const INNOCENT = labelled("pass");
export const HOSTILE = labelled("coach");

export const nth = (texts: string[], n: number) => texts[n % texts.length] ?? "";
