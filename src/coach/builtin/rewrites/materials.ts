import { FEELINGS, type Feeling, type Kind } from "../../../domain/drafts.ts";
import type { Draft, Reading } from "../../engine.ts";
import { subjectOf } from "../../subject.ts";
import { type Choices, type Choose, chooserFor } from "./chooser.ts";
import { asOneText, type Content } from "./content.ts";
import { FEELING_FRAMES } from "./frames.ts";
import { holdsThreat, legalNoticeIn } from "./legal-notice.ts";
import { childrenIn, peopleIn, personIn, relativeIn } from "./people.ts";
import type { Piece } from "./pieces.ts";
import { grievanceIn, kindTheme, type Theme } from "./theme.ts";
import { dateIn, thingIn } from "./topic.ts";
import { wordsOf } from "./wording.ts";

/** What the two rewrites of one draft are made from. */
export interface Materials {
  draft: Draft;
  kind: Kind | null;
  pieces: Piece[];
  /** All the barbs, as one text. */
  attack: string;
  /** Null unless the draft's own words show one. */
  grievance: Theme | null;
  theme: Theme;
  feeling: Feeling;
  /** What the barbs are about, where the pieces do not say. */
  topic: string | null;
  isThreat: boolean;
  notice: string | null;
  choose: Choose;
  /** One of some lines, with the draft's people filled in, and if possible not one used before. */
  say: (lines: Choices) => string;
}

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

/** The part of a threat that says what is wanted. The rest is its leverage. */
const TERMS =
  /^(.{0,200}?) (?:or|and i|otherwise)\b|\b(?:agree to|yes to|depends on|until you|unless you|if you don't|if i don't get) ([^,.]{1,80})/i;

/** Everything practical that the barbs name and the pieces do not, as one noun phrase: "Ava's party on Friday". */
function topicOf(attack: string, kind: Kind | null, pieces: Piece[]): string | null {
  const [, before, after] = TERMS.exec(attack) ?? [];
  const about = kind === "threat" ? (before ?? after ?? "") : attack;
  const kept = pieces.map(({ text }) => text.toLowerCase()).join(" ");
  const unsaid = (phrase: string | null) =>
    phrase && !kept.includes(wordsOf(phrase.toLowerCase()).at(-1) ?? "") ? phrase : null;
  const person =
    kind === "insult" || kind === "contempt" ? null : peopleIn(about).filter(unsaid).slice(0, 2).join(" and ") || null;
  const date = unsaid(dateIn(about));
  const named = unsaid(thingIn(about));
  const thing = person && kind !== "third-person" ? named?.replace(/^h(?:is|er) /, `${person}'s `) : named;
  if (kind === "insult" && !date && !thing?.includes("'")) return null;
  const dated =
    thing && date && !thing.includes(date) && !/^\p{Lu}\p{Ll}+$/u.test(thing)
      ? `${thing} ${/^(?:this|next|last|tomorrow)/.test(date) ? "" : "on "}${date}`
      : (thing ?? date);
  const servesTheJab =
    thingIn(kept) !== null &&
    (kind === "guilt" || kind === "demand" || kind === "contempt") &&
    !/[\p{Lu}\d]/u.test(dated ?? "");
  if (!dated || servesTheJab || (pieces.length > 0 && !thing))
    return kind === "guilt" || kind === "demand" || (pieces.length > 0 && kind !== "blame") ? null : person;
  return person && !dated.includes(person) && !/[£$€]/.test(dated)
    ? `${person.replace(" and ", ", ")} and ${dated}`
    : dated;
}

/** Each `take` of one draft picks its lines afresh. */
export function materialsFor(draft: Draft, reading: Reading, { pieces, barbs }: Content, take: number): Materials {
  const { kind } = reading;
  const choose = chooserFor(draft.text + " ".repeat(take));
  const attack = asOneText(barbs);
  const complaints = pieces
    .flatMap(({ role, text }) => (role === "complaint" && !/^I(?: was|'m)\b/.test(text) ? text : []))
    .join(". ");
  const aboutSomeoneElse = kind === "third-person" || /^your /i.test(complaints);
  // Beside real content, a passing "lazy" is abuse and not the subject.
  const underneath = (kind === "insult" || kind === "contempt") && pieces.length > 0 ? null : grievanceIn(attack, kind);
  const grievance = (aboutSomeoneElse ? null : grievanceIn(complaints, "blame")) ?? underneath;
  const theme = grievance ?? kindTheme(kind);
  const guessed =
    pieces.length === 0 || grievance ? theme.feeling : subjectOf(complaints) === "health" ? "worried" : "frustrated";
  const child = kind === "triangulation" ? personIn(attack) : null;
  return {
    draft,
    kind,
    pieces,
    attack,
    grievance,
    theme,
    feeling: draft.feeling ?? feelingIn(attack) ?? guessed,
    topic: topicOf(attack, kind, pieces),
    isThreat: holdsThreat(reading),
    notice: legalNoticeIn(draft.text, reading),
    choose,
    say: speaker({ children: child ?? childrenIn(attack), relative: relativeIn(attack) }, choose),
  };
}
