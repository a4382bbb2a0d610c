import type { Engine, Reading } from "../../engine.ts";

/** What is left of a message without its barbs, or null if nothing practical is. */
export function practicalContent(text: string, reading: Reading): string | null {
  const kept = reading.keeps.map(({ start, end }) => text.slice(start, end).replace(/[\s.,;!]$/, ""));
  return kept.length > 0 ? `${kept.join(". ")}.` : null;
}

export const rewrite: Engine["rewrite"] = async (draft, reading) => {
  const content = practicalContent(draft.text, reading) ?? "Can we find a time to talk?";
  const rewrites = [
    `I need us to sort this out. ${content}`,
    `I'm feeling ${draft.feeling ?? "frustrated"}. ${content}`,
  ];
  return { action: "INTERVENE", note: null, rewrites };
};
