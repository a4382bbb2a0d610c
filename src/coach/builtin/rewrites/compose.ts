import { FEELINGS, type Feeling } from "../../../domain/drafts.ts";
import type { Draft, Reading } from "../../engine.ts";
import { type Choices, type Choose, chooserFor } from "./chooser.ts";
import { BESIDE_NEWS, CLOSINGS, FEELING_FRAMES, TOPIC_FRAMES } from "./frames.ts";
import { moodOf } from "./grammar.ts";
import { legalNoticeIn } from "./legal-notice.ts";
import type { Content, Piece } from "./pieces.ts";
import { personIn } from "./references.ts";
import { missedIn } from "./salvage.ts";
import { framed, midSentence, sentencesFor } from "./sentences.ts";
import { grievanceIn, kindTheme, subjectTheme, type Theme } from "./theme.ts";
import { BY_SUBJECT } from "./themes/general.ts";
import { childrenIn, dateIn, EVENT, relativeIn, thingIn } from "./topic.ts";
import { wordsOf } from "./wording.ts";

/** What the two rewrites of one draft are made from. */
interface Materials {
  draft: Draft;
  pieces: Piece[];
  attack: string;
  /** Null unless the draft's own words show one. */
  grievance: Theme | null;
  theme: Theme;
  feeling: Feeling;
  topic: string | null;
  isThreat: boolean;
  choose: Choose;
  /** One of a theme's lines, with the draft's people filled in, and not used before. */
  say: (lines: Choices) => string;
}

type Pair = [practical: string[], personal: string[]];

export const feelingIn = (text: string) => FEELINGS.find((feeling) => FEELING_FRAMES[feeling].cue.test(text)) ?? null;

function speaker(people: Record<string, string | null>, choose: Choose): Materials["say"] {
  const said = new Set<string>();
  return (lines) => {
    const filled = lines.map((line) => line.replace(/\{(\w+)\}/g, (slot, who) => people[who] ?? slot));
    const possible = filled.filter((line) => !line.includes("{"));
    const [first = possible[0] ?? "", ...rest] = possible.filter((line) => !said.has(line));
    const line = choose([first, ...rest]);
    said.add(line);
    return line;
  };
}

/** Only the words before an "or" say what a threat is about. The rest is its leverage. */
function topicOf(barbs: string, reading: Reading): string | null {
  if (reading.kind === "insult" || reading.kind === "third-person" || reading.kind === "demand") return null;
  const about = reading.kind === "threat" ? (/^(.{0,200}?) (?:or|and i|otherwise)\b/i.exec(barbs)?.[1] ?? "") : barbs;
  return thingIn(about) ?? dateIn(about);
}

function gather(draft: Draft, reading: Reading, { pieces, barbs }: Content): Materials {
  const choose = chooserFor(draft.text);
  const attack = barbs.join(" ");
  const complaints = pieces.flatMap(({ role, text }) => (role === "complaint" ? text : [])).join(". ");
  const isThreat = reading.kind === "threat" || reading.barbs.some(({ kind }) => kind === "threat");
  const aboutSomeoneElse = reading.kind === "third-person" || /^your /i.test(complaints);
  const grievance = (aboutSomeoneElse ? null : grievanceIn(complaints, "blame")) ?? grievanceIn(attack, reading.kind);
  const theme = grievance ?? subjectTheme(complaints) ?? kindTheme(reading.kind);
  const child = reading.kind === "triangulation" ? personIn(attack) : null;
  const say = speaker({ children: child ?? childrenIn(attack), relative: relativeIn(attack) }, choose);
  // A kind alone is thin evidence of a feeling, so beside real content it gets the mildest.
  const usual =
    theme === kindTheme(reading.kind) && pieces.length > 0 && theme.feeling !== "hurt" ? "frustrated" : theme.feeling;
  const feeling = draft.feeling ?? feelingIn(attack) ?? usual;
  return { draft, pieces, attack, grievance, theme, feeling, topic: topicOf(attack, reading), isThreat, choose, say };
}

/** A draft that is all attack: say what it is about underneath, and ask to talk. */
function fromNothing({ draft, attack, theme, feeling, topic, grievance, choose, say }: Materials): Pair {
  const { word } = FEELING_FRAMES[feeling];
  const missed = grievance ? null : missedIn(attack);
  if (missed) {
    return [
      [`I need you to ${missed} more often.`, say(theme.asks)],
      [choose(FEELING_FRAMES[feeling].alone), `It would mean a lot to me if you could ${missed}.`],
    ];
  }
  const ask = topic ? framed(choose(TOPIC_FRAMES.practical), topic) : say(theme.asks);
  const about = topic && !grievance ? topic : draft.feeling && (say([theme.about]) || "this");
  return [
    topic && !grievance ? [ask, say(theme.needs)] : [say(theme.needs), ask],
    [about ? `${word} about ${about}.` : say(theme.felt), say(theme.asks)],
  ];
}

const ATTENDING =
  /\b(?:would be (?:at|there)|never there|(?:show|turn)(?:s|ed|ing)? up|(?:you|to) (?:come|miss)|you'll (?:come|miss|be there)|empty (?:chair|seat)|grace us|looking for you)\b/i;

/** What a draft that asks for nothing still needs, so that the receiver knows what to do with it. */
function closingFor(
  { pieces, attack, grievance, theme, isThreat, say }: Materials,
  lines: "needs" | "asks",
): string | null {
  const has = (role: Piece["role"]) => pieces.some((piece) => piece.role === role);
  const last = pieces.at(-1);
  if (
    lines === "asks" &&
    pieces.length === 1 &&
    last?.form === "question" &&
    !/^(?:can|could|would|shall|any)\b/i.test(last.text)
  ) {
    return say(CLOSINGS.answer);
  }
  if (has("request") || pieces.some(({ form }) => form === "thing")) return null;
  const all = pieces.map(({ text }) => text).join(". ");
  if (has("refusal")) return lines === "asks" ? say(CLOSINGS.alternative) : null;
  if (
    /\byou (?:still )?owe\b|\b(?:outstanding|overdue|unpaid)\b|\b(?:haven't|not|didn't) (?:been )?pa(?:id|y)\b/i.test(
      all,
    )
  )
    return say(CLOSINGS.owed);
  if (/\byou're (?:\w+ ){0,3}late\b|\b(?:'m|'re|'ve been|still) (?:\w+ )?(?:waiting|outside)\b/i.test(all))
    return say(CLOSINGS.waiting);
  if (isThreat) return say(CLOSINGS.settle);
  if (has("complaint")) return say(grievance || lines === "asks" ? theme[lines] : CLOSINGS.complaint);
  if (/[£$€]\d/.test(all) && !/\b(?:paid|covered|sent|bought|transferred|half)\b/i.test(all)) return say(CLOSINGS.cost);
  if (EVENT.test(all) && ATTENDING.test(attack)) return say(lines === "asks" ? CLOSINGS.welcome : CLOSINGS.invite);
  return null;
}

/** The feeling goes with the complaint that caused it, where that makes one easy sentence. */
function personalOf(materials: Materials, closing: string | null): string[] {
  const { draft, pieces, grievance, theme, feeling, choose, say } = materials;
  const frames = FEELING_FRAMES[feeling];
  const sentences = sentencesFor(pieces, "personal", choose);
  if (pieces.some(({ role }) => role === "feeling") && !draft.feeling) return sentences;
  const at = pieces.findIndex(({ role, form }) => role === "complaint" && form === "statement");
  const complaint = pieces[at]?.text ?? "";
  if (moodOf(complaint) === "statement" && wordsOf(complaint).length <= 16 && !/,| and | but /.test(complaint)) {
    const inner = midSentence(complaint);
    const frame = choose(frames.that);
    if (frame.startsWith("{}") || inner) return sentences.with(at, framed(frame, inner ?? complaint));
  }
  const felt = grievance && !draft.feeling ? say(theme.felt) : choose(frames.alone);
  const request = pieces.findIndex(({ role }) => role === "request");
  if (at < 0 && request < 0 && !grievance && !pieces.some(({ role }) => role === "refusal")) {
    if (closing && !draft.feeling)
      return /[£$€]/.test(sentences.join()) ? [...sentences, say(BY_SUBJECT.money.felt)] : sentences;
    return [...sentences, framed(choose(BESIDE_NEWS), frames.word)];
  }
  return sentences.toSpliced(at >= 0 ? at + 1 : request >= 0 ? request : sentences.length, 0, felt);
}

function fromContent(materials: Materials): Pair {
  const { draft, pieces, isThreat, choose, say } = materials;
  const brief = draft.preferences?.tone === "brief";
  const plain = pieces.filter(({ role }) => role !== "feeling");
  const alone = isThreat && plain.length === 1;
  const practical = sentencesFor(plain, "practical", choose, alone && !brief);
  const bare = isThreat && !draft.feeling;
  const [need, ask] = [closingFor(materials, "needs"), closingFor(materials, "asks")];
  const personal = bare ? sentencesFor(plain, "personal", choose, true) : personalOf(materials, ask);
  if (need) practical.push(need);
  if (ask && !(brief && personal.join() !== practical.join())) personal.push(ask);
  if (personal.join() === practical.join()) personal.push(say(CLOSINGS.settle));
  if (draft.preferences?.tone === "warm" && plain.at(-1)?.role === "request") practical.push(say(CLOSINGS.warm));
  return [practical, personal];
}

/** The practical rewrite and the personal one, in plain spelling. */
export function compose(draft: Draft, reading: Reading, content: Content): [string, string] {
  const materials = gather(draft, reading, content);
  const hasContent = content.pieces.some(({ role }) => role !== "feeling");
  const [practical, personal] = hasContent ? fromContent(materials) : fromNothing(materials);
  const notice = legalNoticeIn(draft.text, reading);
  if (notice) practical.splice(hasContent ? practical.length : 1, 1, notice);
  return [practical.filter(Boolean).join(" "), personal.filter(Boolean).join(" ")];
}
