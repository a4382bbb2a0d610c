import type { GapSeverity, HintKey } from "../../../domain/gaps.ts";
import type { Account } from "./account.ts";
import type { Meaning } from "./meaning.ts";
import { isUnrelated, OUTCOMES, type Outcome, signalsOf } from "./signals.ts";
import type { Stance } from "./stance.ts";
import { classify, sum, type Weights } from "./weights.ts";

export interface Judgement {
  alignmentScore: number;
  gapSeverity: GapSeverity;
  hint: HintKey;
}

/** From this chance of blame, self-defence, boilerplate or "you don't mind", a gap is significant. */
const LAPSE_THRESHOLD = 0.52;

/** Each severity has its own band of scores, so that the two never disagree. */
const BANDS: Record<GapSeverity, [number, number]> = {
  significant: [5, 39],
  moderate: [40, 64],
  minor: [65, 84],
  none: [85, 97],
};

/** The stance says whether this is an honest try at all. If it is, the comparison says how near it comes. */
export function judge(account: Account, attempt: Meaning[], stance: Stance, weights: Weights): Judgement {
  if (attempt.length === 0) return { alignmentScore: 0, gapSeverity: "significant", hint: "be-specific" };
  // With nothing to compare against, only the stance can count against an attempt.
  const signals = account.sentences.length > 0 ? signalsOf(account, attempt, stance) : [];
  const chances =
    signals.length > 0 ? classify(weights.outcome, signals) : OUTCOMES.map((outcome) => Number(outcome === "moderate"));
  const chance = (outcome: Outcome) => chances[OUTCOMES.indexOf(outcome)] ?? 0;
  const lapse = (1 - stance.deep - stance.surface) / LAPSE_THRESHOLD;
  const miss = Math.max((chance("misread") + chance("reversed")) / weights.threshold, isUnrelated(signals) ? 1.1 : 0);
  // Either is enough alone, and two near misses add up.
  const doubt = Math.cbrt(lapse ** 3 + miss ** 3);
  const merit = (chance("none") + 0.85 * chance("minor") + 0.3 * chance("moderate")) * (1 - lapse / 4);

  const [gapSeverity, within]: [GapSeverity, number] =
    doubt >= 1
      ? ["significant", Math.max(0, 2 - doubt)]
      : merit < 0.45
        ? ["moderate", merit / 0.45]
        : merit < 0.75
          ? ["minor", (merit - 0.45) / 0.3]
          : ["none", (merit - 0.75) / 0.25];
  const [lowest, highest] = BANDS[gapSeverity];

  const namesFeeling = attempt.some((sentence) => sum(sentence.feelings) > 0.5);
  const hints: [HintKey, number][] = [
    ["their-side", stance.blame + stance.defence],
    ["be-specific", stance.boilerplate],
    ["look-again", stance.untroubled + (stance.deep + stance.surface) * miss * LAPSE_THRESHOLD],
    [namesFeeling ? "look-deeper" : "name-feeling", gapSeverity === "significant" ? 0 : 1],
  ];
  const [hint] = hints.reduce((best, next) => (next[1] > best[1] ? next : best));
  return { alignmentScore: Math.round(lowest + within * (highest - lowest)), gapSeverity, hint };
}
