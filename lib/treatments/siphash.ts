import type { ByteBuffer } from "../base/byte-buffer.ts";

/**
 * SipHash-2-4 with 128 bits of output, by Aumasson and Bernstein: a keyed function made for short messages.
 * The packages of it give 64 bits, and the general hashes take five times as long over an ID.
 * Each of its four numbers is held as a low and a high half.
 * @param key Four little-endian words, and `digest` likewise.
 */
export function sipHash(key: Int32Array, { view, length }: ByteBuffer, digest: Int32Array): void {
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
      word = firstBytes(view.getInt32(8 * step, true), left);
      wordHigh = firstBytes(view.getInt32(8 * step + 4, true), left - 4) | (left < 8 ? length << 24 : 0);
    } else if (step === last + 1) c ^= 0xee;
    else b ^= 0xdd;
    d ^= word;
    dHigh ^= wordHigh;
    for (let round = step > last ? 0 : 2; round < 4; round++) {
      let sum = (a + b) | 0;
      let sumHigh = (aHigh + bHigh + carry(a, b, sum)) | 0;
      let held = b;
      b = ((b << 13) | (bHigh >>> 19)) ^ sum;
      bHigh = ((bHigh << 13) | (held >>> 19)) ^ sumHigh;
      a = sumHigh;
      aHigh = sum;
      sum = (c + d) | 0;
      cHigh = (cHigh + dHigh + carry(c, d, sum)) | 0;
      c = sum;
      held = d;
      d = ((d << 16) | (dHigh >>> 16)) ^ c;
      dHigh = ((dHigh << 16) | (held >>> 16)) ^ cHigh;

      sum = (a + d) | 0;
      aHigh = (aHigh + dHigh + carry(a, d, sum)) | 0;
      a = sum;
      held = d;
      d = ((d << 21) | (dHigh >>> 11)) ^ a;
      dHigh = ((dHigh << 21) | (held >>> 11)) ^ aHigh;
      sum = (c + b) | 0;
      sumHigh = (cHigh + bHigh + carry(c, b, sum)) | 0;
      held = b;
      b = ((b << 17) | (bHigh >>> 15)) ^ sum;
      bHigh = ((bHigh << 17) | (held >>> 15)) ^ sumHigh;
      c = sumHigh;
      cHigh = sum;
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
