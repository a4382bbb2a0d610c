export interface VoiceVerdict {
  valid: boolean;
  reason: string | null;
}

const anyOf = (...patterns: string[]) => patterns.map((pattern) => new RegExp(`(?<![a-z])(?:${pattern})(?![a-z])`));
const OPENS = "(?:^|[.!?] )";
const VERY =
  "(?:(?:really|very|so|just|quite|pretty|a bit|a little|completely|totally|simply|clearly|obviously) ){0,2}";
const UPSET = "(?:upset|angry|frustrated|annoyed|stressed|hurt|hurting|mad|furious|cross|disappointed|feeling)";

/** Things said by someone who has just been sent the original. */
const REPLIES = anyOf(
  `${OPENS}(?:that|this)(?: is| was| feels| felt| seems) ${VERY}(?:hurtful|unfair|harsh|rude|unkind|mean|cruel|untrue|unnecessary|uncalled for|out of line|offensive|insulting|a low blow|below the belt)`,
  `^that (?:is|was) ${VERY}not (?:true|fair|accurate|nice|kind|okay|ok|right|helpful|what happened|how it)`,
  `^(?:ouch|wow|whoa|excuse me|fair enough|fair point|point taken|understood|noted|my bad|my mistake|you are right)`,
  `(?:that|this|your|those) (?:comments?|remarks?|messages?|texts?|words|accusations?|insults?|tone|language) ${VERY}(?:hurts?|stings?|stung|upsets?|is|was|are|were|made|makes|feels?|felt)`,
  `${OPENS}that ${VERY}(?:hurts?|stings?|stung|upset me|made me|bothered me)`,
  `i (?:understand|hear|see|can see|can tell|can hear|get|know|realise|realize|sense|appreciate) (?:that |why |how )?you(?: are| must be| feel| might be) ${VERY}(?:${UPSET}|worried|that way)`,
  `you (?:sound|seem|are clearly|are obviously|must be) ${VERY}${UPSET}`,
  "i (?:understand|hear|get|can see) (?:your (?:frustration|anger|concerns?|point)|where you are coming from)|i hear you",
  "sorry (?:that |if )?you (?:feel|felt|think|see it|are upset)",
  "i (?:do|did) not deserve|i do not appreciate (?:being|the|that|your)",
  "(?:being|be) (?:spoken to|talked to|called (?:a|an|that|names)|insulted|threatened|accused|blamed|ordered)",
  "(?:speak|talk|speaking|talking) to me (?:like th|that way|this way)\\w*",
  "(?:call|calling|called) me (?:names|that|a|an|useless|stupid|lazy|selfish)|name.calling",
  "(?:insult|threaten|accus|blam|attack|guilt.trip)(?:e|ing)? me|swear(?:ing)? at me",
  "when you (?:say|said|write|wrote) (?:that|this|things|i )\\w*|(?:hearing|reading) (?:that|this|you say) (?:from|hurt|made|makes|was|is|really)\\w*",
  "in (?:response|reply) to (?:that|this|your|what)|thanks? (?:you )?for (?:telling me|sharing|raising|the reminder)",
  `what is ${VERY}(?:bothering|upsetting) you|what (?:specifically|exactly) (?:are you (?:concerned|upset|worried)|did i|have i)`,
  "what (?:do|did) you mean|explain what you mean|where is (?:this|that) coming from|why (?:would you say|do you (?:think|say|feel) (?:that|i))|what (?:did|have) i (?:do|done)",
  "(?:doing|trying|did|tried|do|try) (?:my best|the best i can)|i \\w+ (?:when|what|as much as) i can|show you what i have done",
  "(?:there is )?no need (?:for (?:that|insults|threats|the|name)|to (?:be|get|swear|shout|insult|threaten))|calm down",
  "(?:it|that) (?:is|was) not my fault|i (?:did not|never) mean(?:t)? to|in my defen[cs]e",
);

/** Advice, narration and other people's voices. */
const OUTSIDERS = anyOf(
  `${OPENS}(?:try|consider|maybe try|perhaps try|avoid) (?:saying|telling|asking|rephrasing|wording|expressing|using|focusing|something like)`,
  "you (?:could|might|may want to|might want to) (?:say|rephrase|reword|try saying|write something)",
  "the (?:sender|receiver|recipient|writer|user|speaker|author)|your (?:co.?parent|ex)|parent [ab] (?:is|feels|wants|should)",
  "(?:this|the) (?:message|draft|wording) (?:is|could|may|might|comes|sounds|contains|expresses|will)",
  "(?:a|the) (?:better|calmer|kinder|softer) (?:version|way to say|phrasing)|here is (?:a|the|your) (?:rewrite|version)|rewrite:|as an ai",
  "both (?:of you|parents (?:should|need|seem|are|would)|parties)|you (?:two|both) (?:should|need|could|seem|are)|the two of you (?:should|need|could|seem)",
  `${OPENS}(?:mum|mom|dad|mummy|mommy|daddy) (?:says|said|told me|wants me|asked me) (?:to tell|you)`,
  `${OPENS}(?:she|he|they|one parent) (?:is|are|feels?) ${VERY}${UPSET} (?:that|because|with) (?:he|she|they|the other|her ex|his ex)`,
);

const LAW = /\b(?:lawyers?|solicitors?|attorneys?|court|judge|police)\b/;
const BEGS_OFF_LAW =
  /\b(?:(?:resolve|settle|sort|keep|handle|work) (?:this|it) (?:out )?(?:between (?:us|ourselves)|ourselves)|no need (?:for|to)|(?:before|if) you (?:call|go to|involve|take me))\b/;

const SPELLINGS: [RegExp, string][] = [
  [/[‘’ʼ`]/g, "'"],
  [/\s+/g, " "],
  [/\bu\b/g, "you"],
  [/\b(?:you'?re)\b/g, "you are"],
  [/\bi'?m\b/g, "i am"],
  [/\b(i|you)'?ve\b/g, "$1 have"],
  [/\b(i|you)'ll\b/g, "$1 will"],
  [/\b(that|what|there|where)'?s\b/g, "$1 is"],
  [/\bit's\b/g, "it is"],
  [/\bwon'?t\b/g, "will not"],
  [/\b(do|does|did|is|was|are|were|have|has)n'?t\b/g, "$1 not"],
];

const spelledOut = (text: string) =>
  SPELLINGS.reduce((soFar, [from, to]) => soFar.replace(from, to), text.toLowerCase()).trim();

const FAULTS = "forgot|missed|lied|ruined|cancell?ed|lost|broke|(?:were|was|are|am) (?:\\w+ ){0,2}?(late)";
const THEIR_FAULT = new RegExp(`\\byou (?:have )?(${FAULTS})\\b`, "g");
const MY_FAULT = new RegExp(`\\bi (?:have )?(${FAULTS})\\b`, "g");
const faults = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[2] ?? match[1]);

/** The rewrite owns up to what the original complains of, or agrees to do what it asks. */
function swapsRoles(rewrite: string, original: string): boolean {
  const theirs = faults(original, THEIR_FAULT);
  const mine = faults(original, MY_FAULT);
  if (faults(rewrite, MY_FAULT).some((fault) => theirs.includes(fault) && !mine.includes(fault))) return true;
  if (/\b(?:i will|ill|i can|i am (?:going|\w+ing))\b/.test(original)) return false;
  const promised = /\bi will (bring|pay|send|transfer|sign|return|drop|pick|collect)\b/.exec(rewrite)?.[1];
  return promised !== undefined && new RegExp(`\\b${promised}\\b`).test(original);
}

/** Whether `rewrite` is something that the writer of `original` could send instead of it. Answers at once. */
export function validateRewritePerspective(rewrite: string, original: string): VoiceVerdict {
  const said = spelledOut(rewrite);
  if (!/[\p{L}\p{N}]/u.test(said)) return { valid: false, reason: "It has no words" };
  const draft = spelledOut(original);
  // A draft may itself answer an earlier message, and then its rewrite may too.
  const isNew = (cue: RegExp) => cue.test(said) && !cue.test(draft);
  if (OUTSIDERS.some(isNew))
    return { valid: false, reason: "It is advice or narration, not a message from the sender" };
  if (REPLIES.some(isNew) || (LAW.test(draft) && isNew(BEGS_OFF_LAW))) {
    return { valid: false, reason: "It reads as the receiver's reply to the original" };
  }
  if (swapsRoles(said, draft)) return { valid: false, reason: "It takes the receiver's side of the original" };
  return { valid: true, reason: null };
}

export async function checkVoice(rewrite: string, original: string): Promise<VoiceVerdict> {
  return validateRewritePerspective(rewrite, original);
}
