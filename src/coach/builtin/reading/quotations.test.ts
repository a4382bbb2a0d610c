import { expect, test } from "vitest";
import { plainWords } from "./plain-words.ts";
import { barbsByRule } from "./rules.ts";

const kindsIn = (sentence) => barbsByRule(plainWords(sentence)).map(({ label }) => label);

test.each([
  'Tilly told her teacher "you\'re a stupid cow" today',
  "He was sent home for telling a boy “I'll stab you with this pencil”",
  "She slammed the door and told me to go to hell",
])("the rules leave someone else's words to the models: %s", (sentence) => {
  expect(kindsIn(sentence)).toEqual([]);
});

test.each([
  ['Tilly said "hello" and you\'re a stupid cow', "insult"],
  ['I told you "I will kill you" and I meant it', "violence"],
  ["I am telling you to go to hell", "insult"],
])("but not the writer's own: %s", (sentence, kind) => {
  expect(kindsIn(sentence)).toContain(kind);
});
