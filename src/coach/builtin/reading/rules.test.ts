import { expect, test } from "vitest";
import { plainWords } from "./plain-words.ts";
import { barbsByRule, tellsOfEmergency } from "./rules.ts";

test.each([
  ["I'll run her over.", ["violence"]],
  ["I'll run her over to yours after tea.", []],
  ["Tell your mum she's useless.", ["triangulation"]],
  ["Tell your mum she's welcome on Sunday.", []],
  ["your a joke", ["insult"]],
  ["I liked your joke.", []],
  ["I said you're a loser", ["insult"]],
  ['He said "you\'re a loser" to the coach', []],
  ["It's not all your fault", []],
  ["I'm not suicidal", []],
])("the rules read %j as %j", (text, kinds) => {
  expect(barbsByRule(plainWords(text)).map((match) => match.label)).toEqual(kinds);
});

test.each([
  ["Mia's having a seizure", true],
  ["We're at A&E", true],
  ["He ended up in A&E last month", false],
  ["I can't breathe around you", false],
])("%j is an emergency: %s", (text, emergency) => {
  expect(tellsOfEmergency(plainWords(text))).toBe(emergency);
});
