import { isInOneFont, widthOf } from "./fonts.ts";

const BREAK = "\u200B";
/** In ems. A line holds 43, and bold letters are a little wider than those measured. */
const BREAK_BETWEEN_LETTERS_AT = 36;
const BREAK_ANYWHERE_AT = 39;

const MOST_MARKS = 4;

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const DISTURBING = /[\p{Cc}\u202D\u202E]/u;
/** Phones put a pair around a pasted number. Nested 125 deep, they crash the typesetter. */
const NESTED_DIRECTIONS = /[\u202A-\u202C\u2066-\u2069]/g;
const MOST_NESTED_DIRECTIONS = 24;
const JOINS_BACK = /[\p{M}\p{Emoji_Modifier}\p{Default_Ignorable_Code_Point}]/u;
/** Where a line is sure to be able to break. A space is not enough: "! ! !" and "( ( (" hold together. */
const WORD_START = /(?<=\n|[\p{L}\p{N}.,!?:;] )(?=[\p{L}\p{N}])|(?<=[\p{sc=Han}，。])(?=\p{sc=Han})/u;

const codeOf = (character: string) =>
  `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}]`;

/**
 * A person's words, made to stay inside their own place on the page. Whatever cannot be drawn, or would reverse or
 * cover other text, is spelled out in brackets rather than dropped.
 */
export function printable(text: string): string {
  const isTangled = (text.match(NESTED_DIRECTIONS)?.length ?? 0) > MOST_NESTED_DIRECTIONS;
  const visible = (isTangled ? text.replace(NESTED_DIRECTIONS, codeOf) : text)
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\t", "    ")
    .replace(/\n(?: *\n){4,}/g, (gap) => `\n[${gap.split("\n").length - 2} empty lines]\n`)
    .replace(/[^\n -~]/gu, (each) => (canBeDrawn(each) ? each : codeOf(each)))
    .replace(/\p{Default_Ignorable_Code_Point}{12,}/gu, (run) => `[${[...run].length} invisible characters]`)
    .replace(/(^|[^\p{M}\p{Cf}])([\p{M}\p{Cf}]+)/gu, (_, letter, marks) => letter + marksOn(letter, [...marks]));
  return visible.split(WORD_START).map(breakable).join("");
}

/** For a name or a topic, which shares its line with other text. */
export function printableLine(text: string): string {
  return printable(text.replace(/\s+/g, " ").trim());
}

export function isRightToLeft(text: string): boolean {
  return /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(/\p{L}/u.exec(text)?.[0] ?? "");
}

function canBeDrawn(character: string): boolean {
  return !DISTURBING.test(character) && (INVISIBLE.test(character) || widthOf(character) !== null);
}

/** A tall pile of accents covers the line above, and a letter that needs two fonts crashes the typesetter. */
function marksOn(letter: string, marks: string[]): string {
  const drawn = marks.filter((mark) => !INVISIBLE.test(mark));
  const fits =
    drawn.length === 0 || (drawn.length <= MOST_MARKS && /\S/.test(letter) && isInOneFont([letter, ...drawn]));
  return (fits ? marks : marks.map(codeOf)).join("");
}

/** Only a word that is too wide for a line gains break points, so that others can be searched for and copied. */
function breakable(word: string): string {
  let [result, width, previous] = ["", 0, ""];
  for (const character of word) {
    const own = widthOf(character) ?? 0;
    const isJoined = () => previous === "\u200D" || JOINS_BACK.test(character);
    if (width + own > BREAK_BETWEEN_LETTERS_AT && (width + own > BREAK_ANYWHERE_AT || !isJoined())) {
      result += BREAK;
      width = 0;
    }
    width = character === "\n" ? 0 : width + own;
    result += character;
    previous = character;
  }
  return result;
}
