import type { Prompt } from "./prompt.ts";
import { CONSTITUTION } from "./prompts/constitution.ts";

const RUN = 8;

function runsIn(text: string): string[] {
  const words: string[] = text.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.slice(RUN - 1).map((_, start) => words.slice(start, start + RUN).join(" "));
}

/**
 * Whether an answer is taken from the prompt: a model that was talked into repeating its instructions, or a weak one
 * that tells a person the example's story as their own. A rewrite may follow an example, since its facts are checked.
 */
export function recites<Answer>(answer: string, { task, messages }: Prompt<Answer>): boolean {
  const examples = messages
    .filter(({ role }) => role === "assistant" && task !== "rewrite")
    .flatMap(({ content }) => Object.values(JSON.parse(content)).map(String));
  const ours = new Set([...Object.values(CONSTITUTION).map(({ text }) => text), ...examples].flatMap(runsIn));
  const theirs = new Set(runsIn(messages.at(-1)?.content ?? ""));
  return runsIn(answer).some((run) => ours.has(run) && !theirs.has(run));
}
