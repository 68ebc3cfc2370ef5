// Labels such as "password" are rare, and reading every text with their patterns took a third of a mask's time.
// So the skimmer looks up each run of four characters here, and a pattern runs only where one of its stems stood.
import { ACCENT, fold, isDigit } from "./letters.ts";

const OTHER_LETTER = 27;
const SPECIAL: Record<string, number> = { "(": 28, "[": 28, ")": 29, "]": 29, $: 30 };
const NUMERAL = 31;
const NOT_LETTERS = [0, 28, 29, 30, NUMERAL];

/** A character in five bits. */
export function stemCode(code: number): number {
  const folded = fold(code);
  if (folded <= ACCENT) return SPECIAL[String.fromCharCode(code)] ?? 0;
  if (isDigit(folded)) return NUMERAL;
  return folded >= 97 && folded <= 122 ? folded - 96 : folded < 0x250 ? OTHER_LETTER : 0;
}

/** By four codes in a row: a bit for each list of stems that has them. */
export const STEMS: Uint8Array = new Uint8Array(1 << 20);
/** By the last three codes: 1 if any stem ends so. It stays in the processor's cache, where `STEMS` does not. */
export const STEM_ENDS: Uint8Array = new Uint8Array(1 << 15);
const bits = new Map<string, number>();

/**
 * Gives the bit that the skimmer sets for a text with any of these stems.
 * @param stems Four characters each, with spaces between. `_` is anything but a Latin letter, and `*` anything.
 */
export function stemBit(stems: string): number {
  const known = bits.get(stems);
  if (known) return known;
  // Lists beyond the eighth share a bit, which costs time and misses nothing.
  const bit = 1 << (bits.size % 8);
  bits.set(stems, bit);
  for (const stem of stems.split(/\s+/)) {
    let runs = [0];
    for (const codes of [...stem].map(codesOf))
      runs = runs.flatMap((run) => codes.map((code) => (run << 5) | code));
    for (const run of runs) {
      STEMS[run] |= bit;
      STEM_ENDS[run & 0x7fff] = 1;
    }
  }
  return bit;
}

function codesOf(character: string): number[] {
  if (character === "*") return [...Array(32).keys()];
  return character === "_" ? NOT_LETTERS : [stemCode(character.charCodeAt(0))];
}
