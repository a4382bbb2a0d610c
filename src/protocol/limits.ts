export const LIMITS = {
  text: 10_000,
  name: 80,
  point: 500,
  points: 8,
  bodyBytes: 128 * 1024,
  page: 200,
  shortestPassword: 8,
  longestPassword: 128,
} as const;
