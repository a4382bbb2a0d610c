import { isOrder } from "./grammar.ts";
import { anyOf, opening } from "./wording.ts";

/** An order that polices the other person's own life is not made acceptable by a "please". */
const POLICING = anyOf(`
  (?:hand over|give me|show me|unlock|leave me) (?:your|the(?= bank)) (?:phone|(?:bank )?cards?|wages|pay|salary|messages|texts|passport), your (?:\\w+ )?(?:passwords?|passcode|pin|location|whereabouts),
  where you(?:'re| are) (?:going|at \\w+|every), (?:photo|picture|proof) of where, who you(?:'re| are| were|'ve been)? (?:with|see|seeing|talk\\w*|text\\w*|dating), what you(?:'re| are)? wear\\w*,
  my (?:permission|approval|say.so), ask (?:my )?permission, report (?:back )?to me, obey, (?:as|what|when) (?:i say|i tell you|you're told), answer back, you(?: have|'ve)? underst(?:and|ood)$,
  (?:stop|not) (?:see|speak|talk|text|meet|visit)\\w* (?:to |with )?(?:your|other|any), (?:not|stop) (?:dat(?:e|ing)|go(?:ing)? out), (?:delete|block|unfollow) (?:your|him|her), (?:dump|break up with|get rid of) (?:him|her|your)`);

/** What the receiver stands to lose. */
const PRICE = anyOf(`
  (?:or|otherwise) (?:else|(?:i|we|you|they)(?:'ll|'m going| will| won't| can forget| don't (?:see|get))),
  you (?:won't|will not|don't get to|can forget(?: about)?) (?:be )?(?:see|hav|get)\\w* (?:them|him|her|the (?:kids|children|boys|girls)), you(?:'ll| will) never,
  (?:i'll|i will|i'm going to) (?:tell|show|report|email|ring|call) (?:everyone|your|you to|the (?:judge|court|police)), (?:until|unless) you (?:pay|sign|agree|drop the|apologi[sz]e)`);

/** Beside a threat, these words carry it on, however mild each is. */
const MENACE = anyOf(`
  might, wonder\\w*, shame, pity, consider, think (?:very )?(?:carefully|hard|twice|on), bear in mind, remember (?:who|what|that), last chance, watch, you(?:'ll| will) (?:be \\w+ing|lose|regret|find|wish),
  i(?:'ve| have| still have)(?: got| kept| saved)? (?:every|all (?:the|your|those)|screenshots|photos|recordings|proof|evidence), knows? about`);

export const menaces = (text: string) => MENACE.test(text);

/** The backstop for pressure that the reading left unmarked, or took for practical content. */
export const coerces = (text: string, isRequest: boolean) => PRICE.test(text) || (isRequest && POLICING.test(text));

/** The demand of "pay by Friday or I'll…", without its price. */
export const withoutPrice = (text: string) =>
  PRICE.test(text) ? text.replace(/,? (?:or|otherwise) (?:else|i|we|you|they)\b.*/i, "") : text;

const OFFERS_A_DEAL = opening(
  "pay, give, send, sign, agree, transfer, return, let me, drop the, say yes, swap, bring (?:\\w+ )+back",
);
const ONCE_MORE = anyOf("again, one more time, once more, late, later than");
const SUBJECT = opening(
  "i, you, he, she, we, they, it, the, an?, one, late, your, my, her, our, that, \\w+ (?:is|was|has|came|\\w+ed)",
);
const REWARD = anyOf(
  "i won't, i'll (?:drop|forget|keep quiet|say nothing|delete), stays?, no more, never (?:has|needs) to",
);

/** An order before "and I'll…" is a dare, which asks for the opposite, unless it is one half of a deal. */
export function isDare(order: string, outcome: string): boolean {
  if (/^(?:don't|do not|stop)/i.test(order)) return false;
  const repeats = ONCE_MORE.test(`${order} ${outcome.split(/\band\b/, 1)[0]}`);
  // Any verb can be dared, so one that is not on the list of imperatives counts if nothing else could be the subject.
  if (!isOrder(order))
    return /^miss /i.test(order) || (repeats && /^\w+(?<!ed|ing|s) /.test(order) && !SUBJECT.test(order));
  return repeats || !(OFFERS_A_DEAL.test(order) || REWARD.test(outcome));
}
