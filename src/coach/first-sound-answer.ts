import type { Engine } from "./engine.ts";
import type { Engines } from "./engines.ts";

/**
 * Asks the model, if there is one, and then the built-in engine. Null when neither gives an answer that passes.
 * `faultIn` names what is wrong with an answer, in a label that holds nobody's words.
 */
export async function firstSoundAnswer<Answer>(
  engines: Engines,
  task: string,
  ask: (engine: Engine) => Promise<Answer>,
  faultIn: (answer: Answer, engine: Engine) => Promise<string | null>,
): Promise<{ answer: Answer; engine: Engine["name"] } | null> {
  for (const engine of engines.model ? [engines.model, engines.builtin] : [engines.builtin]) {
    let cause: string | null;
    try {
      const answer = await ask(engine);
      cause = await faultIn(answer, engine);
      if (cause === null) return { answer, engine: engine.name };
    } catch (error) {
      cause = causeOf(error);
    }
    engines.onFailure?.({ engine: engine.name, task, cause });
  }
  return null;
}

/** An error's message may quote someone's words, so only a label or the error's name is passed on. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  return typeof error.cause === "string" && /^[\w .:-]{1,40}$/.test(error.cause) ? error.cause : error.name;
}
