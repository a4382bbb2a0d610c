import { expect, test } from "vitest";
import { minutesOfQuietLeft } from "./quiet-hours.ts";

test.each([
  ["21:00", "07:00", "Europe/London", "2030-01-01T20:59:00Z", 0],
  ["21:00", "07:00", "Europe/London", "2030-01-01T21:00:00Z", 600],
  ["21:00", "07:00", "Europe/London", "2030-01-01T00:30:00Z", 390],
  ["21:00", "07:00", "Europe/London", "2030-01-01T07:00:00Z", 0],
  ["21:00", "07:00", "Europe/London", "2030-07-01T20:30:00Z", 570],
  ["09:00", "17:00", "Asia/Kolkata", "2030-01-01T04:00:00Z", 450],
  ["09:00", "09:00", "UTC", "2030-01-01T10:00:00Z", 0],
])("%s to %s in %s, at %s, has %i minutes left", (from, until, timeZone, now, left) => {
  expect(minutesOfQuietLeft({ from, until, timeZone }, now)).toBe(left);
});
