/** How a recipe knows its code list again. A fingerprint is a short hash of a random code, and so undoes nothing. */
import { blake2s } from "@noble/hashes/blake2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const printOf = (code: string): string => bytesToHex(blake2s(utf8ToBytes(code), { dkLen: 6 }));

/** Of several codes, so that the list may grow, be sorted or lose rows. */
export function fingerprints(codes: readonly string[]): string[] {
  const some = [0, 0.25, 0.5, 0.75, 1].flatMap(
    (share) => codes[Math.round(share * (codes.length - 1))] ?? [],
  );
  return [...new Set(some)].map(printOf);
}

/** A recipe that was saved before its list had a code takes any list that has one. */
export function hasFingerprint(codes: readonly string[], prints: readonly string[]): boolean {
  return codes.some((code) => prints.length === 0 || prints.includes(printOf(code)));
}
