import { expect, test } from "vitest";
import { readModelSettings } from "./settings.ts";

const KEYS = { ANTHROPIC_API_KEY: "first-key", OPENAI_API_KEY: "second-key" };
const LOCAL = { HALFWAY_MODEL: "compatible:small:3b", HALFWAY_MODEL_URL: "http://127.0.0.1:11434/" };

test("a key alone turns nothing on, and is never sent to another kind of server", () => {
  expect(readModelSettings({ ...KEYS, HALFWAY_MODEL: "" })).toBeNull();
  expect(readModelSettings({ ...KEYS, ...LOCAL })).toMatchObject({
    name: "small:3b",
    url: "http://127.0.0.1:11434/v1",
    key: undefined,
    deadlineMs: 2000,
  });
});

test("the name that people agree to changes with the company or the address, and not with a hosted model", () => {
  const named = (environment) => readModelSettings({ ...KEYS, ...environment }).provider;
  expect(
    [
      { HALFWAY_MODEL: "anthropic:one" },
      { HALFWAY_MODEL: "anthropic:two" },
      { HALFWAY_MODEL: "openai:one" },
      { HALFWAY_MODEL: "openai:one", HALFWAY_MODEL_URL: "https://gateway.example/team/v1" },
      LOCAL,
      { ...LOCAL, HALFWAY_MODEL_URL: "http://127.0.0.1:8080/v1" },
    ].map(named),
  ).toEqual([
    "Anthropic",
    "Anthropic",
    "OpenAI",
    "OpenAI at https://gateway.example/team",
    "small:3b at http://127.0.0.1:11434",
    "small:3b at http://127.0.0.1:8080",
  ]);
});

test("a long deadline is not cut short by the usual time-out", () => {
  expect(readModelSettings({ ...LOCAL, HALFWAY_MODEL_DEADLINE_MS: "90000" }).timeoutMs).toBe(90_000);
});

test.each([
  [{ HALFWAY_MODEL: "gpt" }, "HALFWAY_MODEL must be anthropic:NAME"],
  [{ HALFWAY_MODEL: "openai:" }, "HALFWAY_MODEL must be"],
  [{ HALFWAY_MODEL: "anthropic:one" }, "ANTHROPIC_API_KEY must be set"],
  [{ HALFWAY_MODEL: "openai:one", OPENAI_API_KEY: "secret\nword" }, "OPENAI_API_KEY must hold no spaces"],
  [{ HALFWAY_MODEL: "compatible:one" }, "HALFWAY_MODEL_URL must be set"],
  [{ ...LOCAL, HALFWAY_MODEL_URL: "localhost:11434" }, "HALFWAY_MODEL_URL must be an address"],
  [{ ...LOCAL, HALFWAY_MODEL_URL: "not an address" }, "HALFWAY_MODEL_URL must be an address"],
  [{ ...LOCAL, HALFWAY_MODEL_URL: "http://me:secret@127.0.0.1" }, "HALFWAY_MODEL_URL must hold no password"],
  [{ ...LOCAL, HALFWAY_MODEL_DEADLINE_MS: "2s" }, "HALFWAY_MODEL_DEADLINE_MS must be a number"],
  [{ ...LOCAL, HALFWAY_MODEL_TIMEOUT_MS: "3000000000" }, "HALFWAY_MODEL_TIMEOUT_MS must be at most"],
  [{ ...LOCAL, HALFWAY_MODEL_DAILY_TOKENS: "0" }, "HALFWAY_MODEL_DAILY_TOKENS must be 1 or more"],
])("%j is refused by name, without its secret", (environment, sentence) => {
  expect(() => readModelSettings(environment)).toThrow(sentence);
  expect(() => readModelSettings(environment)).not.toThrow("secret");
});
