/** The stretch of a thread that is on the page: `size` messages up to number `last`, or up to the newest. */
export interface Window {
  last: number | null;
  size: number;
}

const STEP = 50;
/** However long the thread, the page never holds more than this. */
const LARGEST = 200;

export const NEWEST: Window = { last: null, size: STEP };

const endingAt = (last: number, size: number, lastNumber: number): Window => ({
  last: last >= lastNumber ? null : last,
  size: Math.min(size, LARGEST),
});

export function older({ last, size }: Window, lastNumber: number): Window {
  return size < LARGEST ? { last, size: size + STEP } : endingAt((last ?? lastNumber) - STEP, size, lastNumber);
}

export const newer = ({ last, size }: Window, lastNumber: number) =>
  endingAt((last ?? lastNumber) + STEP, size + STEP, lastNumber);

export const around = (number: number, lastNumber: number) => endingAt(number + STEP, 2 * STEP, lastNumber);
