import type { Phrase } from "./phrase.ts";

export const NONE = -1;

// A slot holds: the era in which it was written, the two halves of a hash, and its newest entry.
const SLOT = 4;

/**
 * Phrases with their owners, in typed arrays that are emptied in constant time, since the check refills
 * the table for every row. A phrase with no owner marks the way to a longer one.
 */
export class PhraseTable {
  /** For each entry: its owner, how many words the owner wrote, and the entry before it in its slot. */
  readonly owner: number[] = [];
  readonly words: number[] = [];
  readonly next: number[] = [];
  private slots = new Int32Array(SLOT * 256);
  private era = 1;
  private used = 0;
  private entries = 0;

  get empty(): boolean {
    return this.entries === 0;
  }

  clear(): void {
    this.era = (this.era + 1) | 0;
    this.used = 0;
    this.entries = 0;
  }

  /** The slot of a phrase, or NONE. */
  find({ low, high }: Phrase): number {
    const slot = this.probe(low, high);
    return this.slots[slot] === this.era ? slot : NONE;
  }

  newestEntry(slot: number): number {
    return this.slots[slot + 3];
  }

  addPrefix({ low, high }: Phrase): number {
    if (this.used * 4 * SLOT > this.slots.length) this.grow();
    const slot = this.probe(low, high);
    const { slots } = this;
    if (slots[slot] !== this.era) {
      slots[slot] = this.era;
      slots[slot + 1] = low;
      slots[slot + 2] = high;
      slots[slot + 3] = NONE;
      this.used++;
    }
    return slot;
  }

  add(phrase: Phrase, owner: number): void {
    const slot = this.addPrefix(phrase);
    const newest = this.slots[slot + 3];
    if (newest !== NONE && this.owner[newest] === owner) return;
    const entry = this.entries++;
    this.owner[entry] = owner;
    this.words[entry] = phrase.words;
    this.next[entry] = newest;
    this.slots[slot + 3] = entry;
  }

  private probe(low: number, high: number): number {
    const { slots, era } = this;
    const last = slots.length - 1;
    let slot = ((high >>> 8) * SLOT) & last;
    while (slots[slot] === era && (slots[slot + 1] !== low || slots[slot + 2] !== high)) {
      slot = (slot + SLOT) & last;
    }
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot] === this.era)
        this.slots.set(old.subarray(slot, slot + SLOT), this.probe(old[slot + 1], old[slot + 2]));
    }
  }
}
