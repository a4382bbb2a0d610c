import type { Prompt } from "./prompt.ts";
import { CONSTITUTION } from "./prompts/constitution.ts";
import { EXAMPLE_MATTERS } from "./prompts/rewrite-examples.ts";

const RUN = 8;

function runsIn(text: string): string[] {
  const words: string[] = text.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.slice(RUN - 1).map((_, start) => words.slice(start, start + RUN).join(" "));
}

/**
 * Whether an answer is taken from the prompt: a model that was talked into repeating its instructions, or a weak one
 * that tells a person the example's story as their own. A rewrite may follow an example's wording, but not its matter.
 */
export function recites<Answer>(answer: string, { task, messages }: Prompt<Answer>): boolean {
  const given = messages.at(-1)?.content ?? "";
  const isBorrowed = (matter: string) =>
    new RegExp(`\\b${matter}\\b`, "i").test(answer) && !given.toLowerCase().includes(matter.toLowerCase());
  if (task === "rewrite" && EXAMPLE_MATTERS.some(isBorrowed)) return true;

  const examples = messages
    .filter(({ role }) => role === "assistant" && task !== "rewrite")
    .flatMap(({ content }) => Object.values(JSON.parse(content)).map(String));
  const ours = new Set([...Object.values(CONSTITUTION).map(({ text }) => text), ...examples].flatMap(runsIn));
  const theirs = new Set(runsIn(given));
  return runsIn(answer).some((run) => ours.has(run) && !theirs.has(run));
}
