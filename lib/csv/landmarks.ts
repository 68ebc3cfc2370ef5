/** Each word of a map of landmarks stands for this many bytes, lowest bit first. */
export const BLOCK = 32;

/**
 * One bit for each byte of two words. Arithmetic flags four bytes at once, in bit 7 of each: a separator is a
 * byte that an exclusive or turns to zero. Flipping the low five bits by the quote's own turns the quote into a
 * space and leaves control characters below it, so one subtraction finds the quote and both line ends.
 */
function eightBits(a: number, b: number, delimiters: number, flips: number, bound: number): number {
  const first = (((a ^ delimiters) - 0x01010101) | ((a ^ flips) - bound)) & ~a & 0x80808080;
  const second = (((b ^ delimiters) - 0x01010101) | ((b ^ flips) - bound)) & ~b & 0x80808080;
  // Multiplying gathers the flags in the top byte.
  return Math.imul((first >>> 7) | (second >>> 3), 0x01020408) >>> 24;
}

/**
 * Marks the separators, quotes and control characters of `[0, length]` in `map`, reading on to the end of the
 * last block. The byte after one of those may be marked too.
 */
export function mapLandmarks(
  view: DataView,
  length: number,
  delimiter: number,
  quote: number,
  map: Int32Array,
): void {
  const delimiters = Math.imul(delimiter, 0x01010101);
  const flips = quote < 0 ? 0 : Math.imul(quote & 0x1f, 0x01010101);
  const bound = quote < 0 ? 0x20202020 : 0x21212121;
  const eight = eightBits;
  for (let block = 0, last = length >> 5; block <= last; block++) {
    const at = block << 5;
    map[block] =
      eight(view.getInt32(at, true), view.getInt32(at | 4, true), delimiters, flips, bound) |
      (eight(view.getInt32(at | 8, true), view.getInt32(at | 12, true), delimiters, flips, bound) << 8) |
      (eight(view.getInt32(at | 16, true), view.getInt32(at | 20, true), delimiters, flips, bound) << 16) |
      (eight(view.getInt32(at | 24, true), view.getInt32(at | 28, true), delimiters, flips, bound) << 24);
  }
}

/** Whether `[start, end)` may hold an ASCII byte. It reads up to seven bytes further, and errs only towards yes. */
export function holdsByte(view: DataView, start: number, end: number, byte: number): boolean {
  const pattern = Math.imul(byte, 0x01010101);
  let found = 0;
  for (let at = start; at < end; at = (at + 8) | 0) {
    const a = view.getInt32(at, true) ^ pattern;
    const b = view.getInt32((at + 4) | 0, true) ^ pattern;
    found |= ((a - 0x01010101) & ~a) | ((b - 0x01010101) & ~b);
  }
  return (found & 0x80808080) !== 0;
}

/** Passes over bytes that have none of some bits, 16 at a time. V8 would recompile at every call for any code after the loop. */
export function pastClear(view: DataView, start: number, end: number, bits: number): number {
  const pattern = Math.imul(bits, 0x01010101);
  let at = start;
  for (const last = end - 16; at <= last; at = (at + 16) | 0) {
    const first = view.getInt32(at, true) | view.getInt32((at + 4) | 0, true);
    const second = view.getInt32((at + 8) | 0, true) | view.getInt32((at + 12) | 0, true);
    if (((first | second) & pattern) !== 0) break;
  }
  return at;
}
