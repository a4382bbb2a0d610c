import { detailsIn } from "../../checks/details.ts";
import { isOrder, tagged } from "./grammar.ts";
import { childrenIn, dateIn, relativeIn, thingIn } from "./topic.ts";
import { anyOf, wordsOf } from "./wording.ts";

const NOT_A_PERSON = anyOf(`
  christmas, xmas, easter, thanksgiving, dad, daddy, mum, mummy, mom, mommy, father, mother, you, your, the, we, they, he, she, it, that, this, who, everyone, everybody, nobody, someone, school, nursery, teacher, doctor, work, instagram, facebook, tiktok,
  january, february, march, april, may, june, july, august, september, october, november, december`);

/** Names such as Lily and Jack are words too, and at the start of a sentence only the verb gives them away. */
const OPENS_WITH_A_PERSON =
  /^(\p{Lu}\p{Ll}+) (?:says|said|told|tells|cried|cries|wants|thinks|hates|asked|asks|knows|missed|failed|(?:was|is) (?:in tears|crying|sick|scared|upset|late))\b/u;

/** The one person whom a barb names, other than as the one addressed. */
export function personIn(barb: string): string | null {
  const names = detailsIn(barb).filter(({ type, text }) => {
    const before = barb.slice(0, barb.indexOf(text));
    return (
      type === "name" &&
      !NOT_A_PERSON.test(text) &&
      !/(?:,|\b(?:in|at|the|a|an|from|you)) $|["“]$/i.test(before) &&
      !/\S \p{Lu}[\p{Ll}']+ $|["“]\w+ $/u.test(before)
    );
  });
  const opener = OPENS_WITH_A_PERSON.exec(barb)?.[1];
  const [only, other] = new Set([
    ...(opener && !NOT_A_PERSON.test(opener) ? [opener] : []),
    ...names.map(({ text }) => text),
  ]);
  return only !== undefined && other === undefined && !barb.startsWith(`${only},`) ? only : null;
}

const IT = /^it(?='s| is| was| starts| costs)|^(?:\w+ )(?:me )?it\b(?!')/i;
const HE_OR_SHE =
  /^(?:he|she)\b|^(?:his|her)(?= )|(?<=^\w+ )(?:him|her(?= (?:up|off|back|home|at|to|by|from|on|in|away|out)\b|$))\b/i;

/** Gives a clause's opening pronoun the noun that it stood for, when that noun went with a barb. */
export function resolved(clause: string, barbs: string): string {
  const thing = thingIn(barbs);
  if (
    thing &&
    IT.test(clause) &&
    thingIn(clause) === null &&
    !/^it(?:'s| is) (?:been|now|\d+(?::\d+)?$)/i.test(clause)
  ) {
    const verb = /[^s]s$/.test(thing) ? " are" : " is";
    return clause.replace(/\bit('s| is)?\b/i, (_, is) => (is ? thing + verb : thing));
  }
  const children = childrenIn(barbs);
  if (children && /(?:s|children)$/.test(children)) {
    const named = clause.replace(/^they('re)?(?= )|(?<=^\w+ )them\b/i, (_, are) =>
      are ? `${children} are` : children,
    );
    if (named !== clause) return named;
  }
  const relative = relativeIn(barbs);
  // "She has the dentist" is the child, whoever was attacked just before. "She told Ana" is not.
  if (relative)
    return clause.replace(
      /^s?he(?= (?:told|posted|shouted|called|drove|isn't welcome)|'s not (?:welcome|babysitting|driving))/i,
      relative,
    );
  const person = personIn(barbs);
  if (!person || clause.includes(person)) return clause;
  if (!HE_OR_SHE.test(clause)) {
    const owned = thingIn(clause);
    return owned && /^h(?:is|er) /.test(owned) ? clause.replace(owned, () => `${person}'s ${owned.slice(4)}`) : clause;
  }
  return clause.replace(HE_OR_SHE, (pronoun, at) =>
    at === 0 && /^h(?:is|er)$/i.test(pronoun) ? `${person}'s` : person,
  );
}

/** What to say in place of a barb that sat inside a clause, or null if the clause does not run on past it. */
export function standInFor(barb: string, before: string, after: string): string | null {
  if (wordsOf(barb).length > 8 || /[,;:.!?]$/.test(barb) || /[,;:]$/.test(before)) return null;
  const someone = relativeIn(barb) ?? (wordsOf(barb).length > 1 ? personIn(`, x ${barb}`) : null);
  const [next, last] = [tagged(`he ${after}`)[1], tagged(before).at(-1)];
  const verbFollows = /VERB|AUX/.test(next?.tag ?? "") && !isOrder(after);
  if (before === "") return verbFollows ? (someone ?? (/^you\b/i.test(barb) ? "you" : null)) : null;
  if (after === "")
    return last?.tag === "ADP" || wordsOf(before).length === 1 ? (someone ?? thingIn(barb) ?? dateIn(barb)) : null;
  if (/^(?:the|a|an|your|his|her|my|their|our|that|this)$|'s$/i.test(last?.word ?? ""))
    return someone?.replace("your ", "") ?? "";
  if (someone && /VERB|ADP|PROPN/.test(last?.tag ?? "")) return someone;
  return wordsOf(barb).length <= 3 && !/^(?:i|you|we|he|she|they|it|and|but|so)\b/i.test(after) && !isOrder(after)
    ? ""
    : null;
}
