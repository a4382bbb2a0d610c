import { expect, it } from "vitest";
import { subjectOf } from "./subject.ts";

it.each([
  ["You were 40 minutes late picking her up", "handovers"],
  ["Can we swap weekends in March?", "schedule"],
  ["You owe me £40 for the uniform", "money"],
  ["His homework wasn't done again", "school"],
  ["Where is her inhaler?", "health"],
  ["Bedtime is 8, not midnight", "house-rules"],
  ["Your girlfriend answered the door", "family"],
  ["you suck", null],
  ["A billion chocolate buttons", null],
])("the subject of %j is %s", (text, subject) => {
  expect(subjectOf(text)).toBe(subject);
});
