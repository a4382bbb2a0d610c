import { expect, it } from "vitest";
import { recall } from "./recall.ts";

const SHARED = [
  { id: "late", text: "Whoever is running late for a handover texts first" },
  { id: "bed", text: "Bedtime is 8 in both homes" },
  { id: "need", text: "To feel respected" },
];

it.each([
  ["You're late AGAIN", "late"],
  ["She was up until 11 at yours", "bed"],
  ["You owe me £40", null],
  ["Keep Darren away from the handover", null],
  ["you suck", null],
])("%j recalls %s", (text, id) => {
  expect(recall(text, SHARED)?.id ?? null).toBe(id);
});

it("names neither of two that fit equally", () => {
  expect(recall("Late for bedtime", SHARED)).toBeNull();
});

it("finds a matter that is not listed by two shared words, and doubts one", () => {
  const agreed = [{ id: "dog", text: "The puppy goes along for sleepovers" }];
  expect(recall("You left the puppy out of the sleepover", agreed)).toBe(agreed[0]);
  expect(recall("Your puppy is ugly", agreed)).toBeNull();
});
