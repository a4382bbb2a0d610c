// Trains the reconciler and writes models/empathy.json: npm run train:empathy
import { writeFileSync } from "node:fs";
import { embed, startEncoder, stopEncoder } from "../../src/coach/builtin/encoder/index.ts";
import { type Account, accountOf, rankedNeeds } from "../../src/coach/builtin/reconciler/account.ts";
import { judge } from "../../src/coach/builtin/reconciler/judgement.ts";
import { type Meaning, meaningOf } from "../../src/coach/builtin/reconciler/meaning.ts";
import { sentencesOf } from "../../src/coach/builtin/reconciler/sentences.ts";
import { OUTCOMES, type Outcome, signalsOf } from "../../src/coach/builtin/reconciler/signals.ts";
import type { Head, Weights } from "../../src/coach/builtin/reconciler/weights.ts";
import { inPackage } from "../../src/package-root.ts";
import { fit } from "./fit.ts";
import { fitHeads, type Vectors, vocabularySentences } from "./heads.ts";
import { type AttemptKind, readSituations, type Situation } from "./situations.ts";

const FOLDS = 5;
/** The share of good attempts that may be marked significant, in cross-validation. */
const FALSE_ALARMS = 0.05;

const OUTCOME_OF: Record<AttemptKind, Outcome> = {
  none: "none",
  minor: "minor",
  moderate: "moderate",
  misread: "misread",
  reversed: "lapse",
  blame: "lapse",
  defence: "lapse",
  boilerplate: "empty",
};

interface Case {
  situation: Situation;
  fold: number;
  account: Account;
  attempt: Meaning[];
  outcome: Outcome;
  /** Put together from written attempts. These are trained on, and left out of the figures. */
  spliced: boolean;
}

/** Each situation is read by heads that never saw it, so that the outcome is fitted to realistic mistakes. */
function casesFrom(situations: Situation[], vectorOf: Vectors): Case[] {
  return Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const held = situations.filter((_, at) => at % FOLDS === fold);
    const heads = fitHeads(
      situations.filter((situation) => !held.includes(situation)),
      vectorOf,
    );
    const read = (text: string) => sentencesOf(text).map((sentence) => meaningOf(sentence, vectorOf(sentence), heads));
    return held.flatMap((situation, at) => {
      const account = accountOf(situation.said, situation.said.flatMap(read), []);
      const as = (outcome: Outcome, attempt: Meaning[], spliced = true) => ({
        situation,
        fold,
        account,
        attempt,
        outcome,
        spliced,
      });
      const written = (from: Situation | undefined, ...kinds: AttemptKind[]) =>
        read(from?.attempts.find(({ kind }) => kinds.includes(kind))?.text ?? "");
      const other = [...held.slice(at + 1), ...held].find(({ need }) => need !== situation.need);
      const [minor, lapse, empty] = [
        written(situation, "minor"),
        written(situation, "blame", "defence"),
        written(situation, "boilerplate"),
      ];
      return [
        ...situation.attempts.map(({ kind, text }) => as(OUTCOME_OF[kind], read(text), false)),
        as("misread", written(other, at % 3 === 0 ? "moderate" : "none")),
        as("none", [...minor, ...written(situation, "moderate")]),
        ...(lapse.length > 0
          ? [as("lapse", [...written(situation, at % 2 ? "moderate" : "minor").slice(0, 1), ...lapse])]
          : []),
        ...(empty.length > 0 ? [as("minor", [...empty.slice(0, 1), ...minor])] : []),
      ];
    });
  });
}

function fitOutcome(cases: Case[]): Head {
  const examples = cases.map(({ account, attempt, outcome, spliced }) => ({
    features: signalsOf(account, attempt),
    label: OUTCOMES.indexOf(outcome),
    weight: spliced ? 0.5 : 1,
  }));
  return fit(examples, OUTCOMES.length, { decay: 0.4, epochs: 150 });
}

function train(situations: Situation[], vectorOf: Vectors): Weights {
  const cases = casesFrom(situations, vectorOf);
  const heads = fitHeads(situations, vectorOf);
  const outcomes = Array.from({ length: FOLDS }, (_, fold) => fitOutcome(cases.filter((row) => row.fold !== fold)));
  const judged = (threshold: number) =>
    cases
      .filter((row) => !row.spliced)
      .map((row) => ({
        ...row,
        ...judge(row.account, row.attempt, { ...heads, outcome: outcomes[row.fold] ?? {}, threshold }),
        rank: Math.min(OUTCOMES.indexOf(row.outcome), 3),
      }));
  const doubts = judged(0.5)
    .filter((row) => row.rank < 2)
    .map((row) => row.doubt)
    .sort((a, b) => b - a);
  const threshold = Math.min(0.6, Math.max(0.4, Number(doubts[Math.floor(doubts.length * FALSE_ALARMS)]?.toFixed(2))));

  const rows = judged(threshold);
  const percent = (hits: boolean[]) => `${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}%`;
  const flagged = (wanted: (row: (typeof rows)[number]) => boolean) =>
    percent(rows.filter(wanted).map((row) => row.gapSeverity === "significant"));
  const pairs = rows.flatMap((a) =>
    rows.filter((b) => a.situation === b.situation && a.rank < b.rank).map((b) => a.alignmentScore > b.alignmentScore),
  );
  console.table({
    "significant gaps found": flagged((row) => row.rank === 3),
    "  of misreadings": flagged((row) => row.outcome === "misread"),
    "moderate marked significant": flagged((row) => row.rank === 2),
    "none or minor marked significant": flagged((row) => row.rank < 2),
    "pairs in the right order": percent(pairs),
    "deepest need named first": percent(
      rows.filter((row) => row.rank === 0).map((row) => rankedNeeds(row.account.needs)[0]?.need === row.situation.need),
    ),
    threshold,
  });
  return { ...heads, outcome: fitOutcome(cases), threshold };
}

const situations = readSituations();
const texts = [
  ...new Set([
    ...vocabularySentences().map(({ text }) => text),
    ...situations.flatMap(({ said, sentences, attempts }) => [
      ...sentences.map(({ text }) => text),
      ...[...said, ...attempts.map(({ text }) => text)].flatMap(sentencesOf),
    ]),
  ]),
];
const { reason } = await startEncoder();
const vectors = await embed(texts);
await stopEncoder();
if (!vectors) throw new Error(`Training needs the encoder: ${reason ?? "it is switched off"}`);
const byText = new Map(texts.map((text, at) => [text, vectors[at]]));

console.log(`${situations.length} situations, ${FOLDS}-fold cross-validation. Words alone, then with the encoder:`);
const words = train(situations, () => null);
const encoder = train(situations, (text) => byText.get(text) ?? null);
writeFileSync(inPackage("models/empathy.json"), `${JSON.stringify({ words, encoder })}\n`);
