/**
 * SipHash-2-4 with 128 bits of output, by Aumasson and Bernstein: a keyed function made for short messages.
 * The packages of it give 64 bits, and the general hashes take five times as long over an ID.
 * Each of its four numbers is held as a low and a high half.
 * @param key Four little-endian words, and `digest` likewise.
 * @param view Has eight bytes to spare after the message.
 */
export function sipHash(
  key: Int32Array,
  view: DataView,
  start: number,
  length: number,
  digest: Int32Array,
): void {
  let a = key[0] ^ 0x70736575;
  let aHigh = key[1] ^ 0x736f6d65;
  let b = key[2] ^ 0x6e646f6d ^ 0xee;
  let bHigh = key[3] ^ 0x646f7261;
  let c = key[0] ^ 0x6e657261;
  let cHigh = key[1] ^ 0x6c796765;
  let d = key[2] ^ 0x79746573;
  let dHigh = key[3] ^ 0x74656462;
  // A step takes in eight bytes. The last of those ends with the length, and two more give out eight each.
  const last = length >> 3;
  for (let step = 0; step <= last + 2; step++) {
    let word = 0;
    let wordHigh = 0;
    if (step <= last) {
      const left = length - 8 * step;
      word = firstBytes(view.getInt32(start + 8 * step, true), left);
      wordHigh =
        firstBytes(view.getInt32(start + 8 * step + 4, true), left - 4) | (left < 8 ? length << 24 : 0);
    } else if (step === last + 1) c ^= 0xee;
    else b ^= 0xdd;
    d ^= word;
    dHigh ^= wordHigh;
    // The two halves of a round differ only in their rotations, and in that `a` and `c` change places.
    for (let half = step > last ? 0 : 4; half < 8; half++) {
      const bTurn = half & 1 ? 17 : 13;
      const dTurn = half & 1 ? 21 : 16;
      const ab = (a + b) | 0;
      const abHigh = (aHigh + bHigh + carry(a, b, ab)) | 0;
      a = (c + d) | 0;
      aHigh = (cHigh + dHigh + carry(c, d, a)) | 0;
      c = abHigh;
      cHigh = ab;
      const bLow = turned(b, bHigh, bTurn) ^ ab;
      bHigh = turned(bHigh, b, bTurn) ^ abHigh;
      b = bLow;
      const dLow = turned(d, dHigh, dTurn) ^ a;
      dHigh = turned(dHigh, d, dTurn) ^ aHigh;
      d = dLow;
    }
    a ^= word;
    aHigh ^= wordHigh;
    if (step <= last) continue;
    digest[2 * (step - last) - 2] = a ^ b ^ c ^ d;
    digest[2 * (step - last) - 1] = aHigh ^ bHigh ^ cHigh ^ dHigh;
  }
}

const carry = (one: number, other: number, sum: number): number =>
  ((one & other) | ((one | other) & ~sum)) >>> 31;

const firstBytes = (word: number, count: number): number =>
  count >= 4 ? word : count > 0 ? word & ~(-1 << (8 * count)) : 0;

const turned = (half: number, other: number, bits: number): number =>
  (half << bits) | (other >>> (32 - bits));
