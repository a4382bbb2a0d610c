import type { Kind } from "../../../domain/drafts.ts";
import { detailsIn } from "../../checks/details.ts";
import type { Reading } from "../../engine.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { isDare } from "./coercion.ts";
import { peopleIn, personIn, relativeIn, withName, withoutSlurs } from "./people.ts";
import { type Piece, pieceOf, remnantOf } from "./pieces.ts";
import { resolved } from "./references.ts";
import { LOADED, partsOf, plainPoint, type Salvaged, salvage } from "./salvage.ts";
import { trimmed, withoutStings } from "./stings.ts";
import { sentencesOf } from "./stretches.ts";
import { isConcrete } from "./topic.ts";
import { opening } from "./wording.ts";

export interface Content {
  pieces: Piece[];
  /** Each barb in plain spelling. They show what the draft is about, and are never repeated. */
  barbs: string[];
}

/** Wrappers that the reading often leaves unmarked, because each of their words is mild. */
const WRAPPED = opening(`
  tell your, ask your, if (?:the|my|you), unless you, thanks?, cheers, take your time, no rush, only, would .{0,30} care to`);
const MOCK_PERMISSION = opening("(?:oh |but |so |no,? )?(?:go on|go ahead|sure|fine|by all means|feel free)");
const MARTYRDOM = opening(
  "(?:oh |but |no,? )?(?:don't (?:you )?worry|never mind|(?:i )?(?:suppose|guess) i(?:'ll| will)|i'll just|don't mind me|(?:you )?enjoy)",
);

export const asOneText = (barbs: string[]) =>
  barbs.map((barb) => (/[.!?]$/.test(barb) ? barb : `${trimmed(barb)}.`)).join(" ");

const plainPiece = (point: Salvaged) =>
  pieceOf({ ...point, barb: null, foreign: false, cutBefore: false, cutAfter: false }, false);

function fromBarb({ text, barb }: Clause, next?: Clause): Piece[] {
  if (barb === null) return [];
  // A barb that runs straight on into a kept clause has not finished its last thought.
  const finished = next?.cutBefore ? partsOf(text).slice(0, -1).join(", ") : text;
  return salvage(finished, barb).flatMap((point) => {
    const piece = plainPiece(point);
    return piece ? { ...piece, optional: true } : [];
  });
}

/** A condition as the thing wanted: "the arrears are cleared" gives "I need the arrears cleared". */
function wanted(condition: string): string {
  const [, subject, state] = /^((?:the|my|that|his|her) .+?) (?:is|are) (.+)/i.exec(condition) ?? [];
  return subject ? `I need ${subject} ${state}` : condition.replace(/^I (?:get|have|see)\b/, "I need");
}

function fromKept(
  clause: Clause,
  kind: Kind | null,
  swearingIsFine: boolean,
  previous?: Clause,
  next?: Clause,
): Piece | null {
  if (clause.foreign) return pieceOf(clause, swearingIsFine);
  const own = withoutStings(withoutSlurs(clause.text));
  // A span that stops short leaves half a wrapper on each side, so a cut clause is first read with its barb.
  const joined = (clause.cutBefore && partsOf(`${previous?.text} ${clause.text}`).at(-1)) || "";
  const isDecree = kind === "demand" && /^you(?:'re| are) \w+ing /i.test(own);
  const point =
    (isDecree ? plainPoint(own, kind) : null) ??
    (joined.length > own.length ? plainPoint(joined, previous?.barb ?? null) : null) ??
    (WRAPPED.test(own) ? plainPoint(own, next?.barb ?? null) : null);
  if (point) return plainPiece(point);

  if (MARTYRDOM.test(own))
    return clause.role === null && /^(?:you )?enjoy|i'll|i will/i.test(own) ? null : remnantOf(own);
  const lead = clause.cutBefore ? (previous?.text ?? "") : "";
  // What follows "until" has not happened yet, and what follows "so you can" is being asked for.
  if (/\b(?:until|till|unless|if|once)$/i.test(lead)) return plainPiece({ text: wanted(own), role: "request" });
  if (/\bso$/i.test(lead) && /^you (?:can|could) /i.test(own))
    return plainPiece({ text: own.replace(/^you \w+/i, "could you"), role: "request" });

  const outcome = next?.barb === "threat" && !/[.!?]$/.test(clause.text) ? `${clause.text.slice(-4)} ${next.text}` : "";
  if (/^.{0,20}\band\b/.test(outcome) && !/^.{0,5} or\b/.test(outcome) && isDare(own, outcome))
    return plainPiece({ text: `don't ${own.charAt(0).toLowerCase()}${own.slice(1)}`, role: "request" });

  const piece = pieceOf(clause, swearingIsFine);
  // Without its condition, half of a bargain would read as an offer.
  if (piece?.form === "statement" && /^.{0,5} (?:once|if|when|only|as long as|provided)\b/i.test(outcome))
    return remnantOf(own);
  if (piece?.form !== "action" || !next?.barb) return piece;
  const isMocking = MOCK_PERMISSION.test(clause.text) && /guilt|contempt|blame|triangulation/.test(next.barb);
  return isMocking ? remnantOf(own) : piece;
}

/** "It's round and it has numbers" meant something only after the barb before it. */
const dangles = ({ text, form }: Piece) =>
  form === "statement" &&
  /^(?:it|that|this)(?:'s| is| was)\b/i.test(text) &&
  !isConcrete(text) &&
  detailsIn(text).length === 0;

/** Where the reading found content elsewhere, what it left unmarked beside a barb only sets that barb up. */
function isRunUp(clause: Clause, piece: Piece, kind: Kind | null, previous?: Clause, next?: Clause): boolean {
  const { text, role, form } = piece;
  if (clause.barb || clause.role || clause.foreign || role === "feeling" || form === "thing") return false;
  if (/\d/.test(text) || /^(?:where|could you)/i.test(text)) return false;
  if (kind === "threat" || previous?.barb === "threat" || (form === "statement" && LOADED.test(text))) return true;
  const leadsOn = !/[.!?]$/.test(clause.text) && (clause.cutAfter || form !== "statement");
  return Boolean(next?.barb && (leadsOn || /guilt|triangulation/.test(next.barb)));
}

/** The barbs in which a name is most likely the child's, and not a partner's or a taunt. */
const NAMES_A_CHILD: Kind[] = ["triangulation", "blame", "guilt", "absolutes", "demand"];

/** Gives the first "he" or "she" the name that went with a barb, unless the pieces name someone themselves. */
function named(pieces: Piece[], name: string | null): Piece[] {
  if (name === null) return pieces;
  const at = pieces.findIndex(({ text }) => withName(text, name) !== text);
  const piece = pieces[at];
  const upToPronoun =
    pieces
      .slice(0, at + 1)
      .map(({ text }) => text)
      .join(". ")
      .split(/\b(?:he|she|him|his|her)\b/i, 1)[0] ?? "";
  const isNamed =
    pieces.some(({ text }) => text.includes(name)) || peopleIn(upToPronoun).length > 0 || relativeIn(upToPronoun);
  return !piece || isNamed ? pieces : pieces.with(at, { ...piece, text: withName(piece.text, name) });
}

/** A draft's practical content, in the order that it was written, with nothing left hanging from a barb. */
export function contentOf(text: string, reading: Reading, swearingIsFine = false): Content {
  const pieces = new Map<string, Piece>();
  const barbs: string[] = [];
  const clauses = sentencesOf(text, reading).flatMap(clausesOf);
  const isMarked = clauses.some(({ role, barb }) => role !== null && barb === null);
  for (const [index, clause] of clauses.entries()) {
    const [previous, next] = [clauses[index - 1], clauses[index + 1]];
    if (clause.barb) barbs.push(clause.text);
    for (const piece of clause.barb
      ? fromBarb(clause, next)
      : [fromKept(clause, reading.kind, swearingIsFine, previous, next)]) {
      if (!piece || (isMarked && isRunUp(clause, piece, reading.kind, previous, next))) continue;
      const opensAfterBarb = [...pieces.values()].every(({ optional }) => optional) && barbs.length > 0;
      const whole = opensAfterBarb ? { ...piece, text: resolved(piece.text, asOneText(barbs.slice(-3))) } : piece;
      if (!(opensAfterBarb && dangles(whole) && previous?.barb === "contempt"))
        pieces.set(whole.text.toLowerCase(), whole);
    }
  }
  const all = [...pieces.values()];
  const asksPlainly = all.some(({ role, optional }) => role === "request" && !optional);
  const isSpare = ({ optional, form, text }: Piece) => asksPlainly && optional && form === "action" && !/\d/.test(text);
  const attack = asOneText(clauses.flatMap(({ barb, text }) => (barb && NAMES_A_CHILD.includes(barb) ? text : [])));
  return {
    pieces: named(
      all.filter((piece) => !isSpare(piece)),
      personIn(attack),
    ),
    barbs,
  };
}
