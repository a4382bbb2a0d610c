import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseJson, splitLines } from "./input.ts";

async function read(bytes, size = 65_536) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const lines = [];
  for await (const line of splitLines(chunks())) lines.push(line);
  return lines;
}

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

describe("reading JSON Lines", () => {
  it("gives the same values and line numbers in any encoding, line ending and size of chunk", async () => {
    const values = [{ text: "Zoë’s £20 😀\u2028\n" }, undefined, { text: "好" }];
    const forms = [
      fc.constantFrom(...Object.keys(ENCODINGS)),
      fc.constantFrom("", "\uFEFF"),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      fc.integer({ min: 1, max: 9 }),
    ];
    const property = fc.asyncProperty(...forms, async (encoding, mark, ending, ended, size) => {
      const text = mark + values.map((value) => JSON.stringify(value) ?? " \t").join(ending) + (ended ? ending : "");
      const lines = await read(ENCODINGS[encoding](text), size);
      expect(lines.map(({ number }) => number)).toEqual([1, 2, 3]);
      expect(lines.map(({ bytes }) => parseJson(bytes))).toEqual(values);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("has no lines for an empty input", async () => {
    expect(await read(Buffer.alloc(0))).toEqual([]);
  });

  it("refuses a line past the limit, and reads the next", async () => {
    const quoted = (size) => `"${"a".repeat(size - 2)}"`;
    const [most, over, next] = await read(Buffer.from(`${quoted(131_072)}\n${quoted(131_073)}\n1`));
    expect(parseJson(most.bytes)).toHaveLength(131_070);
    expect(() => parseJson(over.bytes)).toThrow("at most 128 KB");
    expect(parseJson(next.bytes)).toBe(1);
  });

  it("refuses another encoding instead of guessing at its letters", () => {
    expect(() => parseJson(Buffer.from('{"text":"£20"}', "latin1"))).toThrow("Save the file as UTF-8");
  });

  it("does not quote a line that it cannot parse", () => {
    expect(() => parseJson(Buffer.from("my secret"))).toThrow(/^It is not valid JSON\.$/);
  });
});
