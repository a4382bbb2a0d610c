import type { Kind } from "../../../domain/drafts.ts";
import type { Role } from "../../engine.ts";
import { isOrder, moodOf } from "./grammar.ts";
import { actionIn } from "./requests.ts";
import { STING, withoutStings } from "./stings.ts";
import { isSpecific, thingIn } from "./topic.ts";
import { anyOf, opening } from "./wording.ts";

const JOINTS =
  /[,;:](?!\d)| [-–—] |\.{2,}| (?=(?:or|otherwise|because|since|unless|but|so|if|before i|and (?:i|you|don't|stop|spare|no)|like (?:a|an|some|the))\b)/i;
const ARRANGES = opening(`
  pay, send, transfer, sign, return, bring, drop, pick(?! up when), collect, have (?:them|him|her|the \\w+|\\w+ (?:back|home|ready|here)), be (?:here|there|at|on time|ready|home|back|outside),
  get (?:here|there|them|him|her|the), book, confirm, pack, reply, answer, call me, ring me, text me, fill, give (?:me|it) back, swap, cover, move the, agree to, take (?:them|him|her) to`);
/** An order that polices the other person is not made acceptable by a "please". */
const CONTROLS = anyOf(`
  permission, allow\\w*, obey\\w*, password\\w*, passcode, location, photo\\w*, proof, prove, receipts?, report, every\\w*, wear\\w*, your (?:phone|card|friends|wages|plans|keys|life),
  i say, i said, i tell, told, exactly, or, wish, dare, speak, alone, monitor, approv\\w+, inspect\\w*, apolog\\w+, me (?:when|before|where|who), never, tissues, medal`);
const MESSENGER =
  /^(?:go (?:and )?)?(?:tell|ask|remind) (?:your|ya) (?:mum|mom|mother|mam|dad|father|daddy|mummy|mommy) (?:that )?(?:to|s?he (?:needs to|has to|should|must|can|(owes .+)))/i;
const LEAD_IN = opening(`
  it's (?:all )?your fault(?: that)?, thanks to you, because of you, if you'd .{3,40}? you'd know(?: that)?, in case you(?:'ve)? (?:forgot|forgotten|care|hadn't noticed),
  not that you care, (?:we|you) both know, congratulations, well done`);
const PLAIN_QUESTION =
  /^(?:where are you|where(?:'s| is| are) (?:the|my|his|her) [\w' ]{3,30}|(?:when|what time) (?:are|will) you (?:coming|getting here|picking|dropping|bringing|collecting|paying|be)\b[\w' ]{0,30})$/i;
const PLAIN_FACT =
  /^(?:(?:(?:the|his|her|\w+'s) )?[\w-]+(?: [\w-]+)?(?:'s| is| are| was| starts| ends| closes| finishes| costs?) (?:due |still |now )?(?:at|on|by|from|this|next|today|tomorrow|\w+day|[£$€]?\d)|you (?:still )?owe\b)/i;
const LATENESS = /\b((?:\d+|an?|two|three|ten|twenty|thirty|forty|half an) (?:min(?:ute)?s?|hours?|hrs?)) late\b/i;

export interface Salvaged {
  text: string;
  role: Role;
}

function practicalPart(part: string, kind: Kind): Salvaged | null {
  const relayed = MESSENGER.exec(part);
  if (relayed?.[1]) return { text: `you ${relayed[1].replace("owes", "owe")}`, role: "complaint" };
  const clause = relayed ? part.slice(relayed[0].length).trim() : part.replace(LEAD_IN, "");
  if (STING.test(clause)) return null;
  if (PLAIN_QUESTION.test(clause)) return { text: clause, role: "request" };
  const action = actionIn(clause);
  if (action !== null) {
    const concrete = isSpecific(action) || thingIn(action) !== null || /on time/.test(action);
    const coerced = kind === "threat" && /^you(?:'ll| will)/i.test(clause);
    return ARRANGES.test(action) && concrete && !CONTROLS.test(action) && !coerced
      ? { text: action, role: "request" }
      : null;
  }
  if (!isSpecific(clause) && thingIn(clause) === null) return null;
  if (clause !== part && moodOf(clause) === "statement") return { text: clause, role: "complaint" };
  return PLAIN_FACT.test(clause) && isSpecific(clause) && kind !== "threat" ? { text: clause, role: "fact" } : null;
}

/** What a barb holds that the sender would still want said: "pay by Friday" out of "pay by Friday or else". */
export function salvage(barb: string, kind: Kind): Salvaged[] {
  const parts = barb.split(JOINTS).map((part) => withoutStings(part));
  const found = parts.flatMap((part) => practicalPart(part, kind) ?? []);
  const delay = LATENESS.exec(barb)?.[1];
  if (!delay || kind === "threat" || /\b(?:i|i'm|if|always|every)\b/i.test(barb)) return found;
  return [
    { text: `you${/\byou(?:'re| are)\b/i.test(barb) ? "'re" : " were"} ${delay} late`, role: "complaint" },
    ...found,
  ];
}

const SWEEPING = anyOf(
  "any\\w*, ever\\w*, nothing, single, once, right, yourself, own, properly, will, can, have, be, stop, shut, learn, change, do, think, let, admit",
);

/** What "you never ask about her day" would like to happen: "ask about her day". */
export function missedIn(barb: string): string | null {
  const missed = /\byou (?:never|don't ever)(?: even| once| ever)? ([^,.!?]{3,40})(?:[,.!?]|$)/i.exec(barb)?.[1];
  return missed && isOrder(missed) && missed.includes(" ") && !SWEEPING.test(missed) && !STING.test(missed)
    ? missed
    : null;
}
