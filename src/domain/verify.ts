import { CHAIN_START, linkHash } from "./chain.ts";
import type { Anchor, PairRecord, RecordedMessage } from "./record.ts";

export interface Fault {
  kind: "altered" | "missing" | "reordered" | "added";
  number: number;
  /** A sentence that names the message and never quotes it. */
  explanation: string;
}

const fault = (kind: Fault["kind"], number: number, why: string): Fault => ({
  kind,
  number,
  explanation: `Message ${number} ${kind === "missing" ? "is" : "was"} ${kind}: ${why}.`,
});

/** The first place where an export stops adding up, or null if it all does. */
export function firstFault(record: PairRecord): Fault | null {
  return faultAtStart(record) ?? faultInMessages(record) ?? faultAtEnd(record);
}

function faultAtStart({ range, chain: { before } }: PairRecord): Fault | null {
  if (range.from === null && before.number > 0) return fault("missing", 1, "the start of the record was cut off");
  if (before.number === 0 && before.hash !== CHAIN_START) return fault("altered", 1, "the chain's start is wrong");
  return null;
}

function faultInMessages({ pairId, chain, messages }: PairRecord): Fault | null {
  let previous: Anchor = chain.before;
  for (const [index, message] of messages.entries()) {
    const number = previous.number + 1;
    const follows = (each: typeof message) => linkHash(previous.hash, { ...each, pairId, number }) === each.hash;
    if (message.number === number && follows(message)) {
      if (number > chain.last.number) return fault("added", number, "it comes after the end of the record");
      previous = message;
      continue;
    }
    if (follows(message)) return fault("altered", number, "its number was changed");
    if (message.number < number && messages.slice(0, index).some(({ hash }) => hash === message.hash)) {
      return fault("added", message.number, "it appears twice");
    }
    if (follows(respelled(message))) {
      return fault("altered", number, "only in how a time or an accent is encoded, as some programs do on saving");
    }
    // Looking for the link itself finds a moved message even if the numbers were changed to hide the move.
    if (messages.slice(index + 1).some(follows)) return fault("reordered", number, "it comes later than it should");
    if (number > chain.last.number) return fault("added", message.number, "it comes after the end of the record");
    if (message.number > number) {
      return fault("missing", number, index === 0 ? "the start of the record was cut off" : "the numbers skip it");
    }
    return fault("altered", number, "its text, sender or time does not match its hash");
  }
  return null;
}

function respelled(message: RecordedMessage): RecordedMessage {
  return { ...message, text: message.text.normalize(), sentAt: new Date(message.sentAt).toJSON() };
}

function faultAtEnd({ range, chain: { before, last, head }, messages }: PairRecord): Fault | null {
  const end = messages.at(-1) ?? before;
  const reachesHead = range.to === null || end.number >= head.number;
  for (const { number, hash } of reachesHead ? [last, head] : [last]) {
    if (end.number < number) return fault("missing", end.number + 1, "the end of the record was cut off");
    if (end.number > number) return fault("added", number + 1, "it comes after the end of the record");
    if (end.hash !== hash) return fault("altered", number, "it, or one before it, does not lead to the stated hash");
  }
  return null;
}
