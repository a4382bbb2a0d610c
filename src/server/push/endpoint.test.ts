import { promisify } from "node:util";
import { expect, test } from "vitest";
import { guardedLookup, isAllowedEndpoint } from "./endpoint.ts";

// These only judge text. Nothing here opens a connection.
const usual = { pushToLoopback: false };

test.each([
  "http://push.example.org/a",
  "https://localhost/a",
  "https://127.0.0.1/a",
  "https://0x7f.1/a",
  "https://[::1]/a",
  "https://[::ffff:127.0.0.1]/a",
  "https://192.168.1.1/a",
  "https://[fd00::1]/a",
  "file:///a",
  "not an address",
])("%s is not a push endpoint", (endpoint) => {
  expect(isAllowedEndpoint(endpoint, usual)).toBe(false);
});

test("a public https address is one, and the test setting adds loopback alone", () => {
  expect(isAllowedEndpoint("https://push.example.org/a", usual)).toBe(true);
  expect(isAllowedEndpoint("http://127.0.0.1:8000/a", { pushToLoopback: true })).toBe(true);
  expect(isAllowedEndpoint("https://192.168.1.1/a", { pushToLoopback: true })).toBe(false);
});

test("a name that resolves to this machine is refused when it is looked up", async () => {
  await expect(promisify(guardedLookup(usual))("localhost", {})).rejects.toMatchObject({ code: "NOT_PUBLIC" });
  await expect(promisify(guardedLookup({ pushToLoopback: true }))("localhost", { family: 4 })).resolves.toBe(
    "127.0.0.1",
  );
});
