import type { Kind } from "../../../domain/drafts.ts";
import { detailsIn } from "../../checks/details.ts";
import type { Reading } from "../../engine.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { peopleIn, personIn, relativeIn, withName, withoutSlurs } from "./people.ts";
import { type Piece, pieceOf, remnantOf } from "./pieces.ts";
import { resolved } from "./references.ts";
import { isDare, partsOf, plainPoint, type Salvaged, salvage } from "./salvage.ts";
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

function fromKept(clause: Clause, swearingIsFine: boolean, previous?: Clause, next?: Clause): Piece | null {
  if (clause.foreign) return pieceOf(clause, swearingIsFine);
  const own = withoutStings(withoutSlurs(clause.text));
  // A span that stops short leaves half a wrapper on each side, so a cut clause is first read with its barb.
  const joined = (clause.cutBefore && partsOf(`${previous?.text} ${clause.text}`).at(-1)) || "";
  const point =
    (joined.length > own.length ? plainPoint(joined, previous?.barb ?? null) : null) ??
    (WRAPPED.test(own) ? plainPoint(own, next?.barb ?? null) : null);
  if (point) return plainPiece(point);

  const piece = pieceOf(clause, swearingIsFine);
  if (piece?.form !== "action" || !next?.barb) return piece;
  if (MOCK_PERMISSION.test(clause.text) && /guilt|contempt|blame|triangulation/.test(next.barb)) return remnantOf(own);
  const consequence = `${clause.text.slice(-4)} ${next.text.slice(0, 10)}`;
  const dared = next.barb === "threat" && /^[^.!?]* and (?:I|you|we|see|watch)\b/i.test(consequence) && isDare(own);
  return dared ? { ...piece, text: `not ${piece.text}` } : piece;
}

/** "It's round and it has numbers" meant something only after the barb before it. */
const dangles = ({ text, form }: Piece) =>
  form === "statement" &&
  /^(?:it|that|this)(?:'s| is| was)\b/i.test(text) &&
  !isConcrete(text) &&
  detailsIn(text).length === 0;

/** Where the reading found content elsewhere, what it left unmarked beside a barb only sets that barb up. */
function isRunUp(clause: Clause, { text, role }: Piece, previous?: Clause, next?: Clause): boolean {
  if (clause.barb || clause.role || clause.foreign || role === "feeling" || /\d/.test(text) || /^where/i.test(text))
    return false;
  return (
    Boolean(next?.barb && (!/[.!?]$/.test(clause.text) || /threat|guilt|triangulation/.test(next.barb))) ||
    previous?.barb === "threat"
  );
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
    for (const piece of clause.barb ? fromBarb(clause, next) : [fromKept(clause, swearingIsFine, previous, next)]) {
      if (!piece || (isMarked && isRunUp(clause, piece, previous, next))) continue;
      const opensAfterBarb = pieces.size === 0 && barbs.length > 0;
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
