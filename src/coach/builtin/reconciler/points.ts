import { understand } from "./meaning.ts";
import { asSentence, sentencesOf } from "./sentences.ts";
import { NEEDS, type Need } from "./vocabulary.ts";
import { WORDING } from "./wording.ts";

export async function rankNeeds(texts: string[]): Promise<Need[]> {
  const meanings = await understand(texts.flatMap(sentencesOf));
  const weight = (need: Need) =>
    meanings.reduce((sum, m) => sum + m.depth * (m.needs[NEEDS.indexOf(need)] ?? 0), need === "heard" ? 0.01 : 0);
  return NEEDS.toSorted((a, b) => weight(b) - weight(a));
}

export function line(lines: string[]): string {
  return asSentence((lines[0] ?? "").replace("{child}", "our child"));
}

export async function findPoints(said: string[]): Promise<string[]> {
  return (await rankNeeds(said)).slice(0, 2).map((need) => line(WORDING[need].felt));
}

export async function findNeeds(said: string[], points: string[]): Promise<string[]> {
  return (await rankNeeds([...points, ...said])).slice(0, 2).map((need) => line(WORDING[need].asks));
}
