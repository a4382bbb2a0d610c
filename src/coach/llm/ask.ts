import { Output, streamText } from "ai";
import { ModelError } from "./faults.ts";
import type { Prompt } from "./prompt.ts";
import { providerOptionsFor } from "./provider.ts";
import { asModelError } from "./provider-errors.ts";
import { recites } from "./recital.ts";
import type { ModelSettings } from "./settings.ts";

// The SDK prints its warnings, which would land in the middle of a command's JSON Lines.
globalThis.AI_SDK_LOG_WARNINGS ??= false;

/** Leaves a model room to think first. The answer itself is cut off at the prompt's `longest`. */
const MOST_OUTPUT_TOKENS = 4096;

export type Reply<Answer> = ({ answer: Answer; error: null } | { error: ModelError }) & {
  /** Null if the provider did not say. */
  tokens: number | null;
};

/** One request, never retried: the built-in engine answers sooner than a second try would. Never rejects. */
export async function ask<Answer>(settings: ModelSettings, prompt: Prompt<Answer>): Promise<Reply<Answer>> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), settings.timeoutMs);
  let tokens: number | null = null;
  try {
    const { text, finishReason, usage } = await listenTo(settings, prompt, request.signal);
    tokens = (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0) || null;
    if (finishReason === "content-filter") throw new ModelError("refusal");
    if (finishReason === "length") throw new ModelError("answer-too-long");
    if (finishReason !== "stop") throw new ModelError("cut-stream");
    return { answer: parse(text, prompt), error: null, tokens };
  } catch (thrown) {
    const error = request.signal.aborted ? new ModelError("timeout") : asModelError(thrown);
    const wasTurnedAway = error.cause === "unreachable" || (error.status ?? 0) >= 300;
    return { error, tokens: wasTurnedAway ? 0 : tokens };
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

/** Nothing streams to a person. Streaming here lets a model that rambles be hung up on. */
async function listenTo<Answer>(settings: ModelSettings, prompt: Prompt<Answer>, abortSignal: AbortSignal) {
  const { fullStream } = streamText({
    ...providerOptionsFor(settings),
    system: prompt.system,
    messages: prompt.messages,
    // The schema is sent, but the answer is read as text: the SDK holds back whatever does not extend a JSON value.
    output: { ...Output.text(), responseFormat: Output.object({ schema: prompt.schema }).responseFormat },
    maxOutputTokens: MOST_OUTPUT_TOKENS,
    maxRetries: 0,
    abortSignal,
    // The default prints the error, prompt and all. It also arrives in the stream.
    onError: () => {},
  });
  let text = "";
  for await (const part of fullStream) {
    if (part.type === "error") throw part.error;
    if (part.type === "finish") return { text, finishReason: part.finishReason, usage: part.totalUsage };
    if (part.type === "text-delta") text += part.text;
    if (text.length > prompt.longest) throw new ModelError("answer-too-long");
  }
  throw new ModelError("cut-stream");
}

function parse<Answer>(text: string, prompt: Prompt<Answer>): Answer {
  if (recites(text, prompt)) throw new ModelError("recited-prompt");
  try {
    // A server that ignores the schema tends to wrap the object in a code fence.
    const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
    return prompt.schema.parse(JSON.parse(json, (_, value) => (typeof value === "string" ? storable(value) : value)));
  } catch {
    throw new ModelError("bad-json");
  }
}

/** The database refuses a NUL and half of a surrogate pair, and JSON can spell both. */
const storable = (text: string) => text.replaceAll("\0", "").toWellFormed().trim();
