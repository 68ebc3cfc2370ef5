import { intsOf } from "../../base/int-list.ts";
import { revived } from "../../base/revived.ts";
import {
  FEWEST_LETTERS,
  LENGTH_SHIFT,
  LONGEST,
  MOST_WORDS,
  NAME_WORD,
  NOBODY,
  NOTE,
  NUMERIC,
  OWNER,
  SHORT_WORD,
} from "./known-notes.ts";
import { hasBit, inDecimal, nextWordIn, Phrase, setBit } from "./phrase.ts";

/** A column whose values were learnt. */
export interface KnownSource {
  /** The table's place in its job. */
  table: number;
  column: number;
  /** Its mark's kind, or "identifier". */
  kind: string;
}

export type OnKnown = (start: number, end: number, source: KnownSource) => void;

/** A slot holds the two halves of a hash, and its owner: one more than the place of its source, NAME_WORD, or NOBODY. */
const SLOT = 3;
/** So the table stops growing at 96 MB. */
const MOST_SLOTS = 2 ** 23;
const FULLEST = 0.75;
const MOST_KNOWN = MOST_SLOTS * FULLEST;
/** Notes whose places are fetched from memory together, so that the waits overlap. */
const BATCH = 128 * NOTE;

/** Where more of the numbers of one length than this are somebody's, a number in a text is one by chance. */
const CHANCE = 0.01;
/** Picks the bit beside a phrase's own, to say that a value ends there. */
const WHOLE = 1 << 6;

/** The names and distinctive values of every row of a job's tables, as 60-bit hashes. */
export class KnownValues {
  readonly sources: KnownSource[] = [];
  /** Values were turned away at MOST_KNOWN. They are still found in their own rows. */
  full = false;
  /** Of no use but to keep the fetches from being optimised away. */
  fetched = 0;
  private slots = newSlots(1024);
  private last = 1023;
  private used = 0;
  /** A bit for each value up to each of its words, so that most words of a text need no further look. */
  private readonly starts = new Uint8Array(1 << 21);
  private readonly shortWords = new Uint8Array(1 << 16);
  private readonly numbersByLength = new Float64Array(LONGEST + 1);
  private shortest = LONGEST + 1;
  private readonly phrase = new Phrase();

  /** The owner under which a column's values are to be noted, unless there are too many columns. */
  admit(source: KnownSource): number | undefined {
    if (this.sources.length < NAME_WORD - 1) return this.sources.push(source);
    this.full = true;
    return undefined;
  }

  /** Takes in what `KnownNotes` gave. */
  learn(bytes: Uint8Array): void {
    const notes = intsOf(bytes);
    for (let from = 0; from < notes.length; from += BATCH) {
      const until = Math.min(notes.length, from + BATCH);
      const { slots, starts, last } = this;
      let fetched = 0;
      for (let at = from; at < until; at += NOTE) {
        const slot = (notes[at + 2] & OWNER) === NOBODY ? 0 : firstSlot(notes[at], last);
        fetched |= slots[SLOT * slot] | Number(hasBit(starts, notes[at + 1]));
      }
      this.fetched = fetched & 1;
      for (let at = from; at < until; at += NOTE) this.add(notes[at], notes[at + 1], notes[at + 2]);
    }
  }

  /** Whether a word is part of a name in any row. */
  isName(word: string): boolean {
    const { phrase } = this;
    return phrase.whole(word) && this.slots[this.placeOf(phrase.low, phrase.high, NAME_WORD) + 2] !== NOBODY;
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
    const { phrase, slots, last } = this;
    if (phrase.numeric && this.mayBeChance(text)) return;
    // "a 12" is not the ID A12.
    if (
      phrase.length < FEWEST_LETTERS &&
      !phrase.unspaced &&
      text.slice(phrase.start, phrase.end).includes(" ")
    )
      return;
    for (
      let slot = firstSlot(phrase.low, last);
      slots[SLOT * slot + 2] !== NOBODY;
      slot = (slot + 1) & last
    ) {
      const at = SLOT * slot;
      if (slots[at] === phrase.low && slots[at + 1] === phrase.high && slots[at + 2] !== NAME_WORD)
        report(phrase.start, phrase.end, this.sources[slots[at + 2] - 1]);
    }
  }

  private mayBeChance(text: string): boolean {
    const { phrase } = this;
    if (phrase.length < 9 && (phrase.words > 1 || inDecimal(text, phrase))) return true;
    return this.numbersByLength[phrase.length] > CHANCE * 10 ** phrase.length;
  }

  private add(low: number, high: number, tag: number): void {
    const owner = tag & OWNER;
    if (owner !== NAME_WORD) setBit(this.starts, high);
    if (tag & SHORT_WORD) setBit(this.shortWords, high);
    if (owner === NOBODY || this.slots[this.placeOf(low, high, owner) + 2] !== NOBODY) return;
    if (this.used >= MOST_KNOWN) {
      this.full = true;
      return;
    }
    if (this.used++ > this.last * FULLEST) this.grow();
    this.put(low, high, owner);
    if (owner === NAME_WORD) return;
    const length = tag >> LENGTH_SHIFT;
    setBit(this.starts, high ^ WHOLE);
    this.shortest = Math.min(this.shortest, length);
    if (tag & NUMERIC) this.numbersByLength[length]++;
  }

  private put(low: number, high: number, owner: number): void {
    const at = this.placeOf(low, high, owner);
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = owner;
  }

  /** Where the slot starts that holds an owner's hash, or the empty one where it belongs. */
  private placeOf(low: number, high: number, owner: number): number {
    const { slots, last } = this;
    for (let slot = firstSlot(low, last); ; slot = (slot + 1) & last) {
      const at = SLOT * slot;
      if (
        slots[at + 2] === NOBODY ||
        (slots[at] === low && slots[at + 1] === high && slots[at + 2] === owner)
      )
        return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.last = 2 * this.last + 1;
    this.slots = newSlots(this.last + 1);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 2] !== NOBODY) this.put(old[at], old[at + 1], old[at + 2]);
  }
}

/** Where memory can be shared, helpers need no copy of their own. */
function newSlots(count: number): Int32Array {
  return new Int32Array(new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(4 * SLOT * count));
}

/** For a search that another thread has sent. */
export function withOwnKnown<Sent extends { known?: KnownValues }>(search: Sent): Sent {
  const { known } = search;
  return { ...search, known: known && Object.assign(revived(KnownValues, known), { phrase: new Phrase() }) };
}

function firstSlot(low: number, last: number): number {
  return (Math.imul(low ^ (low >>> 15), 0x2c1b3c6d) >>> 8) & last;
}
