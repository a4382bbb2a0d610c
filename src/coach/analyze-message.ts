import type { Analysis } from "./analysis.ts";
import { readDraft } from "./builtin/reading/index.ts";
import type { Draft } from "./engine.ts";
import type { Engines } from "./engines.ts";
import { subjectOf } from "./subject.ts";

export async function analyzeMessage(draft: Draft, engines: Engines): Promise<Analysis> {
  const reading = await readDraft(draft.text, { swearingIsFine: draft.preferences?.swearingIsFine ?? false });
  const proposal = reading.action === "INTERVENE" ? await engines.builtin.rewrite(draft, reading) : null;
  return {
    action: reading.action,
    kind: reading.kind,
    note: proposal ? "This wording is likely to get a defence instead of an answer." : null,
    rewrites: proposal?.rewrites.map((text) => ({ text, source: "builtin" })) ?? [],
    marks: reading.barbs.map(({ start, end }) => ({ start, end })),
    asks: [],
    subject: subjectOf(draft.text),
    rejections: [],
  };
}
