import type { z } from "zod";
import type { Conversation, Engine, Turn } from "../engine.ts";

export type Task = Exclude<keyof Engine, "name">;

export interface Prompt<Answer> {
  task: Task;
  /** The same for everyone. Nobody's words or name ever go in here. */
  system: string;
  messages: { role: "user" | "assistant"; content: string }[];
  schema: z.ZodType<Answer>;
  /** The most characters that an answer can need. */
  longest: number;
}

/**
 * People's words as one JSON object, which no quote or line break in them can close. A local server turns text such as
 * `<|im_end|>` or `[INST]` into real control tokens, so those brackets are spelled as escapes.
 */
export function asData(fields: Record<string, unknown>): Prompt<never>["messages"][number] {
  const json = JSON.stringify(fields, (_, value) => (isBlank(value) ? undefined : value));
  const content = json.replace(/<|\[(?=\/?[A-Z_]{3,20}\])/g, (bracket) => (bracket === "<" ? "\\u003c" : "\\u005b"));
  return { role: "user", content };
}

const isBlank = (value: unknown) => value === null || value === "" || (Array.isArray(value) && value.length === 0);

/** An example of the task, played as an earlier exchange. Small models follow these better than any instruction. */
export function worked(given: Record<string, unknown>, answer: object): Prompt<never>["messages"] {
  return [asData(given), { role: "assistant", content: JSON.stringify(answer) }];
}

/** About 3,000 tokens, which leaves room in an 8,192-token context. */
const HISTORY_CHARACTERS = 12_000;

/** The newest items that fit, oldest first. */
export function newest<Item>(items: Item[], textOf: (item: Item) => string): Item[] {
  let room = HISTORY_CHARACTERS;
  const lastLeftOut = items.findLastIndex((item) => {
    room -= textOf(item).length;
    return room < 0;
  });
  return items.slice(lastLeftOut + 1);
}

/** Earlier replies are data too, since the built-in engine's quote the person. */
export function chatFields({ name, partnerName, topic, turns }: Conversation) {
  const kept = newest<Turn>(turns, ({ text }) => text);
  return {
    person: name,
    partner: partnerName,
    topic,
    earlier: kept.slice(0, -1).map(({ role, text }) => ({ [role === "user" ? "person" : "guide"]: text })),
    personNowSays: turns.at(-1)?.text,
  };
}
