import type { Verdict } from "../../../domain/gaps.ts";
import type { Comparison } from "../../engine.ts";
import { understand } from "./meaning.ts";
import { line, rankNeeds } from "./points.ts";
import { sentencesOf, subjectWords } from "./sentences.ts";
import { NEEDS } from "./vocabulary.ts";
import { WORDING } from "./wording.ts";

export async function reconcile({ said, points = [], attempt }: Comparison): Promise<Verdict> {
  const [need = "heard"] = await rankNeeds([...points, ...said]);
  const guessed = await understand(sentencesOf(attempt));
  const theirs = new Set(subjectWords(said.join(" ")));
  const covered = guessed.some((m) => m.needs[NEEDS.indexOf(need)]);
  const related = covered || subjectWords(attempt).filter((word) => theirs.has(word)).length > 1;
  const missed = !related || guessed.some((m) => Math.max(...m.lapses) > 0.5);
  return {
    alignmentScore: missed ? 20 : covered ? 80 : 55,
    gapSeverity: missed ? "significant" : covered ? "minor" : "moderate",
    mostImportantGap: covered && !missed ? null : `It leaves out what you said about ${WORDING[need].about}.`,
    suggestedShareContent: missed ? `${line(WORDING[need].felt)} ${line(WORDING[need].asks)}` : null,
    suggestedShareReason: missed ? "Hearing this from you may help them see what matters most." : null,
    hint: "look-deeper",
  };
}
