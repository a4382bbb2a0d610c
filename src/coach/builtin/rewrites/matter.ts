// What a draft is about, from the details that went with its barbs: "Ava's recital on Friday".
import type { Span } from "../../../domain/drafts.ts";
import type { Reading } from "../../engine.ts";
import { DETAIL } from "../reading/spans.ts";
import { isKnownWord, tagged } from "./grammar.ts";
import { standardised } from "./register.ts";
import { STING, withoutStings } from "./stings.ts";
import { dateIn, needsNoArticle, thingIn } from "./topic.ts";
import { anyOf, wordsOf } from "./wording.ts";
import { TO_A_CHILD } from "./wrappers.ts";

/** A detail, with the small words that lead up to it. */
export interface Mention extends Span {
  text: string;
  sort: "person" | "when" | "sum" | "place" | "thing";
  preposition: string;
  determiner: string;
  /** Whether only those small words part it from the mention before. */
  follows: boolean;
  odds: number;
  /** Whether it is an everyday matter, such as a recital or an inhaler. */
  isListed: boolean;
}

const LEAD_UP =
  /(?:\b(of|for|on|at|by|in|from|to|before|after|since|until|till|over) )?(?:\b(the|his|her|their|our|your|my|an?|another|that|this|next|last|those|these) )?(?:(?<=(?:the|his|her|their|our|your|my|that|'s) )(?!(?:the|his|her|their|our|your|my) )[\w-]+ )??$/i;
const WHEN =
  /^(?:\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m|st|nd|rd|th)?|noon|midnight|to(?:day|night|morrow)|yesterday|(?:(?:this|next|last) )?(?:week(?:end)?|month|night|morning)|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun|january|february|march|april|may|june|july|august|september|october|november|december)$/i;
const DURATION = anyOf(
  "min(?:ute)?s?, hours?, hrs?, days, nights, weeks, months, years?, times, twice, late, pounds, pennies, dollars",
);
/** Naming these would carry a threat over into the rewrite. */
const LEVERAGE = anyOf(
  "courts?, judge, lawyers?, solicitors?, barrister(?:'?s)?, attorneys?, police, cops, custody, boss, cps, social services",
);

/** `before` is the text that leads up to it. Where nobody uses capitals, an unknown word is taken for a name. */
function sortOf(mention: Omit<Mention, "sort">, before: string, usesCapitals: boolean): Mention["sort"] | null {
  const { text, preposition, determiner } = mention;
  if (STING.test(text) || LEVERAGE.test(text) || DURATION.test(text)) return null;
  if (withoutStings(`your ${text}`) !== `your ${text}`) return null;
  if (/^[£$€]\d|^\d+ ?(?:quid|bucks|dollars|pounds|euros?)\b/i.test(text)) return "sum";
  const bare = text.replace(/'s?$/, "");
  if (/^(?:week|month|night|morning)$/i.test(bare) && !/^(?:this|next|last)$/.test(determiner)) return null;
  if (WHEN.test(bare) || dateIn(`the ${bare}`)?.endsWith(bare)) return "when";
  const isName = !determiner && (usesCapitals ? /^\p{Lu}\p{Ll}/u.test(bare) : !isKnownWord(bare));
  const isSurelyName = isName && usesCapitals && /\w,? $/.test(before) && !needsNoArticle(bare);
  if (!isSurelyName && thingIn(`the ${bare}`)) return "thing";
  if (isName) return bare.includes(" ") || /^(?:in|at)$/.test(preposition) ? "place" : "person";
  if (determiner) return "thing";
  const last = tagged(before + text).at(-1);
  return /NOUN|PROPN/.test(last?.tag ?? "") || last?.word.endsWith("ing") ? "thing" : null;
}

export function mentionsIn(draft: string, details: Reading["details"]): Mention[] {
  const usesCapitals = /\p{Lu}\p{Ll}/u.test(draft);
  const mentions: Mention[] = [];
  for (const { start, end, odds } of details) {
    const previous = mentions.at(-1);
    const from = Math.max(previous?.end ?? 0, start - 60);
    const before = `${standardised(draft.slice(from, start))} `;
    const [leadUp = "", preposition = "", article = ""] = LEAD_UP.exec(before.toLowerCase()) ?? [];
    const text = standardised(draft.slice(start, end));
    // "Love that Mia's…" is not "that bag".
    const owner = article === "your" && TO_A_CHILD.test(draft) ? "the" : article;
    const determiner = /^th(?:at|is)$/.test(article) && /^\p{Lu}.*(?<!day)$/u.test(text) ? "" : owner;
    const follows = from === previous?.end && before.trim().length === leadUp.trim().length;
    const isListed = thingIn(`${determiner} ${text}`) !== null;
    const mention = { start, end, text, follows, odds, isListed, preposition, determiner };
    const sort = sortOf(mention, before, usesCapitals);
    if (sort && (odds > DETAIL.likely || isListed)) mentions.push({ ...mention, sort });
  }
  return mentions;
}

export const nameOf = ({ text }: Mention) => text.replace(/'s?$/, "");

export const holdsAny = (text: string, mentions: Mention[]) => mentions.some((one) => text.includes(nameOf(one)));

/** A jab names things too, so how sure a detail must be depends on what the rewrite says without it. */
function worthSaying(mentions: Mention[], said: string, isMockery: boolean): Mention[] {
  const isClear = mentions.some(({ sort, text }) => sort === "thing" && said.includes(text));
  const needed = isClear || (isMockery && !said) ? DETAIL.sure : DETAIL.likely;
  return mentions.filter(
    ({ odds, isListed }) => odds > needed || (isListed && said !== "" && (!isClear || odds > DETAIL.likely)),
  );
}

/** The mentions that `said` should hold and does not. */
export function unsaidOf(mentions: Mention[], said: string, isMockery: boolean): Mention[] {
  const bare = (text: string) => wordsOf(text.toLowerCase().replace(/'s\b/g, ""));
  const known = new Set(bare(said));
  return worthSaying(mentions, said, isMockery).filter(({ text }) => {
    const isNew = bare(text).some((word) => !known.has(word));
    for (const word of bare(text)) known.add(word);
    return isNew;
  });
}

export function withArticle({ text, sort, determiner }: Mention): string {
  if (/^(?:his|her|their|our|your|my|next|last)$/.test(determiner)) return `${determiner} ${text}`;
  if (sort === "when")
    return `${/^\d+(?:st|nd|rd|th)|^(?:weekend|morning)/.test(text) && determiner !== "this" ? "the " : determiner === "this" ? "this " : ""}${text}`;
  const isBare =
    sort === "person" || sort === "place" || (!determiner && needsNoArticle(text)) || /^\p{Lu}\S*'s /u.test(text);
  return isBare ? text : `the ${text}`;
}

function timed(phrase: string, when: Mention): string {
  const time = withArticle(when);
  if (!phrase) return time;
  if (when.preposition && !/^(?:to|of)$/.test(when.preposition)) return `${phrase} ${when.preposition} ${time}`;
  if (/^(?:this|next|last|to|yes)/i.test(time)) return `${phrase} ${time}`;
  return `${phrase} ${/^\d|^noon|^midnight/.test(time) ? "at" : /day|^the|^\w{3,5}$|\d/i.test(time) ? "on" : "in"} ${time}`;
}

const MOST_PHRASES = 3;
export const SITUATION = "the situation with ";

/** Some mentions as one noun phrase, or null if they come to nothing that could be talked about. */
export function matterOf(unsaid: Mention[], all: Mention[]): string | null {
  const phrases: string[] = [];
  const people: string[] = [];
  const times: Mention[] = [];
  for (const mention of unsaid) {
    const before = mention.follows ? all[all.indexOf(mention) - 1] : undefined;
    const { sort, text, preposition, determiner } = mention;
    const isAfterPhrase = before && unsaid.includes(before) && /thing|sum/.test(before.sort);
    if (sort === "when") times.push(mention);
    else if (before && /'s?$/.test(before.text) && !determiner) {
      if (people.at(-1) === nameOf(before)) people.pop();
      if (times.at(-1) === before) times.pop();
      phrases.push(`${before.sort === "thing" ? (phrases.pop() ?? before.text) : before.text} ${text}`);
    } else if (sort === "person" && !(isAfterPhrase && preposition === "for")) people.push(nameOf(mention));
    else if (isAfterPhrase && (preposition || !determiner))
      phrases.push(
        [phrases.pop(), preposition, preposition && (determiner || sort !== "thing") ? withArticle(mention) : text]
          .filter(Boolean)
          .join(" "),
      );
    else phrases.push(withArticle(mention));
  }
  const owned = phrases.findIndex((phrase) => /^h(?:is|er) /.test(phrase));
  if (owned >= 0 && people.length > 0) phrases[owned] = `${people.shift()}'s ${phrases[owned]?.slice(4)}`;
  const listed = [...people, ...phrases].slice(-MOST_PHRASES);
  const last = times.slice(0, 2).reduce(timed, listed.pop() ?? "");
  if (/^[\d:. ]*$/.test(last)) return null;
  const matter = listed.length > 0 ? `${listed.join(", ")} and ${last}` : last;
  // "I'm angry about Mia" would sound like anger at the child.
  return phrases.length === 0 && people.length > 0 ? `${SITUATION}${matter}` : matter;
}
