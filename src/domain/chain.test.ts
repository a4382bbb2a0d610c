import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { CHAIN_START, linkHash } from "./chain.ts";

test("a link hashes exactly the bytes that the docs describe", () => {
  const link = { pairId: "p", number: 1, senderId: "s", sentAt: "2030-01-01T00:00:00.000Z", text: 'Café "5pm"\n😀' };
  const bytes = `[1,"${"0".repeat(64)}","p",1,"s","2030-01-01T00:00:00.000Z","Café \\"5pm\\"\\n😀"]`;
  expect(linkHash(CHAIN_START, link)).toBe(createHash("sha256").update(bytes).digest("hex"));
});
