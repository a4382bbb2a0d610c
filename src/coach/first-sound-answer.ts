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
      // An error's message may quote the prompt.
      cause = error instanceof Error && /^(?:Timeout|Abort)Error$/.test(error.name) ? "timeout" : "error";
    }
    engines.onFailure?.({ engine: engine.name, task, cause });
  }
  return null;
}
