import { type Account, rankedNeeds, readAccount } from "./account.ts";
import { asSentence, plain, tidy, wordsOf } from "./sentences.ts";
import { closestLines, linesFor } from "./share.ts";
import { LAPSE_CUES, NEEDS, type Need } from "./vocabulary.ts";

/** What is offered to someone who has said too little to tell. */
const GENERAL: Need[] = ["heard", "peace"];

function mainNeeds(account: Account): Need[] {
  const ranked = rankedNeeds(account.needs);
  const top = ranked[0]?.weight ?? 0;
  if (wordsOf(account.sentences.map(({ text }) => text).join(" ")).length < 5) return GENERAL;
  return ranked
    .slice(0, 4)
    .filter(({ weight }, at) => at < 2 || weight > top * (at === 2 ? 0.35 : 0.6))
    .map(({ need }) => need);
}

const STANDS_ALONE =
  /^(?:i (?:just |really |still )?(?:feel|miss|worry|need|want|dread|hate that)|(?:im|i am) (?:so |just |really )?(?:scared|afraid|terrified|worried|frightened|lonely|exhausted|losing))\b/;

/** The two to four things that seem to matter most, for the person to confirm or edit. Only they see these. */
export async function findPoints(said: string[]): Promise<string[]> {
  const account = await readAccount(said);
  const own = account.sentences
    .filter(({ text }) => STANDS_ALONE.test(plain(text)) && !LAPSE_CUES.blame.test(plain(text)))
    .filter(({ text }) => wordsOf(text).length >= 5 && wordsOf(text).length <= 24)
    .sort((a, b) => b.weight - a.weight);
  const points = new Set<string>();
  for (const need of mainNeeds(account)) {
    const theirs = own.find(({ needs }) => needs[NEEDS.indexOf(need)] === Math.max(...needs));
    points.add(asSentence(theirs ? tidy(theirs.text) : ((await closestLines(account, need))[0] ?? "")));
  }
  // What they said outright is never left off for want of a label.
  const [deepest] = own;
  if (deepest && points.size < 4) points.add(asSentence(tidy(deepest.text)));
  return [...points];
}

/** Two to four needs that could be shared as they stand: fixed lines, chosen by what the person said and confirmed. */
export async function findNeeds(said: string[], points: string[]): Promise<string[]> {
  const account = await readAccount(said, points);
  return mainNeeds(account).map((need) => asSentence(linesFor(account, need, "asks")[0] ?? ""));
}
