import { expect, test } from "vitest";
import { around, NEWEST, newer, older } from "./window.ts";

const LAST = 1234;
const span = ({ last, size }) => [(last ?? LAST) - size + 1, last ?? LAST];

test("paging to the first message and back skips nothing and stays bounded", () => {
  let window = NEWEST;
  while (span(window)[0] > 1) {
    const next = older(window, LAST);
    expect(span(next)[0]).toBeLessThan(span(window)[0]);
    expect(span(next)[1]).toBeGreaterThan(span(window)[0]);
    expect(next.size).toBeLessThanOrEqual(200);
    window = next;
  }
  while (window.last !== null) {
    const next = newer(window, LAST);
    expect(span(next)[1]).toBeGreaterThan(span(window)[1]);
    expect(span(next)[0]).toBeLessThan(span(window)[1]);
    window = next;
  }
  expect(window.size).toBe(200);
});

test.each([1, 600, LAST - 1, LAST])("a jump to message %i shows it", (number) => {
  const [first, last] = span(around(number, LAST));
  expect(number >= first && number <= last).toBe(true);
});
