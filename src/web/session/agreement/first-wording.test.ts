import { expect, test } from "vitest";
import { dayAfter, firstWording, morningOf } from "./first-wording.ts";

const lateEvening = new Date(2027, 0, 25, 23, 30);
const step = (text, days, bothWouldTry) => ({ number: 1, mine: true, wouldTry: true, text, days, bothWouldTry });

test("the first wording holds only the overlap, and checks in when its shortest step runs out", () => {
  const proposals = [
    step("Text if late.", 14, true),
    step("Swap weekends.", 1, false),
    step("Share a diary.", 10, true),
  ];
  expect(firstWording({ wording: null, proposals }, lateEvening)).toEqual({
    text: "For 2 weeks: Text if late.\nFor 10 days: Share a diary.",
    day: "2027-02-04",
    version: 0,
  });
});

test("an edit starts from the present wording and keeps its day", () => {
  const wording = { version: 3, text: "Text if late.", checkInAt: morningOf("2027-03-28") };
  expect(firstWording({ wording, proposals: [] }, lateEvening)).toEqual({
    text: "Text if late.",
    day: "2027-03-28",
    version: 3,
  });
});

test("days are counted in the person's own zone", () => {
  expect(dayAfter(lateEvening, 0)).toBe("2027-01-25");
  expect(dayAfter(new Date(2027, 11, 31, 0, 5), 1)).toBe("2028-01-01");
});
