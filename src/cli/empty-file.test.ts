import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { answerLines } from "./json-lines.ts";
import { verifyCommand } from "./verify.ts";

const folder = mkdtempSync(join(tmpdir(), "halfway-empty-"));
const file = join(folder, "empty");
writeFileSync(file, "\r\n");
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

test("--jsonl says that it read nothing, and does not fail", async () => {
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  await answerLines(file, vi.fn());
  expect(warn.mock.calls).toEqual([[`Nothing to answer: ${file} is empty.`]]);
  expect(process.exitCode).toBeFalsy();
});

test("verify says that the file is empty", async () => {
  verifyCommand.exitOverride().configureOutput({ writeErr: () => {} });
  await expect(verifyCommand.parseAsync([file], { from: "user" })).rejects.toThrow("It is empty.");
});
