import { embed } from "./builtin/encoder/index.ts";
import { anyOf } from "./builtin/rewrites/wording.ts";

/** Matters that two people make agreements about, each in the several ways that they get said. */
const MATTERS = [
  "late, lateness, on time, punctual\\w*, running behind, delay\\w*, kept \\w+ waiting",
  "bed.?times?, (?:in|to) bed, lights out, up (?:till|until), asleep by",
  "screens?, ipad, tablet, xbox, playstation, youtube, tiktok, gaming, fortnite",
  "(?:school|field|class) trips?, parents.? evening, sports day, school play, concerts?, recitals?",
  "homework, spellings?, reading book, school ?work, revision",
  "maintenance, child support, money, owe[sd]?, pa(?:y|ys|id|ying|yments?), costs?, expenses?, receipts?, reimburs\\w+",
  "swap\\w*, cancel\\w*, notice, last minute, reschedul\\w+, chang\\w+ (?:\\w+ ){0,2}(?:plans?|schedule|weekends?)",
  "girlfriend, boyfriend, new partners?, introduc\\w+",
  "sweets, candy, sugar\\w*, junk food, fizzy, takeaways?, mcdonald'?s",
  "medicine, medication, meds, inhaler, doses?, antibiotics, prescriptions?",
  "doctor'?s?, dentist, gp, medical, appointments?",
  "facetime, video calls?, goodnight calls?, (?:call|ring|phone|speak to) (?:the kids|the children)",
  "bags?, kit, uniform, clothes, pack(?:s|ed|ing)?",
  "christmas, easter, holidays?, half.term, vacation",
  "dishes, chores?, housework, washing.up, laundry, bins",
  "in front of, bad.?mouth\\w*, messengers?, through the (?:kids|children)",
  "without (?:asking|telling), consult\\w*, decisions?, in the loop, informed, nobody told me",
].map((ways) => anyOf(ways));

/** So much happens at a handover that it counts only for an agreement which is about nothing else. */
const HANDOVERS = anyOf(
  "hand.?overs?, change.?overs?, pick.?ups?, drop.?offs?, (?:pick|drop)\\w* (?:\\w+ ){1,2}(?:up|off)",
);

/** Cosines between sentence embeddings: close enough alone, and close enough beside a shared matter. */
const CLOSE = 0.62;
const RELATED = 0.25;

function mattersOf(text: string): RegExp[] {
  const matters = MATTERS.filter((matter) => matter.test(text));
  return matters.length === 0 && HANDOVERS.test(text) ? [HANDOVERS] : matters;
}

const stemsOf = (text: string): string[] => text.toLowerCase().match(/\b[a-z]{5}/g) ?? [];

function cosine(first?: Float32Array, second?: Float32Array): number {
  if (!first || !second) return 0;
  const dot = first.reduce((sum, value, index) => sum + value * (second[index] ?? 0), 0);
  return dot / (Math.hypot(...first) * Math.hypot(...second));
}

/**
 * The id of the agreement step or shared need that a draft touches, or null.
 * A wrong reminder reads as the coach taking sides, so when two fit equally well it names neither.
 */
export async function recall(text: string, shared: { id: string; text: string }[]): Promise<string | null> {
  const stems = new Set(stemsOf(text));
  const candidates = shared
    .map((one) => ({ ...one, matters: mattersOf(one.text).filter((matter) => matter.test(text)).length }))
    .filter((one) => one.matters > 0 || stemsOf(one.text).some((stem) => stems.has(stem)));
  if (candidates.length === 0) return null;
  const [draft, ...meanings] = (await embed([text, ...candidates.map((one) => one.text)])) ?? [];
  const [best, second] = candidates
    .flatMap(({ id, matters }, index) => {
      const closeness = cosine(draft, meanings[index]);
      const fits = closeness >= CLOSE || (matters > 0 && (!draft || closeness >= RELATED));
      return fits ? { id, score: matters + closeness } : [];
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score !== second?.score ? best.id : null;
}
