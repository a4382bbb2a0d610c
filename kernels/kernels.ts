// The encoder's inner loops, in AssemblyScript. `npm run kernels` compiles them to models/kernels.wasm.
// Floats are stored row by row, and every row's length is a multiple of 8.

import { placeOf } from "./multiply";

export { allowHelpers, help, multiply } from "./multiply";

const HEAD: usize = 64;

function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

function dot(a: usize, b: usize, length: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < 4 * length; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
  return total(sum);
}

/** Adding 1.5 * 2^23 rounds a float and leaves the whole number in its low bits. */
function rounded(x: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(x, shift), shift);
}

/** Each row becomes 16-bit numbers and a scale. Its length is then 32,000, so no product of two rows can overflow. */
export function quantise(floats: usize, rows: usize, width: usize, numbers: usize, scales: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const from = floats + 4 * row * width;
    const scale = max<f32>(sqrt<f32>(dot(from, from, width)) / 32000, 1e-30);
    const factor = f32x4.splat(1 / scale);
    store<f32>(scales + 4 * row, scale);
    for (let at: usize = 0; at < width; at += 8) {
      const low = rounded(f32x4.mul(v128.load(from + 4 * at), factor));
      const high = rounded(f32x4.mul(v128.load(from + 4 * at, 16), factor));
      const pairs = i16x8.narrow_i32x4_s(low, high);
      const to = numbers + placeOf(row, width) + 16 * at;
      v128.store32_lane(to, pairs, 0);
      v128.store32_lane(to, pairs, 1, 32);
      v128.store32_lane(to, pairs, 2, 64);
      v128.store32_lane(to, pairs, 3, 96);
    }
  }
}

/** Adds one row of floats to each of `rows`. */
export function addToEach(floats: usize, rows: usize, width: usize, added: usize): void {
  for (let row = floats; row < floats + 4 * rows * width; row += 4 * width) {
    for (let at: usize = 0; at < 4 * width; at += 16) {
      v128.store(row + at, f32x4.add(v128.load(row + at), v128.load(added + at)));
    }
  }
}

function timesPlus(a: v128, b: v128, c: f32): v128 {
  return f32x4.add(f32x4.mul(a, b), f32x4.splat(c));
}

/** For x up to 0: a power of two, times a Taylor series for the rest. */
function exp(x: v128): v128 {
  const bounded = f32x4.pmax(x, f32x4.splat(-60));
  const twos = rounded(f32x4.mul(bounded, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.sub(bounded, f32x4.mul(f32x4.convert_i32x4_s(twos), f32x4.splat(Mathf.LN2)));
  const tail = timesPlus(timesPlus(f32x4.splat(1.0 / 24), rest, 1.0 / 6), rest, 0.5);
  return i32x4.add(timesPlus(timesPlus(tail, rest, 1), rest, 1), i32x4.shl(twos, 23));
}

/** x times the normal distribution's share below x, by Abramowitz and Stegun's formula 26.2.16. */
export function gelu(floats: usize, count: usize): void {
  for (let at = floats; at < floats + 4 * count; at += 16) {
    const x = v128.load(at);
    const size = f32x4.abs(x);
    const t = f32x4.div(f32x4.splat(1), timesPlus(size, f32x4.splat(0.33267), 1));
    const series = f32x4.mul(timesPlus(timesPlus(f32x4.splat(0.937298), t, -0.1201676), t, 0.4361836), t);
    const density = f32x4.mul(exp(f32x4.mul(f32x4.mul(x, x), f32x4.splat(-0.5))), f32x4.splat(0.39894228));
    v128.store(at, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), f32x4.mul(size, f32x4.mul(density, series))));
  }
}

/** Replaces each query with its mix of values. The `first` rows see only each other, and the rest see every row. */
export function attend(
  queries: usize,
  keys: usize,
  values: usize,
  rows: usize,
  first: usize,
  width: usize,
  shares: usize,
): void {
  for (let head: usize = 0; head < 4 * width; head += 4 * HEAD) {
    for (let row: usize = 0; row < rows; row++) {
      const query = queries + 4 * row * width + head;
      const seen = row < first ? first : rows;
      let top = f32.NEGATIVE_INFINITY;
      for (let other: usize = 0; other < seen; other++) {
        const score = dot(query, keys + 4 * other * width + head, HEAD) / sqrt<f32>(f32(HEAD));
        store<f32>(shares + 4 * other, score);
        if (score > top) top = score;
      }
      for (let at = shares; at < shares + 4 * seen; at += 16) {
        v128.store(at, exp(f32x4.sub(v128.load(at), f32x4.splat(top))));
      }
      let sum: f32 = 0;
      for (let other: usize = 0; other < seen; other++) sum += load<f32>(shares + 4 * other);
      for (let at: usize = 0; at < 4 * HEAD; at += 32) {
        let low = f32x4.splat(0);
        let high = low;
        for (let other: usize = 0; other < seen; other++) {
          const share = v128.load32_splat(shares + 4 * other);
          const value = values + 4 * other * width + head + at;
          low = f32x4.add(low, f32x4.mul(share, v128.load(value)));
          high = f32x4.add(high, f32x4.mul(share, v128.load(value, 16)));
        }
        v128.store(query + at, f32x4.div(low, f32x4.splat(sum)));
        v128.store(query + at, f32x4.div(high, f32x4.splat(sum)), 16);
      }
    }
  }
}

/** Layer normalisation of each row, in place. */
export function normalise(floats: usize, rows: usize, width: usize, gain: usize, bias: usize): void {
  for (let row = floats; row < floats + 4 * rows * width; row += 4 * width) {
    let sum = f32x4.splat(0);
    for (let at: usize = 0; at < 4 * width; at += 16) sum = f32x4.add(sum, v128.load(row + at));
    const mean = f32x4.splat(total(sum) / f32(width));
    for (let at: usize = 0; at < 4 * width; at += 16) v128.store(row + at, f32x4.sub(v128.load(row + at), mean));
    const factor = f32x4.splat(1 / sqrt<f32>(dot(row, row, width) / f32(width) + 1e-5));
    for (let at: usize = 0; at < 4 * width; at += 16) {
      const scaled = f32x4.mul(f32x4.mul(v128.load(row + at), factor), v128.load(gain + at));
      v128.store(row + at, f32x4.add(scaled, v128.load(bias + at)));
    }
  }
}
