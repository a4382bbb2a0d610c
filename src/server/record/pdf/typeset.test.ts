import { expect, test } from "vitest";
import { pagesOfText } from "../../../../test/pdf.ts";
import { partsOf } from "./parts.ts";
import { typeset } from "./typeset.ts";

test("a document set in parts keeps every message in order, and numbers its pages right through", async () => {
  const entries = Array.from({ length: 70 }, (_, index) => {
    return { number: String(index + 1), name: "Sam", times: "Sent", reply: null, text: `Note ${index}.`, rtl: false };
  });
  const sections = [
    { title: "March", entries: entries.slice(0, 60) },
    { title: "April", entries: entries.slice(60) },
  ];
  const front = { warning: null, facts: [["Between", ["Sam"]]], notes: ["A note"] };
  const parts = partsOf({ title: "Record", front, footer: "Footer", sections }, 4000);
  expect(parts.map((part) => part.sections.map(({ title }) => title))).toEqual([
    ["March"],
    ["March, continued"],
    ["April"],
  ]);

  const pages = await pagesOfText(await typeset(parts));
  expect(pages.join(" ").match(/Note \d+\./g)).toEqual(entries.map(({ text }) => text));
  expect(pages.filter((page) => page.includes("Between"))).toEqual([pages[0]]);
  expect(pages.map((page) => page.match(/Page \d+ of \d+/g))).toEqual(
    pages.map((_, index) => [`Page ${index + 1} of ${pages.length}`]),
  );
});
