import { ACCENT, ALONE, FOLDED, fold, GAP, isDigit, SHARP_S } from "./letters.ts";

const S = 115;

/**
 * A run of words in a text, known by a 60-bit hash of its letters and digits. Case, accents and whatever
 * stands between the words leave the hash alone, so `O'Brien` is `OBRIEN`. No string is ever made.
 */
export class Phrase {
  start = 0;
  end = 0;
  low = 0;
  high = 0;
  words = 0;
  /** How many letters and digits it holds. */
  length = 0;
  /** The highest of their folded forms. */
  private top = 0;

  get numeric(): boolean {
    return this.top <= 57;
  }

  get zeros(): boolean {
    return this.top === 48;
  }

  get unspaced(): boolean {
    return this.top >= ALONE;
  }

  /** Becomes the first word at or after a position, if there is one. */
  begin(text: string, from: number): boolean {
    let at = from;
    while (at < text.length && fold(text.charCodeAt(at)) <= ACCENT) at++;
    this.start = at;
    this.end = at;
    this.low = 0x011c9dc5;
    this.high = 0x1b873593;
    this.words = 0;
    this.length = 0;
    this.top = 0;
    return this.extend(text);
  }

  /** Becomes all the words of a text, if it has any. */
  whole(text: string): boolean {
    if (!this.begin(text, 0)) return false;
    while (this.end < text.length && this.extend(text));
    return true;
  }

  /** Takes in the next word, if there is one. */
  extend(text: string): boolean {
    let { low, high, top } = this;
    let length = 0;
    let at = this.end;
    for (; at < text.length; at++) {
      let folded = fold(text.charCodeAt(at));
      if (folded <= ACCENT) {
        if (folded === GAP && length > 0) break;
        continue;
      }
      if (folded >= SHARP_S) {
        if (folded >= ALONE && length > 0) break;
        if (folded === SHARP_S) {
          folded = S;
          low = Math.imul(low ^ S, 0x01000193);
          high = Math.imul(high + S, 0x2c1b3c6d);
        }
      }
      low = Math.imul(low ^ folded, 0x01000193);
      high = Math.imul(high + folded, 0x2c1b3c6d);
      length++;
      if (folded > top) top = folded;
      if (folded >= ALONE) {
        at++;
        break;
      }
    }
    if (length === 0) return false;
    this.end = at;
    // Browsers box integers of more than 31 bits.
    this.low = low & 0x3fffffff;
    this.high = high & 0x3fffffff;
    this.top = top;
    this.length += length;
    this.words++;
    return true;
  }
}

export function inDecimal(text: string, { start, end }: Phrase): boolean {
  return (
    (text[end] === "." && isDigit(text.charCodeAt(end + 1))) ||
    (text[start - 1] === "." && isDigit(text.charCodeAt(start - 2)))
  );
}

/** Adds to a set of phrases that may hold others by chance: one bit for each `high` half of a hash. */
export function setBit(bits: Uint8Array, high: number): void {
  bits[(high >>> 9) & (bits.length - 1)] |= 1 << ((high >>> 6) & 7);
}

export function hasBit(bits: Uint8Array, high: number): boolean {
  return (bits[(high >>> 9) & (bits.length - 1)] & (1 << ((high >>> 6) & 7))) !== 0;
}

/** @param last Its last character, folded. */
export function isShortWord(length: number, last: number): boolean {
  return length < 8 && !isDigit(last);
}

/**
 * Where the next word starts that may be in a set, or the text's length. It hashes as `extend` does, in a tighter loop.
 * @param words Those of the set that are `isShortWord`. They are few, and so stay in the processor's cache.
 */
export function nextWordIn(bits: Uint8Array, words: Uint8Array, text: string, from: number): number {
  const foldedOf = FOLDED;
  const { length } = text;
  let high = 0x1b873593;
  let start = from;
  let last = 0;
  for (let at = from; at <= length; at++) {
    const folded = at < length ? foldedOf[text.charCodeAt(at)] : 1;
    if (folded > 2 && folded !== 0xdf && folded < 0x10000) high = Math.imul(high + folded, 0x2c1b3c6d);
    else if (folded === 1) {
      if (at > start && (!isShortWord(at - start, last) || hasBit(words, high)) && hasBit(bits, high))
        return start;
      high = 0x1b873593;
      start = at + 1;
    } else return start;
    last = folded;
  }
  return length;
}
