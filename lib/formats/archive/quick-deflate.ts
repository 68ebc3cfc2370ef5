/**
 * Deflate (RFC 1951) for browsers, which offer only one, slow level and compress on the thread that asks.
 * It takes the first match that it finds, and gives each block its own Huffman codes. With pako or fflate at their
 * quickest, a whole export to a zip or a workbook takes 1.6 times as long. The page's policy forbids WebAssembly.
 */

const WINDOW = 32_768;
const MIN_MATCH = 4;
const MAX_MATCH = 258;
const HASH_BITS = 15;
const END_OF_BLOCK = 256;
const LENGTH_CODES = 286;
const DISTANCE_CODES = 30;
const MAX_CODE_BITS = 15;

/** A match's length less 3, or its distance less 1, is a code and some extra bits. The codes double in reach in steps of `2 ** fine`. */
function extraBits(value: number, fine: number): number {
  return Math.max(0, 31 - Math.clz32(value) - fine);
}

function codeOf(value: number, fine: number): number {
  const extra = extraBits(value, fine);
  return (extra << fine) + (value >> extra);
}

/** The longest match has a code of its own. */
const LENGTH_CODE = Uint16Array.from({ length: 256 }, (_, value) =>
  value === 255 ? 285 : 257 + codeOf(value, 2),
);
const LENGTH_EXTRA = Uint8Array.from({ length: 256 }, (_, value) =>
  value === 255 ? 0 : extraBits(value, 2),
);

const lastSeen = new Int32Array(1 << HASH_BITS);
/** A byte, or a match as its distance and, in the low byte, its length less 3. */
let tokens = new Int32Array(0);

/** Fills `tokens`, counts the codes that they need, and says how many there are. */
function findMatches(bytes: Uint8Array, counts: Int32Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [seen, found] = [lastSeen.fill(-WINDOW - 1), tokens];
  const lastWord = bytes.length - MIN_MATCH;
  let count = 0;
  let at = 0;
  while (at <= lastWord) {
    const word = view.getInt32(at, true);
    const hash = Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS);
    const distance = at - seen[hash];
    seen[hash] = at;
    if (distance > WINDOW || view.getInt32(at - distance, true) !== word) {
      found[count++] = word & 0xff;
      counts[word & 0xff]++;
      at++;
      continue;
    }
    let end = at + MIN_MATCH;
    for (const stop = Math.min(lastWord, at + MAX_MATCH - 4); end <= stop; end += 4) {
      const differing = view.getInt32(end, true) ^ view.getInt32(end - distance, true);
      if (differing === 0) continue;
      end += (31 - Math.clz32(differing & -differing)) >> 3;
      break;
    }
    found[count++] = (distance << 8) | (end - at - 3);
    counts[LENGTH_CODE[end - at - 3]]++;
    counts[LENGTH_CODES + codeOf(distance - 1, 1)]++;
    at = end;
    // What straddles the end of a match often starts the next one.
    if (at <= lastWord)
      seen[Math.imul(view.getInt32(at - 1, true), 0x9e3779b1) >>> (32 - HASH_BITS)] = at - 1;
  }
  for (; at < bytes.length; at++) {
    found[count++] = bytes[at];
    counts[bytes[at]]++;
  }
  return count;
}

/** Huffman's code lengths. Where one is too long for the format, the counts are flattened until none is. */
function codeLengths(counts: Int32Array): number[] {
  const lengths = Array.from(counts, () => 0);
  const leaves = [...counts.keys()]
    .filter((symbol) => counts[symbol] > 0)
    .map((symbol) => ({ weight: counts[symbol], symbols: [symbol] }))
    .sort((a, b) => a.weight - b.weight);
  const joined: typeof leaves = [];
  const lightest = () =>
    ((leaves[0]?.weight ?? Infinity) <= (joined[0]?.weight ?? Infinity)
      ? leaves
      : joined
    ).shift() as (typeof leaves)[0];
  while (leaves.length + joined.length > 1) {
    const [a, b] = [lightest(), lightest()];
    const symbols = a.symbols.concat(b.symbols);
    for (const symbol of symbols) lengths[symbol]++;
    joined.push({ weight: a.weight + b.weight, symbols });
  }
  return Math.max(...lengths) > MAX_CODE_BITS
    ? codeLengths(counts.map((count) => (count + 7) >> 3))
    : lengths;
}

function reversed(code: number, length: number): number {
  let bits = 0;
  for (let bit = 0; bit < length; bit++) bits = (bits << 1) | ((code >> bit) & 1);
  return bits;
}

/** The canonical code of each symbol, first bit lowest, above four bits of length. */
function codesOf(lengths: number[]): number[] {
  const codes = lengths.map(() => 0);
  for (let length = 1, next = 0; length <= MAX_CODE_BITS; length++, next <<= 1)
    for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1))
      codes[symbol] = (reversed(next++, length) << 4) | length;
  return codes;
}

class Bits {
  readonly view: DataView<ArrayBuffer>;
  length = 0;
  waiting = 0;
  count = 0;

  constructor(capacity: number) {
    this.view = new DataView(new ArrayBuffer(capacity));
  }

  /** At most 23 bits. */
  put(bits: number, count: number): void {
    const all = this.waiting | (bits << this.count);
    const total = this.count + count;
    this.view.setInt32(this.length, all, true);
    this.length += total >> 3;
    this.waiting = all >> (total & 24);
    this.count = total & 7;
  }
}

function putTokens(out: Bits, count: number, codes: Int32Array): void {
  const found = tokens;
  for (let at = 0; at < count; at++) {
    const token = found[at];
    if (token < 256) {
      out.put(codes[token] >> 4, codes[token] & 15);
      continue;
    }
    const length = token & 0xff;
    const code = codes[LENGTH_CODE[length]];
    const extra = LENGTH_EXTRA[length];
    out.put((code >> 4) | ((length & ((1 << extra) - 1)) << (code & 15)), (code & 15) + extra);
    const distance = (token >> 8) - 1;
    const far = codes[LENGTH_CODES + codeOf(distance, 1)];
    const farExtra = extraBits(distance, 1);
    out.put(far >> 4, far & 15);
    out.put(distance & ((1 << farExtra) - 1), farExtra);
  }
}

/** One block that is not the last, and that ends on a byte, so that blocks can be joined. */
export function quickDeflate(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  if (tokens.length < bytes.length) tokens = new Int32Array(bytes.length);
  const counts = new Int32Array(LENGTH_CODES + DISTANCE_CODES);
  // A code needs two symbols at least.
  for (const symbol of [0, END_OF_BLOCK, LENGTH_CODES, LENGTH_CODES + 1]) counts[symbol] = 1;
  const count = findMatches(bytes, counts);
  const lengths = [codeLengths(counts.subarray(0, LENGTH_CODES)), codeLengths(counts.subarray(LENGTH_CODES))];
  const codes = Int32Array.from(lengths.flatMap(codesOf));

  const out = new Bits(Math.min(6 * count, 2 * bytes.length) + 256);
  out.put(0b100, 3);
  out.put(LENGTH_CODES - 257, 5);
  out.put(DISTANCE_CODES - 1, 5);
  // The code lengths are written plainly, in four bits each: the three codes for repeats get none.
  out.put(19 - 4, 4);
  for (let symbol = 0; symbol < 19; symbol++) out.put(symbol < 3 ? 0 : 4, 3);
  for (const length of lengths.flat()) out.put(reversed(length, 4), 4);
  putTokens(out, count, codes);
  out.put(codes[END_OF_BLOCK] >> 4, codes[END_OF_BLOCK] & 15);
  // An empty stored block reaches the end of a byte.
  out.put(0, 3);
  out.put(0, -out.count & 7);
  out.put(0, 16);
  out.put(0xffff, 16);
  return new Uint8Array(out.view.buffer, 0, out.length);
}
