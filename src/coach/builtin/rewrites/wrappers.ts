import type { Kind } from "../../../domain/drafts.ts";
import type { Role } from "../../engine.ts";
import { isOrder } from "./grammar.ts";

/** A clause's own words, up to where a second clause starts without a comma. */
const WORDS =
  "(.+?)(?= (?:then )?(?:i'll|i'm|i will|i am|you can|you'll|you will|you won't|you're|we'll|don't|(?:the \\w+|he|she|they) will)\\b|$)";
const PARENT = "(?:your|ya) (?:mum|mom|mother|mam|dad|father|daddy|mummy|mommy)";
const SOMETHING = "(?:the|my|that|his|her|\\w+'s) (?!not ).+?";
const SOMEONE = "(your \\w+|[A-Z]\\w+)";

/** `do` marks a template that must come out as a verb phrase. Outside its `only` kind, a pattern may mean the opposite. */
type Wrapper = [pattern: string, template: string, role: Role | "do", only?: Kind];

/** The stock ways of wrapping a plain point in an attack, each with the plain point. */
const WRAPPERS: Wrapper[] = [
  // A child as messenger
  [
    `(?:tell|ask|remind) ${PARENT} (?:that )?(?:to(?! stop| keep| butt| back| mind)|s?he (?:needs to|has to|should|must|can)) (.+)`,
    "$1",
    "do",
  ],
  [`(?:tell|remind) ${PARENT} (?:that )?s?he (?:still )?owes (.+)`, "you owe $1", "complaint"],
  [`ask ${PARENT} why s?he (?:hasn't|still hasn't) (.+)`, "you haven't $1", "complaint"],
  [`ask ${PARENT} (?:why|where|when|if|about|for) .*?((?:the |my )?[£$€]\\d.*)`, "can we sort out $1", "request"],
  [`^tell ${PARENT} (?:that )?(the .+)`, "$1", "fact", "triangulation"],
  [
    "(?:explain|tell)\\b.{0,30} (?:why|that) (you(?:'re| are) (?:missing|not coming to) .+|you (?:won't|didn't|haven't) .+)",
    "$1",
    "complaint",
  ],
  [
    "(?:told me|tells me|says|said|noticed)(?: that)? (you (?:left|let|missed|forgot|took|didn't|were) .+)",
    "I've heard that $1",
    "complaint",
    "triangulation",
  ],
  // Terms of a threat
  ["^unless you (?:could|can) (.+)", "could you $1", "request"],
  [`^(?:if you (?:don't|do not|won't|refuse to)|unless you|either you|until you) ${WORDS}`, "$1", "do"],
  [`^if (${SOMETHING}) (?:isn't|is not|aren't|are not) ${WORDS}`, "I need $1 $2", "request"],
  [`^(?:unless|either) (${SOMETHING}) (?:is|are) ${WORDS}`, "I need $1 $2", "request", "threat"],
  [`^if (\\w+(?:'s| is|'re| are))(?: not|n't) (?=back|home|here|ready)${WORDS}`, "make sure $1 $2", "request"],
  [`(?:if i don't|unless i|when i|until i) (?:get|have|see) ((?:my|the|that) ${WORDS})`, "I need $1", "request"],
  [
    `^if you (?:ever |dare )?(?=take|bring|be late|leave|drop (?:him|her|them)|come|turn up|show up|book|cancel|move|let|miss)${WORDS}`,
    "don't $1",
    "request",
    "threat",
  ],
  ["^if you (?!don't|do not|won't)(\\w+(?<!ed|n't) .+ again)$", "don't $1", "request", "threat"],
  ["^you have (?:until|till) (.+?) to (.+)", "$2 by $1", "do"],
  // Guilt and sarcasm
  ["^if you .{0,50}?you(?:'d| would) (?:know|remember|have known)(?: that)? (.+)", "$1", "fact"],
  [
    "^if (?:you (?:\\w+ )?(?:loved?|cared?|gave a|were a|had an?y?)|there(?:'s| is| was) any).{0,50}?you(?:'d| would) (?!have \\w+(?:ed|n|d|t)\\b)(.+)",
    "$1",
    "do",
  ],
  [
    "^(?:a|any) (?=real|good|decent|proper|loving|normal|\\w+ who)(?:\\w+ )?(?:mother|father|mum|mom|dad|parent|man|son|daughter)\\b.{0,40}? would (?!have \\w+(?:ed|n|d|t)\\b)(.+)",
    "$1",
    "do",
  ],
  ["\\btoo (?:tight|mean|cheap|stingy|lazy|busy|important|selfish) to (.+)", "$1", "do"],
  ["the least you (?:could|can) do is (.+)", "$1", "do"],
  ["\\byou (?:can't|won't|couldn't) even (?:manage to |be bothered to )?(.+)", "$1", "do"],
  ["\\b(?:care to|see your way to|find it in your heart to|trouble you to|deign to) (.+)", "$1", "do"],
  [
    "^thanks?(?: you)?(?: so much| a lot| a bunch)? for (?:not )?(?:telling me|letting me know) about (.+)",
    "I'd have liked to hear about $1 from you",
    "complaint",
  ],
  ["(?:take your time|no rush) (?:with|on) (.+)", "when can I expect $1", "request"],
  ["\\byou think (I'm|I am|we're) (\\w+ing .+)", "$1 not $2", "refusal"],
  ["^only (\\w+ (?:min\\w*|hours?) late.*)", "you were $1", "complaint"],
  [
    "^(?:thanks?(?: you)?|cheers|well done|(?:nice|good|great) (?:one|work|job)|congrat\\w+)(?: so much| a lot)?(?: for| on)? ((?:forgetting|missing|cancell?ing|losing|changing|not \\w+ing|letting (?!me|us)|(?:sending|leaving|bringing) \\w+ (?:home|back|to school|waiting|alone)).*)",
    "I'm not happy about you $1",
    "complaint",
  ],
  // Insults, orders and absolutes
  ["^you(?:'re| are) (?:an?|such|so) .{1,40}? for (\\w+ing .+)", "I'm not happy about you $1", "complaint", "insult"],
  ["^how \\w+ (?:do you have|must you|can you) (?:to )?be to (.+)", "don't $1", "request"],
  ["^only an? (?:\\w+ ){1,2}would (.+)", "don't $1", "request"],
  [
    "^(?:what (?:kind|sort) of|only an?) (?:\\w+ ){1,3}?(give|send|let|leave|take|put|feed|book|keep|drop|bring)s (.+)",
    "don't $1 $2",
    "request",
  ],
  ["^you(?:'re| are) having (.+)", "have $1", "request", "demand"],
  ["^you(?:'re| are) taking (.+)", "take $1", "request", "demand"],
  [
    "^you(?:'re| are) (pay|pick|collect|bring|sign|do|cover|send|return|clean|wash|feed|fetch)ing (.+)",
    "$1 $2",
    "request",
    "demand",
  ],
  [
    "^you (?:do not|don't|are not to|will not) (take .+?)(?: without .*)?$",
    "I'm not comfortable with the plan to $1",
    "refusal",
    "demand",
  ],
  ["^you (?:always|constantly|keep) forget(?:ting)? (.+)", "remember $1", "request"],
  [
    "^you always ((?:bring|drop|send|turn up|show up|arrive|pay|cancel|change|pick|come) .+)",
    "I've noticed that you often $1",
    "complaint",
  ],
  ["^you(?:'re| are) always (late .+)", "I've noticed that you're often $1", "complaint"],
  ["^you never (?:ever )?(?!.* again|lift a finger)(.+)", "$1", "do", "absolutes"],
  ["\\b(where(?:'s| is| are) (?:you$|(?:the|my|his|her|\\w+'s) .+))", "$1", "request"],
  // Someone else as the target
  [`^tell ${SOMEONE} ((?:not )?to .+)`, "ask $1 $2", "request"],
  [
    `^keep ${SOMEONE} away from ((?:my|our|the) (?:kids|children|son|daughter|boys|girls).*|\\w+)$`,
    "I'd rather $1 wasn't around $2",
    "request",
  ],
  [`^keep ${SOMEONE} (?:away from|out of) (.+)`, "I'd rather $1 didn't come to $2", "request"],
  [`^${SOMEONE} has no (?:business|right) (\\w+ing .+)`, "I'm not happy about $1 $2", "complaint"],
  [`^${SOMEONE} (?:does not|doesn't) get to (.+)`, "I'd rather $1 didn't $2", "request"],
  ["^get (her|him) to (.+)", "ask $1 to $2", "request"],
  // Blame
  [
    "(?:it's|it is|it was) (?:all |entirely )?(?:your fault|down to you|because of you)(?: that)? (.+)",
    "$1",
    "complaint",
  ],
  ["^(?:thanks to you|because of you|we both know|you know)(?: that)? (?!not |[a-z]+ing )(.+)", "$1", "complaint"],
  ["(?:is|are|'s|'re) (?:the (?:only )?reason|why)(?: that| why)? (.+)", "$1", "complaint", "blame"],
  ["\\b(\\w+) wouldn't be (\\w+ing .+?)(?: if .*)?$", "$1 is $2", "complaint"],
  ["\\b(\\w+) wouldn't have ((?:\\w+ed|lost|had|got) .+?)(?: if .*)?$", "$1 $2", "complaint"],
  ["\\bcost (\\w+) ((?:his|her) .+)", "$1 lost $2", "complaint"],
  ["^you made (\\w+) (late .+)", "$1 was $2", "complaint"],
  [
    "^you (?:ruined|wrecked|spoiled|spoilt) ((?:the|\\w+'s) .+?)(?: (?:by|with) .+)?$",
    "I'm not happy with how $1 went",
    "complaint",
  ],
];

const COMPILED = WRAPPERS.map(([pattern, template, role, only]) => ({
  pattern: new RegExp(pattern, "i"),
  template,
  role,
  only,
}));
export const TO_A_CHILD = new RegExp(`(?:tell|ask|remind) ${PARENT}`, "i");
/** In "a real father would ring his son", the father is the receiver. */
const ANY_PARENT = /^(?:an?|any|only an?|what (?:kind|sort) of) /i;
const THEIR_CHILD = /\b(?:his|her|their)(?: own)?(?= (?:kids?|child|children|sons?|daughters?)\b)/i;
const LONGEST = 200;

/** The plain point of a clause that is wrapped in a stock attack, or null. */
export function unwrapped(clause: string, kind: Kind | null): { text: string; role: Role } | null {
  if (clause.length > LONGEST) return null;
  const toAChild = TO_A_CHILD.test(clause);
  for (const { pattern, template, role, only } of COMPILED) {
    const found = only && only !== kind ? null : pattern.exec(clause);
    if (!found) continue;
    const filled = template.replace(/\$(\d)/g, (_, group) => found[Number(group)] ?? "");
    const text = ANY_PARENT.test(clause) ? filled.replace(THEIR_CHILD, "our") : filled;
    if (role === "do" && !isOrder(text)) continue;
    if (/^(?:(?:i|we|they|you|kids|children|boys|girls) is|(?:me|him|her|us|them) lost) /i.test(text)) continue;
    // "Your boots", said to the child, are not the receiver's boots.
    const addressed = toAChild && !template.startsWith("ask") ? text.replace(/\byour\b/gi, "the") : text;
    return { text: addressed, role: role === "do" ? "request" : role };
  }
  return null;
}
