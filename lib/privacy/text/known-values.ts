import { revived } from "../../base/revived.ts";
import { fold } from "./letters.ts";
import { hasBit, inDecimal, isShortWord, nextWordIn, Phrase, setBit } from "./phrase.ts";
import { isPlaceholder, isTruePlaceholder, NAME_FILLERS } from "./stand-ins.ts";

/** A column whose values were learnt. */
export interface KnownSource {
  /** The table's place in its job. */
  table: number;
  column: number;
  /** Its mark's kind, or "identifier". */
  kind: string;
}

export type OnKnown = (start: number, end: number, source: KnownSource) => void;

/** A slot takes 10 bytes, so the table stops growing at 80 MB. */
const MOST_SLOTS = 2 ** 23;
const FULLEST = 0.75;
export const MOST_KNOWN: number = MOST_SLOTS * FULLEST;

const EMPTY = 0;
const NAME_WORD = 0xffff;
const MOST_WORDS = 12;
const LONGEST = 127;
const FEWEST_LETTERS = 4;
const FEWEST_DIGITS = 5;
/** Where more of the numbers of one length than this are somebody's, a number in a text is one by chance. */
const CHANCE = 0.01;
/** Picks the bit beside a phrase's own, to say that a value ends there. */
const WHOLE = 1 << 6;
const FILLERS = new Set(NAME_FILLERS);

/** The names and distinctive values of every row of a job's tables, as 60-bit hashes. */
export class KnownValues {
  readonly sources: KnownSource[] = [];
  /** Values were turned away at MOST_KNOWN. They are still found in their own rows. */
  full = false;
  private hashes = new Int32Array(2 * 1024);
  /** By slot: one more than the place of its source, or NAME_WORD. */
  private owners = new Uint16Array(1024);
  private used = 0;
  /** A bit for each value up to each of its words, so that most words of a text need no further look. */
  private readonly starts = new Uint8Array(1 << 21);
  private readonly shortWords = new Uint8Array(1 << 16);
  private readonly numbersByLength = new Float64Array(LONGEST + 1);
  private shortest = LONGEST + 1;
  private readonly phrase = new Phrase();

  /** Gives the function that learns one cell of a column. */
  learner(source: KnownSource): (text: string) => void {
    if (this.sources.length === NAME_WORD - 1) {
      this.full = true;
      return () => {};
    }
    const owner = this.sources.push(source);
    let last = "";
    return (text) => {
      if (text === last || text.length > 2 * LONGEST) return;
      last = text;
      if (source.kind === "name") this.addName(text, owner);
      else this.addValue(text, owner);
    };
  }

  /** Whether a word is part of a name in any row. */
  isName(word: string): boolean {
    const { phrase } = this;
    return phrase.whole(word) && this.owners[this.slotOf(phrase, NAME_WORD)] !== EMPTY;
  }

  /** Reports the values that stand in a text as whole words. */
  find(text: string, report: OnKnown): void {
    if (text.length < this.shortest) return;
    const { phrase, starts, shortWords } = this;
    for (let at = nextWordIn(starts, shortWords, text, 0); at < text.length; ) {
      if (!phrase.begin(text, at)) return;
      at = nextWordIn(starts, shortWords, text, phrase.end);
      if (!hasBit(starts, phrase.high)) continue;
      do if (hasBit(starts, phrase.high ^ WHOLE)) this.reportOwners(text, report);
      while (phrase.words < MOST_WORDS && phrase.extend(text) && hasBit(starts, phrase.high));
    }
  }

  private reportOwners(text: string, report: OnKnown): void {
    const { phrase, hashes, owners } = this;
    if (phrase.numeric && this.mayBeChance(text)) return;
    // "a 12" is not the ID A12.
    if (
      phrase.length < FEWEST_LETTERS &&
      !phrase.unspaced &&
      text.slice(phrase.start, phrase.end).includes(" ")
    )
      return;
    const last = owners.length - 1;
    for (let slot = firstSlot(phrase.low, last); owners[slot] !== EMPTY; slot = (slot + 1) & last) {
      if (hashes[2 * slot] !== phrase.low || hashes[2 * slot + 1] !== phrase.high) continue;
      if (owners[slot] !== NAME_WORD) report(phrase.start, phrase.end, this.sources[owners[slot] - 1]);
    }
  }

  private mayBeChance(text: string): boolean {
    const { phrase } = this;
    if (phrase.length < 9 && (phrase.words > 1 || inDecimal(text, phrase))) return true;
    return this.numbersByLength[phrase.length] > CHANCE * 10 ** phrase.length;
  }

  private addName(text: string, owner: number): void {
    const { phrase } = this;
    let words = 0;
    if (text.length < 16 && isTruePlaceholder(text, "name")) return;
    for (let at = 0; phrase.begin(text, at); at = phrase.end, words++) {
      while ((text[phrase.end] === "'" || text[phrase.end] === "’") && phrase.extend(text));
      if (phrase.length < 2 || phrase.numeric || this.holds(NAME_WORD)) continue;
      const word = text.slice(phrase.start, phrase.end);
      // Databases write NULL and NaN, where a surname is Null.
      if (!FILLERS.has(word.toLowerCase()) && (/^[A-Z][a-z]+$/.test(word) || !isPlaceholder(word)))
        this.insert(NAME_WORD);
    }
    if (words > 1) this.addValue(text, owner);
  }

  private addValue(text: string, owner: number): void {
    const { phrase } = this;
    if (!phrase.begin(text, 0)) return;
    do {
      setBit(this.starts, phrase.high);
      if (isShortWord(phrase.length, fold(text.charCodeAt(phrase.end - 1))))
        setBit(this.shortWords, phrase.high);
    } while (phrase.end < text.length && phrase.words < MOST_WORDS && phrase.extend(text));
    const isShortId = text.length < 6 && this.sources[owner - 1].kind === "id" && /\d/.test(text);
    const fewest = phrase.numeric ? FEWEST_DIGITS : phrase.unspaced || isShortId ? 3 : FEWEST_LETTERS;
    if (phrase.length < fewest || phrase.length > LONGEST || phrase.zeros || this.holds(owner)) return;
    if ((phrase.length < 14 && isPlaceholder(text)) || !this.insert(owner)) return;
    setBit(this.starts, phrase.high ^ WHOLE);
    this.shortest = Math.min(this.shortest, phrase.length);
    if (phrase.numeric) this.numbersByLength[phrase.length]++;
  }

  private holds(owner: number): boolean {
    return this.owners[this.slotOf(this.phrase, owner)] !== EMPTY;
  }

  private insert(owner: number): boolean {
    if (this.used >= MOST_KNOWN) {
      this.full = true;
      return false;
    }
    if (this.used++ >= this.owners.length * FULLEST) this.grow();
    this.put(this.phrase, owner);
    return true;
  }

  private put(hash: Hash, owner: number): void {
    const slot = this.slotOf(hash, owner);
    this.hashes[2 * slot] = hash.low;
    this.hashes[2 * slot + 1] = hash.high;
    this.owners[slot] = owner;
  }

  /** The slot that holds an owner's hash, or the empty one where it belongs. */
  private slotOf({ low, high }: Hash, owner: number): number {
    const { hashes, owners } = this;
    const last = owners.length - 1;
    let slot = firstSlot(low, last);
    while (
      owners[slot] !== EMPTY &&
      (hashes[2 * slot] !== low || hashes[2 * slot + 1] !== high || owners[slot] !== owner)
    ) {
      slot = (slot + 1) & last;
    }
    return slot;
  }

  private grow(): void {
    const { hashes, owners } = this;
    this.hashes = new Int32Array(hashes.length * 2);
    this.owners = new Uint16Array(owners.length * 2);
    for (let slot = 0; slot < owners.length; slot++) {
      if (owners[slot] !== EMPTY)
        this.put({ low: hashes[2 * slot], high: hashes[2 * slot + 1] }, owners[slot]);
    }
  }
}

/** For a search that another thread has sent. */
export function withOwnKnown<Sent extends { known?: KnownValues }>(search: Sent): Sent {
  const { known } = search;
  return { ...search, known: known && Object.assign(revived(KnownValues, known), { phrase: new Phrase() }) };
}

interface Hash {
  low: number;
  high: number;
}

function firstSlot(low: number, last: number): number {
  return (Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) >>> 8) & last;
}
