import { expect, test } from "vitest";
import { createBreaker } from "./breaker.ts";
import { ModelError } from "./faults.ts";

function breakerAfter(...causes) {
  const clock = { now: 0 };
  const breaker = createBreaker(() => clock.now);
  for (const cause of causes) breaker.record(cause && new ModelError(cause));
  return { breaker, clock };
}

test("three failures in a row open it, and an answer in between does not", () => {
  expect(breakerAfter("timeout", "timeout", null, "timeout").breaker.admits()).toBe(true);
  const { breaker } = breakerAfter("timeout", "overloaded", "wrong-key");
  expect([breaker.admits(), breaker.trouble()]).toEqual([false, "wrong-key"]);
});

test("what one pair writes cannot open it for the rest", () => {
  const { breaker } = breakerAfter("refusal", "context-too-long", "bad-json", "recited-prompt", "answer-too-long");
  expect([breaker.admits(), breaker.trouble()]).toEqual([true, null]);
});

test("after a pause, one request finds out whether the provider is back", () => {
  const { breaker, clock } = breakerAfter("timeout", "timeout", "timeout");
  clock.now = 30_000;
  expect([breaker.admits(), breaker.admits()]).toEqual([true, false]);
  breaker.record(new ModelError("timeout"));
  expect(breaker.admits()).toBe(false);
  clock.now = 60_000;
  expect(breaker.admits()).toBe(true);
  breaker.record(null);
  expect([breaker.admits(), breaker.admits(), breaker.trouble()]).toEqual([true, true, null]);
});

test("Retry-After outlasts an answer that was already on its way, but not an hour", () => {
  const { breaker, clock } = breakerAfter();
  breaker.record(new ModelError("rate-limited", { retryAfterMs: 1e12 }));
  breaker.record(null);
  expect(breaker.admits()).toBe(false);
  clock.now = 3_600_000;
  expect(breaker.admits()).toBe(true);
});
