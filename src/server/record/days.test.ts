import { expect, test } from "vitest";
import { spanOf } from "./days.ts";

test.each([
  ["UTC", "2030-01-31", "2030-01-31T00:00", "2030-02-01T00:00"],
  ["Asia/Kathmandu", "2030-01-01", "2029-12-31T18:15", "2030-01-01T18:15"],
  ["Pacific/Kiritimati", "2030-01-01", "2029-12-31T10:00", "2030-01-01T10:00"],
  ["America/New_York", "2024-11-03", "2024-11-03T04:00", "2024-11-04T05:00"],
  // The clocks went from 23:59 to 01:00.
  ["America/Sao_Paulo", "2018-11-04", "2018-11-04T03:00", "2018-11-05T02:00"],
])("in %s, %s runs from %s to %s", (timeZone, day, start, end) => {
  expect(spanOf({ from: day, to: day, timeZone })).toEqual({ start: `${start}:00.000Z`, end: `${end}:00.000Z` });
});
