import type { Draft } from "../../engine.ts";
import { readDraft } from "../reading/index.ts";

/** The engine and the checks read the same rewrites. Verdicts last only as long as the request's own draft object. */
const verdicts = new WeakMap<Draft, Map<string, boolean>>();

/** Whether `text` would go straight through if the sender of `draft` typed it. */
export async function wouldSend(text: string, draft: Draft): Promise<boolean> {
  const known = verdicts.get(draft) ?? new Map<string, boolean>();
  verdicts.set(draft, known);
  const options = { swearingIsFine: draft.preferences?.swearingIsFine ?? false };
  const verdict = known.get(text) ?? (await readDraft(text, options)).action === "SEND";
  known.set(text, verdict);
  return verdict;
}
