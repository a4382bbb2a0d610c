import fc from "fast-check";
import { expect, test } from "vitest";
import { splitAtMarks } from "./marks.ts";

test("the marked words are the ones that the coach named", () => {
  const parts = splitAtMarks("You idiot. 5pm", [{ start: 4, end: 9 }]);
  expect(parts.filter(({ marked }) => marked).map(({ text }) => text)).toEqual(["idiot"]);
});

test("whatever the marks, the whole draft is shown once", () => {
  const marks = fc.array(fc.record({ start: fc.nat(30), end: fc.nat(30) }));
  const shown = (text, spans) =>
    splitAtMarks(text, spans)
      .map((part) => part.text)
      .join("");
  fc.assert(
    fc.property(fc.string({ maxLength: 25 }), marks, (text, spans) => shown(text, spans) === text),
    { seed: 1 },
  );
});
