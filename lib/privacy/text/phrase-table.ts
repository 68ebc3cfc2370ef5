import { HashTable } from "../../base/hash-table.ts";
import type { Phrase } from "./phrase.ts";

/** In place of a newest entry: the phrase has no owner, and marks the way to a longer one. */
const PREFIX = -1;

/** Phrases with their owners. The check empties and refills it for every row. Entries count from 1. */
export class PhraseTable {
  /** For each entry: its owner, how many words the owner wrote, and the entry before it for its phrase, if above 0. */
  readonly owner: number[] = [0];
  readonly words: number[] = [0];
  readonly next: number[] = [0];
  /** Whether an entry and all before it are of owners without a mark. */
  readonly unmarked: boolean[] = [false];
  private readonly newest = new HashTable();
  private entries = 0;

  get empty(): boolean {
    return this.entries === 0;
  }

  clear(): void {
    if (this.newest.size > 0) this.newest.clear(2 * this.newest.size);
    this.entries = 0;
  }

  /** A phrase's newest entry, PREFIX, or 0. */
  find({ low, high }: Phrase): number {
    return this.newest.valueAt(this.newest.find(low, high));
  }

  addPrefix({ low, high }: Phrase): void {
    const slot = this.newest.find(low, high);
    if (this.newest.valueAt(slot) === 0) this.newest.put(slot, low, high, PREFIX);
  }

  add({ low, high, words }: Phrase, owner: number, unmarked: boolean): void {
    const slot = this.newest.find(low, high);
    const before = this.newest.valueAt(slot);
    if (before > 0 && this.owner[before] === owner) return;
    const entry = ++this.entries;
    this.owner[entry] = owner;
    this.words[entry] = words;
    this.next[entry] = before;
    this.unmarked[entry] = unmarked && (before <= 0 || this.unmarked[before]);
    this.newest.put(slot, low, high, entry);
  }
}
