import { expect, test } from "vitest";
import { CHAIN_START, linkHash } from "../../protocol/chain.ts";
import { audit } from "./audit.ts";

function chain(...texts) {
  let hash = CHAIN_START;
  return texts.map((text, index) => {
    const link = { pairId: "p", number: index + 1, senderId: "alex", sentAt: "2026-01-01T09:00:00.000Z", text };
    hash = linkHash(hash, link);
    return { ...link, hash, readAt: null };
  });
}

const thread = chain("one", "two", "three");
const checked = { number: 3, hash: thread[2].hash };
const first = (messages) => audit(undefined, { pairId: "p", messages, lastNumber: 3, kept: [], lastKept: 0 });
const again = (messages, evidence = {}) =>
  audit({ checked }, { pairId: "p", messages, lastNumber: 3, kept: thread, lastKept: 3, ...evidence });

test("an honest thread is kept and checked to its end", () => {
  expect(first(thread)).toEqual({ toKeep: thread, ledger: { checked } });
});

test("the newest page is kept before the older ones can be checked", () => {
  expect(first(thread.slice(1))).toEqual({
    toKeep: thread.slice(1),
    ledger: { checked: { number: 0, hash: CHAIN_START } },
  });
});

test("a receipt is not a change", () => {
  const read = { ...thread[2], readAt: "2026-01-01T10:00:00.000Z" };
  expect(again([read])).toEqual({ toKeep: [read], ledger: { checked } });
});

test("an edit that breaks the chain is found by a device that never saw the original", () => {
  const { ledger } = first(thread.with(1, { ...thread[1], text: "2" }));
  expect(ledger).toEqual({ checked: { number: 1, hash: thread[0].hash }, changedAt: 2 });
});

test("a rewritten chain is found, and replaces nothing", () => {
  expect(again(chain("one", "2", "three"))).toEqual({ toKeep: [], ledger: { checked, changedAt: 2 } });
});

test("a message taken from the middle or the end is found", () => {
  expect(again([thread[0], thread[2]]).ledger.changedAt).toBe(2);
  expect(again(thread.slice(0, 2), { lastNumber: 2 }).ledger.changedAt).toBe(3);
});

test("an answer that was overtaken by a newer one is not a deletion", () => {
  expect(again(thread.slice(0, 2), { lastNumber: 2, lastKept: 2 }).ledger.changedAt).toBeUndefined();
});
