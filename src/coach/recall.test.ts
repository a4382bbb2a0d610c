import { expect, it, vi } from "vitest";
import { embed } from "./builtin/encoder/index.ts";
import { recall } from "./recall.ts";

vi.mock("./builtin/encoder/index.ts", () => ({ embed: vi.fn(async () => null) }));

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
])("%j recalls %s", async (text, id) => {
  expect(await recall(text, SHARED)).toBe(id);
});

it("names neither of two that fit equally", async () => {
  expect(await recall("Late for bedtime", SHARED)).toBeNull();
});

it("with the encoder, finds a close meaning and doubts a shared word", async () => {
  const vectors = [
    [1, 0],
    [0, 1],
    [1, 0.2],
  ].map((values) => Float32Array.from(values));
  vi.mocked(embed).mockResolvedValueOnce(vectors);
  expect(await recall("My late father treated me with more respect", SHARED)).toBe("need");
});
