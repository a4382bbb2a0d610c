// Multiplies quantised matrices, in slices that any number of threads can share.

/** Quantised rows are woven in eights, two numbers at a time, so that one instruction serves four outputs. */
export function placeOf(row: usize, width: usize): usize {
  return (row / 8) * 16 * width + (row % 8) * 4;
}

function addScaled(to: usize, low: v128, high: v128, rowScale: usize, outputScales: usize): void {
  const lowScales = f32x4.mul(v128.load32_splat(rowScale), v128.load(outputScales));
  const highScales = f32x4.mul(v128.load32_splat(rowScale), v128.load(outputScales, 16));
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(lowScales, f32x4.convert_i32x4_s(low))));
  v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(highScales, f32x4.convert_i32x4_s(high))), 16);
}

/** The multiplication under way, y += x times the transpose of w, as every thread sees it. */
@unmanaged
class Product {
  /** Slices that no thread has taken, and slices that are not yet done. */
  untaken: i32;
  unfinished: i32;
  x: usize;
  xScales: usize;
  rows: usize;
  w: usize;
  wScales: usize;
  outputs: usize;
  width: usize;
  y: usize;
}

const PRODUCT: usize = 16;
const UNTAKEN = PRODUCT + offsetof<Product>("untaken");
const UNFINISHED = PRODUCT + offsetof<Product>("unfinished");
/** Outputs to a slice: few enough that no thread waits long for another's last. */
const SLICE: usize = 32;
const LOOKS = 100_000;

/** Four rows by eight outputs fill the registers, so rows are taken four at a time. */
function multiplySlice(slice: usize): void {
  const product = changetype<Product>(PRODUCT);
  const x = product.x;
  const xScales = product.xScales;
  const rows = product.rows;
  const w = product.w;
  const wScales = product.wScales;
  const outputs = product.outputs;
  const width = product.width;
  const y = product.y;
  for (let output = slice * SLICE; output < min(outputs, (slice + 1) * SLICE); output += 8) {
    const weights = w + placeOf(output, width);
    for (let row: usize = 0; row < rows; row += 4) {
      let from = x + placeOf(row, width);
      let a0 = i32x4.splat(0);
      let a1 = a0;
      let b0 = a0;
      let b1 = a0;
      let c0 = a0;
      let c1 = a0;
      let d0 = a0;
      let d1 = a0;
      for (let at = weights, end = weights + 16 * width; at < end; at += 32, from += 32) {
        const w0 = v128.load(at);
        const w1 = v128.load(at, 16);
        const a = v128.load32_splat(from);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, w0));
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, w1));
        const b = v128.load32_splat(from, 4);
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, w0));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, w1));
        const c = v128.load32_splat(from, 8);
        c0 = i32x4.add(c0, i32x4.dot_i16x8_s(c, w0));
        c1 = i32x4.add(c1, i32x4.dot_i16x8_s(c, w1));
        const d = v128.load32_splat(from, 12);
        d0 = i32x4.add(d0, i32x4.dot_i16x8_s(d, w0));
        d1 = i32x4.add(d1, i32x4.dot_i16x8_s(d, w1));
      }
      const to = y + 4 * (row * outputs + output);
      addScaled(to, a0, a1, xScales + 4 * row, wScales + 4 * output);
      addScaled(to + 4 * outputs, b0, b1, xScales + 4 * row + 4, wScales + 4 * output);
      addScaled(to + 8 * outputs, c0, c1, xScales + 4 * row + 8, wScales + 4 * output);
      addScaled(to + 12 * outputs, d0, d1, xScales + 4 * row + 12, wScales + 4 * output);
    }
  }
}

/** Waking a core can take longer than a slice, so a thread watches for a moment before it sleeps. */
function waitWhile(counter: usize, value: i32): void {
  for (let looks = 0; looks < LOOKS; looks++) if (atomic.load<i32>(counter) !== value) return;
  atomic.wait<i32>(counter, value);
}

function takeSlices(): void {
  for (let left = atomic.load<i32>(UNTAKEN); left > 0; left = atomic.load<i32>(UNTAKEN)) {
    if (atomic.cmpxchg<i32>(UNTAKEN, left, left - 1) !== left) continue;
    multiplySlice(left - 1);
    if (atomic.sub<i32>(UNFINISHED, 1) === 1) atomic.notify(UNFINISHED);
  }
}

let wakesHelpers = true;

export function allowHelpers(wanted: bool): void {
  wakesHelpers = wanted;
}

/** The caller takes slices too, so with no helpers, or no core free for them, it does the whole. */
export function multiply(
  x: usize,
  xScales: usize,
  rows: usize,
  w: usize,
  wScales: usize,
  outputs: usize,
  width: usize,
  y: usize,
): void {
  const product = changetype<Product>(PRODUCT);
  product.x = x;
  product.xScales = xScales;
  product.rows = rows;
  product.w = w;
  product.wScales = wScales;
  product.outputs = outputs;
  product.width = width;
  product.y = y;
  const slices = i32((outputs + SLICE - 1) / SLICE);
  atomic.store<i32>(UNFINISHED, slices);
  atomic.store<i32>(UNTAKEN, slices);
  // An adapter's narrow product is over before a helper could wake.
  if (wakesHelpers && slices > 1 && width > SLICE) atomic.notify(UNTAKEN);
  takeSlices();
  for (let left = atomic.load<i32>(UNFINISHED); left > 0; left = atomic.load<i32>(UNFINISHED)) {
    waitWhile(UNFINISHED, left);
  }
}

/** What a helper thread runs, until it is ended. */
export function help(): void {
  for (;;) {
    waitWhile(UNTAKEN, 0);
    takeSlices();
  }
}
