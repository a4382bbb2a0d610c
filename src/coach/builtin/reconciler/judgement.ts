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

/** From these merits, a gap that is not significant is minor, and then none. */
const [MINOR, NONE] = [0.36, 0.7];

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
  const honest = stance.deep + stance.surface;
  const miss = isUnrelated(signals) ? 0.92 : chance("misread") + chance("reversed");
  // On words alone the comparison is rough, so the stance counts twice.
  const trust = attempt[0]?.vector ? honest : honest ** 2;
  // The chance of either a lapse or a miss, and the expected severity, from 0 for significant to 1 for none.
  const doubt = 1 - trust * (1 - miss);
  const merit = honest * (chance("none") + (2 * chance("minor") + chance("moderate")) / 3);

  const [gapSeverity, within]: [GapSeverity, number] =
    doubt >= weights.threshold
      ? ["significant", (1 - doubt) / (1 - weights.threshold)]
      : merit < MINOR
        ? ["moderate", merit / MINOR]
        : merit < NONE
          ? ["minor", (merit - MINOR) / (NONE - MINOR)]
          : ["none", (merit - NONE) / (1 - NONE)];
  const [lowest, highest] = BANDS[gapSeverity];

  const namesFeeling = attempt.some((sentence) => sum(sentence.feelings) > 0.5);
  const hints: [HintKey, number][] = [
    ["their-side", stance.blame + stance.defence],
    ["be-specific", stance.boilerplate],
    ["look-again", stance.untroubled + honest * miss],
    [namesFeeling ? "look-deeper" : "name-feeling", gapSeverity === "significant" ? 0 : 1],
  ];
  const [hint] = hints.reduce((best, next) => (next[1] > best[1] ? next : best));
  return { alignmentScore: Math.round(lowest + within * (highest - lowest)), gapSeverity, hint };
}
