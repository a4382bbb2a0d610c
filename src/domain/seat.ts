/** The two places in a pair. Whoever made the pair sits in `a`. */
export const SEATS = ["a", "b"] as const;
export type Seat = (typeof SEATS)[number];

export function other(seat: Seat): Seat {
  return seat === "a" ? "b" : "a";
}
