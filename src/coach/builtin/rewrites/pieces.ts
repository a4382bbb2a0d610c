import { detailsIn } from "../../checks/details.ts";
import type { Reading, Role } from "../../engine.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { LOOSE_END, moodOf, SUBORDINATE } from "./grammar.ts";
import { resolved } from "./references.ts";
import { actionIn } from "./requests.ts";
import { isDare, partsOf, plainPoint, type Salvaged, salvage } from "./salvage.ts";
import { STING, trimmed, withoutStings } from "./stings.ts";
import { type Stretch, stretchesOf } from "./stretches.ts";
import { dateIn, isSpecific, thingIn, withoutSlurs } from "./topic.ts";
import { anyOf, opening, without, wordsOf } from "./wording.ts";

/** Something that a rewrite must say. */
export interface Piece {
  role: Role | "feeling";
  /** An `action` is a bare verb phrase, and a `thing` a noun phrase whose clause was lost. */
  form: "action" | "question" | "statement" | "thing";
  text: string;
  /** An action that the sender put as a question stays one: "can you make Friday?" is not "please make Friday". */
  asked?: boolean;
  /** Taken from inside a barb, so a rewrite is free to leave it out. */
  optional?: boolean;
}

export interface Content {
  pieces: Piece[];
  /** Each barb in plain spelling. They show what the draft is about, and are never repeated. */
  barbs: string[];
}

const OWN_FEELING =
  /^(?:i'm|i am|i feel|i felt|i was|i've been)(?: \w+){0,2}? (?:exhausted|tired|shattered|worried|scared|anxious|upset|hurt|angry|furious|frustrated|stressed|sad|overwhelmed|disappointed|struggling|lonely|embarrassed)\b(?!.*\byou)/i;
const REFUSES = opening(
  "no, i(?:'m| am) not, i (?:won't|will not|can't|cannot|don't agree|do not (?:agree|consent)|refuse), the answer is no",
);
const COMPLAINS = anyOf(
  "you (?:were|didn't|haven't|forgot|missed|left|said|promised|still|owe|cancell?ed), you're \\w+ \\w+ late, waited, waiting, without, still (?:no|not|haven't|hasn't)",
);
const PLEASANTRY = opening(
  "hope, i hope, thanks, thank you, good (?:morning|evening|afternoon), morning, dear, happy, (?:kind )?regards, i have read",
);

/** Wrappers that the reading often leaves unmarked, because each of their words is mild. */
const WRAPPED = opening(
  "tell your, ask your, if (?:the|my|you), unless you, thanks?, take your time, no rush, only, would .{0,30} care to",
);

export const asOneText = (barbs: string[]) =>
  barbs.map((barb) => (/[.!?]$/.test(barb) ? barb : `${trimmed(barb)}.`)).join(" ");

function roleOf(text: string, form: Piece["form"], marked: Role | null): Piece["role"] {
  if (form === "action" || form === "question") return "request";
  if (OWN_FEELING.test(text) && !isSpecific(text)) return "feeling";
  if (marked) return marked;
  if (/^i(?: need| want|'d like)\b/i.test(text)) return "request";
  return REFUSES.test(text) ? "refusal" : COMPLAINS.test(text) ? "complaint" : "fact";
}

/** What can be kept of a clause that no longer reads as one. */
function remnantOf(text: string): Piece | null {
  const phrase = text.replace(/^(?:about|over|with|for|on|at|of|to|from|by|until|till|before|after) /i, "");
  const isNounPhrase =
    /^(?:the|his|her|our|your|\w+'s) /i.test(phrase) && (isSpecific(phrase) || thingIn(phrase) !== null);
  const thing = isNounPhrase && !STING.test(phrase) ? phrase : (thingIn(text) ?? dateIn(text));
  return thing ? { role: "fact", form: "thing", text: thing } : null;
}

function pieceOf(clause: Clause, swearingIsFine: boolean): Piece | null {
  const { role, cutBefore } = clause;
  if (clause.foreign)
    return /\d/.test(clause.text) ? { role: "fact", form: "statement", text: trimmed(clause.text) } : null;
  let text = withoutStings(
    clause.cutBefore || STING.test(clause.text) ? withoutSlurs(clause.text) : clause.text,
    swearingIsFine,
  );
  text = trimmed(clause.cutAfter ? withoutLooseEnd(text) : text.replace(/,? (?:and|but|so|or)$/i, ""));
  if (cutBefore) text = text.replace(/^(?:that|because|since|when|as|while) (?=\w+ \w)/i, "");
  const length = wordsOf(text).length;
  if (length === 0) return null;
  if (clause.isObject && /^(?:the|his|her|our|your|\w+'s) /.test(text)) return remnantOf(text);
  const action = actionIn(text, role === "request");
  const mood = moodOf(text);
  const isQuestion =
    mood === "question" || (/\?\W*$/.test(clause.text) && !cutBefore && (role === "request" || mood === "fragment"));
  const form = action !== null ? "action" : isQuestion ? "question" : "statement";
  const piece: Piece = {
    role: roleOf(text, form, role),
    form,
    text: action ?? text,
    asked: /^(?:can|could) you\b/i.test(text),
  };
  const practical = isSpecific(text) || thingIn(text) !== null;
  const isCut = cutBefore || clause.cutAfter;
  if (STING.test(text) && !/["“]/.test(text) && !swearingIsFine) return remnantOf(text);
  if (role === null && piece.role !== "feeling") {
    const named = mood !== "fragment" && form !== "action" && detailsIn(text).length > 0;
    const reports =
      !isCut && length > 2 && /^(?:he|she|they|the|it's an?)(?:'s|'re)? /i.test(text) && !/\byour?\b/i.test(text);
    const refuses = piece.role === "refusal" && /^I/.test(text) && length > 3 && !isCut;
    const offers = !isCut && /^you(?:'re| are) welcome to /i.test(text);
    if (PLEASANTRY.test(text) || !(practical || named || offers || reports || refuses)) return null;
  }
  if (cutBefore && action !== null && role === "complaint") return { role, form: "thing", text: thingIn(text) ?? "" };
  if (form === "statement" && mood === "fragment") {
    const opensBadly = SUBORDINATE.test(text)
      ? !text.includes(",") && (isCut || role === null)
      : cutBefore && /^(?:\p{Ll}+ )/u.test(text) && !/^\w+ (?:at|by|on) \d/.test(text);
    if (opensBadly) return remnantOf(text);
    if (length === 1 && practical && role !== "request") return { ...piece, form: "thing" };
    if (isCut && !practical && length < 3) return null;
  }
  return isCut && length < 2 && !practical ? null : piece;
}

/** A particle or preposition can end a whole clause ("pick her up", "what it's for"), so only true loose ends go. */
const withoutLooseEnd = (text: string) =>
  /\b(?:where|what|how|who) .*\b(?:is|are|was|were|for|at)$/i.test(text) ? text : without(text, LOOSE_END);

function sentencesOf(stretches: Stretch[]): Stretch[][] {
  const sentences: Stretch[][] = [];
  for (const stretch of stretches) {
    if (sentences.at(-1)?.[0]?.sentence === stretch.sentence) sentences.at(-1)?.push(stretch);
    else sentences.push([stretch]);
  }
  return sentences;
}

const UNCUT = { barb: null, foreign: false, cutBefore: false, cutAfter: false };

function optional(found: Salvaged): Piece[] {
  const piece = pieceOf({ ...found, ...UNCUT }, false);
  return piece ? [{ ...piece, optional: true }] : [];
}

/** A span that stops short leaves half a wrapper on each side, so a cut clause is first read with its barb. */
function piecesOf(
  [previous, clause, next]: [Clause | undefined, Clause, Clause | undefined],
  swearingIsFine: boolean,
): Piece[] {
  if (clause.barb) return salvage(clause.text, clause.barb).flatMap(optional);
  const own = withoutStings(withoutSlurs(clause.text));
  const joined = clause.cutBefore ? partsOf(`${previous?.text} ${clause.text}`).at(-1) : undefined;
  const point =
    (joined && joined.length > own.length ? plainPoint(joined, previous?.barb ?? null) : null) ??
    (WRAPPED.test(own) ? plainPoint(own, next?.barb ?? null) : null);
  const piece = pieceOf(point && !clause.foreign ? { ...point, ...UNCUT } : clause, swearingIsFine);
  if (!piece?.text) return [];
  const dared =
    next?.barb === "threat" &&
    /(?:^| )and (?:I|you|we|see|watch)\b/i.test(`${clause.text.slice(-4)} ${next.text.slice(0, 10)}`) &&
    isDare(own);
  return [
    dared && piece.form === "action" && !/[.!?]$/.test(clause.text) ? { ...piece, text: `not ${piece.text}` } : piece,
  ];
}

/** A draft's practical content, in the order that it was written, with nothing left hanging from a barb. */
export function contentOf(text: string, reading: Reading, swearingIsFine = false): Content {
  const pieces = new Map<string, Piece>();
  const barbs: string[] = [];
  const clauses = sentencesOf(stretchesOf(text, reading)).flatMap(clausesOf);
  for (const [index, clause] of clauses.entries()) {
    if (clause.barb) barbs.push(clause.text);
    // A barb that runs straight on into a kept clause has not finished its thought.
    const runsOn = clause.barb && clauses[index + 1]?.cutBefore;
    const upToLastPart = runsOn ? { ...clause, text: partsOf(clause.text).slice(0, -1).join(", ") } : clause;
    for (const piece of piecesOf([clauses[index - 1], upToLastPart, clauses[index + 1]], swearingIsFine)) {
      const whole = pieces.size === 0 ? { ...piece, text: resolved(piece.text, asOneText(barbs)) } : piece;
      pieces.set(whole.text.toLowerCase(), whole);
    }
  }
  const all = [...pieces.values()];
  const asksPlainly = all.some(({ role, optional }) => role === "request" && !optional);
  return {
    pieces: all.filter((one) => !(asksPlainly && one.optional && one.role === "request" && !/\d/.test(one.text))),
    barbs,
  };
}
