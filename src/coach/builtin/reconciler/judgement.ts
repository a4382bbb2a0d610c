import type { GapSeverity, HintKey } from "../../../domain/gaps.ts";
import type { Account } from "./account.ts";
import { type Meaning, stanceOf } from "./meaning.ts";
import { OUTCOMES, type Outcome, signalsOf } from "./signals.ts";
import { classify, sum, type Weights } from "./weights.ts";

export interface Judgement {
  alignmentScore: number;
  gapSeverity: GapSeverity;
  hint: HintKey;
  /** The chance of a significant gap. */
  doubt: number;
}

/** Each severity has its own band of scores, so that the two never disagree. */
const BANDS: Record<GapSeverity, [number, number]> = {
  significant: [5, 39],
  moderate: [40, 64],
  minor: [65, 84],
  none: [85, 97],
};

export function judge(account: Account, attempt: Meaning[], weights: Weights): Judgement {
  if (attempt.length === 0) return { alignmentScore: 0, gapSeverity: "significant", hint: "be-specific", doubt: 1 };
  const chances = classify(weights.outcome, signalsOf(account, attempt));
  const chance = (outcome: Outcome) => chances[OUTCOMES.indexOf(outcome)] ?? 0;
  const doubt = chance("misread") + chance("lapse") + chance("empty");
  const merit = chance("none") + 0.75 * chance("minor") + 0.35 * chance("moderate");

  const [gapSeverity, within]: [GapSeverity, number] =
    doubt >= weights.threshold
      ? ["significant", (1 - doubt) / (1 - weights.threshold)]
      : merit < 0.55
        ? ["moderate", merit / 0.55]
        : merit < 0.82
          ? ["minor", (merit - 0.55) / 0.27]
          : ["none", (merit - 0.82) / 0.18];
  const [lowest, highest] = BANDS[gapSeverity];

  const namesFeeling = attempt.some((sentence) => sum(sentence.feelings) > 0.5 || stanceOf(sentence, "deep") > 0.8);
  const hints: [HintKey, number][] = [
    ["their-side", chance("lapse")],
    ["be-specific", chance("empty")],
    ["look-again", chance("misread")],
    [namesFeeling ? "look-deeper" : "name-feeling", gapSeverity === "significant" ? 0 : 1],
  ];
  const [hint] = hints.reduce((best, next) => (next[1] > best[1] ? next : best));
  return { alignmentScore: Math.round(lowest + within * (highest - lowest)), gapSeverity, hint, doubt };
}
