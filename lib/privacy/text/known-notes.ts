/** Which phrases of a cell are worth knowing. Any thread can take these notes, and one `KnownValues` learns them. */

import { IntList } from "../../base/int-list.ts";
import { emailNames } from "../columns/names.ts";
import type { MatchKind } from "../kinds.ts";
import { fold } from "./letters.ts";
import { typedOut } from "./own-names.ts";
import { SHORT_NUMBER } from "./own-numbers.ts";
import { isShortWord, Phrase } from "./phrase.ts";
import { isPlaceholder, isTruePlaceholder, NAME_FILLERS } from "./stand-ins.ts";

/** A note is the two halves of a hash, and a tag: an owner in 16 bits, then the flags, then a length. */
export const NOTE = 3;
export const OWNER = 0xffff;
/** The owner of the words that only start a value. */
export const NOBODY = 0;
/** The owner of every word of a name. */
export const NAME_WORD = 0xffff;
export const SHORT_WORD: number = 1 << 16;
export const NUMERIC: number = 1 << 17;
export const CASE_SHIFT = 18;
export const LENGTH_SHIFT = 21;

export const MOST_WORDS = 12;
export const LONGEST = 127;
export const FEWEST_LETTERS = 4;
/** Of a number that counts outside text. */
export const FEWEST_DIGITS = 5;
const HAS_OTHER_SPELLING = /[äöüøåæœłđ]|\u0308/i;
const RECENT = 1 << 14;

export const LOWER_CASE = 1;

/** A bit for how a word is written: in lower case, with a capital, or in capitals. */
export function caseOf(word: string): number {
  return word === word.toLowerCase() ? LOWER_CASE : word === word.toUpperCase() ? 4 : 2;
}

export class KnownNotes {
  private readonly notes = new IntList();
  private readonly phrase = new Phrase();
  /** The hashes of words of names that were noted lately. Noting one again would change nothing. */
  private readonly recent = new Int32Array(2 * RECENT);

  /**
   * Gives the function that notes one cell of a column.
   * @param hasWords As in `KnownSource`.
   */
  reader(owner: number, kind: MatchKind, hasWords = false): (text: string) => void {
    let last = "";
    return (text) => {
      if (text === last || text.length > 2 * LONGEST) return;
      last = text;
      if (kind !== "name" || hasWords) this.addValue(text, owner, kind === "id", hasWords);
      if (kind !== "name") return;
      this.addName(text, owner);
      if (HAS_OTHER_SPELLING.test(text)) this.addName(typedOut(text), owner);
    };
  }

  /** Gives the function that notes the names in an email address, as words of names and no more. */
  emailReader(): (text: string) => void {
    const namesIn = emailNames();
    return (text) => {
      if (text.length <= 2 * LONGEST) for (const word of namesIn(text)) this.addName(word, NOBODY);
    };
  }

  /** The notes since the last call. They last until the next is added. */
  take(): Uint8Array {
    return this.notes.take();
  }

  private addName(text: string, owner: number): void {
    const { phrase, recent } = this;
    let words = 0;
    if (text.length < 16 && isTruePlaceholder(text, "name")) return;
    for (let at = 0; phrase.begin(text, at); at = phrase.end, words++) {
      while ((text[phrase.end] === "'" || text[phrase.end] === "’") && phrase.extend(text));
      const place = 2 * ((phrase.high >>> 10) & (RECENT - 1));
      if (phrase.length < 2 || phrase.numeric) continue;
      if (recent[place] === phrase.low && recent[place + 1] === phrase.high) continue;
      const word = text.slice(phrase.start, phrase.end);
      // Databases write NULL and NaN, where a surname is Null.
      if (NAME_FILLERS.has(word.toLowerCase()) || (!/^[A-Z][a-z]+$/.test(word) && isPlaceholder(word)))
        continue;
      recent[place] = phrase.low;
      recent[place + 1] = phrase.high;
      this.note(NAME_WORD);
    }
    if (words > 1) this.addValue(text, owner, false);
  }

  private addValue(text: string, owner: number, isId: boolean, hasWords = false): void {
    const { phrase } = this;
    if (!phrase.begin(text, 0)) return;
    do this.note(isShortWord(phrase.length, fold(text.charCodeAt(phrase.end - 1))) ? SHORT_WORD : NOBODY);
    while (phrase.end < text.length && phrase.words < MOST_WORDS && phrase.extend(text));
    const isShortId = isId && text.length < 6 && /\d/.test(text);
    const isWord = hasWords && !phrase.numeric && phrase.words === 1;
    const fewest = phrase.numeric
      ? SHORT_NUMBER
      : isWord
        ? 2
        : phrase.unspaced || isShortId
          ? 3
          : FEWEST_LETTERS;
    if (phrase.length < fewest || phrase.length > LONGEST || phrase.zeros) return;
    if (phrase.length < 14 && !phrase.numeric && isPlaceholder(text)) return;
    this.notes.ints[this.notes.length - 1] |=
      owner |
      (phrase.numeric ? NUMERIC : 0) |
      (isWord ? caseOf(text) << CASE_SHIFT : 0) |
      (phrase.length << LENGTH_SHIFT);
  }

  private note(tag: number): void {
    const at = this.notes.extend(NOTE);
    const { ints } = this.notes;
    ints[at] = this.phrase.low;
    ints[at + 1] = this.phrase.high;
    ints[at + 2] = tag;
  }
}
