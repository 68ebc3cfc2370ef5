import { ColanderError } from "../../base/errors.ts";
import { HashTable } from "../../base/hash-table.ts";

const MOST_ROWS = 80_000_000;

/** Remembers rows by 96 bits of a randomly seeded hash: at the limit, two different rows collide in one file in 10^13. */
export class SeenRows {
  private readonly seeds = crypto.getRandomValues(new Int32Array(3));
  private readonly seen = new HashTable();

  /** Adds a row, and tells whether an equal one came before it. */
  repeats(cells: readonly string[]): boolean {
    let a = this.seeds[0];
    let b = this.seeds[1];
    let c = this.seeds[2];
    for (const cell of cells) {
      for (let at = -1; at < cell.length; at++) {
        // The length goes first, so that moving a letter to the next cell makes another row.
        const unit = at < 0 ? cell.length : cell.charCodeAt(at);
        a = Math.imul(a ^ unit, 0x9e3779b1);
        a ^= a >>> 15;
        b = Math.imul(b + unit, 0x85ebca6b) ^ a;
        b ^= b >>> 13;
        c = Math.imul(c ^ unit, 0xc2b2ae35) + b;
        c ^= c >>> 16;
        a = (a + c) | 0;
      }
    }
    if (!this.seen.add(a, b, c | 1)) return true;
    if (this.seen.size <= MOST_ROWS) return false;
    throw new ColanderError(
      "limit",
      "Repeats can be left out of up to 80 million different rows. Split the file.",
    );
  }
}
