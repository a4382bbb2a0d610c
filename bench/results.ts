export interface Result {
  measure: string;
  value: string;
  target: string;
  met: boolean;
}

export function p95(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1] ?? Number.NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function atMost(measure: string, value: number, most: number, unit: string): Result {
  const digits = value < 20 && !Number.isInteger(value) ? 1 : 0;
  return { measure, value: `${value.toFixed(digits)}${unit}`, target: `at most ${most}${unit}`, met: value <= most };
}
