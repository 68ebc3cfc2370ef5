import { blake2s } from "@noble/hashes/blake2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** With 80 bits, the chance of any collision among 50 million values is about one in a billion. */
const CODE_BYTES = 10;

/** Replaces values by codes: equal values get equal codes, under a key that dies with the function. */
export function createCoder(): (text: string) => string {
  const options = { key: randomBytes(32), dkLen: CODE_BYTES };
  const encoder = new TextEncoder();
  // Without the prefix, a spreadsheet would read a code such as 12e45… as a number.
  return (text) => (text === "" ? "" : `id_${bytesToHex(blake2s(encoder.encode(text), options))}`);
}
