import { describe, expect, test } from "vitest";
import { readDraft } from "../reading/index.ts";
import { skimAccount } from "./account.ts";
import { reconcile } from "./index.ts";
import { findNeeds, findPoints } from "./points.ts";
import { sentencesOf } from "./sentences.ts";
import { shareFor } from "./share.ts";
import { NEEDS } from "./vocabulary.ts";

const said = [
  "He moved Tuesdays again and now his girlfriend Roxanne does the school run",
  "I'm scared Pip is going to forget me. I feel like I'm being replaced as her mum",
  "my own mother left when I was six and I'm back in therapy about it",
];
const compare = (attempt, points) => reconcile({ subjectName: "Ana", guesserName: "Ben", said, attempt, points });

describe("on words alone", () => {
  test.each([
    ["blame", "You're jealous and controlling, and you make a drama out of everything.", "their-side"],
    ["self-defence", "I had no choice about Tuesdays, and it's not my fault that my shifts changed.", "their-side"],
    ["boilerplate", "I hear you and your feelings are valid. This is hard for both of us.", "be-specific"],
    ["something else", "I think you're worried about money and can't afford the rent.", "look-again"],
    ["no words", "…", "be-specific"],
  ])("%s is a significant gap", async (_, attempt, hint) => {
    expect(await compare(attempt)).toMatchObject({ gapSeverity: "significant", hint });
  });

  test("a faithful paraphrase is not, and outscores a shallow one", async () => {
    const deep = await compare(
      "You're afraid of losing your place in her life, and you need to know that you will always be her mother.",
    );
    const shallow = await compare("It's annoying that Tuesdays moved again and the school run changed.");
    expect(["none", "minor"]).toContain(deep.gapSeverity);
    expect(deep.suggestedShareContent).toBeNull();
    expect(deep.alignmentScore).toBeGreaterThan(shallow.alignmentScore);
  });

  test("confirmed points count first", async () => {
    const attempt = "You're frightened about money, and you need to know that the rent is covered.";
    const points = ["I'm scared that I can't afford the rent."];
    expect((await compare(attempt)).gapSeverity).toBe("significant");
    expect((await compare(attempt, points)).gapSeverity).not.toBe("significant");
    expect((await compare("I hear you.", points)).suggestedShareContent).toContain("money");
  });

  test("the suggestion is the missed point, without names or history", async () => {
    const { suggestedShareContent, mostImportantGap } = await compare("I hear you.");
    expect(suggestedShareContent).toMatch(/replaced|place as a parent/);
    expect(suggestedShareContent).not.toMatch(/Roxanne|Pip|therapy|six|mother/);
    expect(mostImportantGap).toContain("your fear of losing your place");
  });
});

test.each(NEEDS)("there is a suggestion for %s that the coach lets through", async (need) => {
  const share = await shareFor(skimAccount(["the kids came back on Sunday"]), need);
  expect(share).toMatch(/\bI\b/);
  expect((await readDraft(share)).action).toBe("SEND");
});

test.each([[said], [[]], [["?"]], [["a ".repeat(5000)]]])(
  "there are always two to four points and needs",
  async (words) => {
    const points = await findPoints(words);
    const needs = await findNeeds(words, points);
    for (const list of [points, needs]) expect([2, 3, 4]).toContain(new Set(list).size);
    for (const need of needs) expect(need).toMatch(/^I need /);
  },
);

test("points use the person's own words, and needs never do", async () => {
  const points = await findPoints(said);
  expect(points.join(" ")).toMatch(/Pip is going to forget me|replaced as her mum/);
  expect((await findNeeds(said, points))[0]).toBe("I need to know that my place as a parent is secure.");
});

test("a long run without full stops is cut into sentences and loses no word", () => {
  const run = "he was late and I waited, ".repeat(300).trim();
  const pieces = sentencesOf(run);
  expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThanOrEqual(260);
  expect(pieces.join(" ")).toBe(run);
});
