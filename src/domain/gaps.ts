export const GAP_SEVERITIES = ["none", "minor", "moderate", "significant"] as const;
export type GapSeverity = (typeof GAP_SEVERITIES)[number];

export const ACTION_FOR_GAP = {
  none: "PROCEED",
  minor: "PROCEED",
  moderate: "OFFER_OPTIONAL",
  significant: "OFFER_SHARING",
} as const;
export type RecommendedAction = (typeof ACTION_FOR_GAP)[GapSeverity];

/** The guesser reads these, so they advise on method and can never carry a topic. */
export const REFINEMENT_HINTS = {
  "name-feeling": "Try naming how they might feel, as well as what happened.",
  "look-deeper": "Ask yourself why this matters so much to them, and what they might need.",
  "their-side": "Stay on their side of it for now. Your own view has its turn.",
  "be-specific": "Picture one real moment, and describe what it was like for them.",
  "look-again": "Hold your first guess lightly. What else could this be like for them?",
} as const;
export type HintKey = keyof typeof REFINEMENT_HINTS;

export interface Verdict {
  alignmentScore: number;
  gapSeverity: GapSeverity;
  mostImportantGap: string | null;
  suggestedShareContent: string | null;
  suggestedShareReason: string | null;
  hint: HintKey;
}
