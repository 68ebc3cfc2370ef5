import { ColanderError } from "../base/errors.ts";
import { HashTable } from "../base/hash-table.ts";

/** They take about 400 MB. */
const MOST_DRAWN = 10_000_000;
/** For each value: three words of random bits, and a word of its digest that tells it from another in its slot. */
const WORDS = 4;
/** `getRandomValues` fills no more at once. */
const BLOCK = 4096;

/** Random bits for each different value. A value's digest only finds them again, and has no part in them. */
export class DrawnBits {
  private readonly places = new HashTable();
  private readonly blocks: Int32Array[] = [];

  constructor(private readonly most = MOST_DRAWN) {}

  /** Overwrites a digest with the bits of its value. */
  replace(digest: Int32Array): void {
    const { places, blocks } = this;
    for (let slot = places.find(digest[0], digest[1]); ; slot = places.next(slot)) {
      const place = (places.valueAt(slot) || this.draw(slot, digest)) - 1;
      const block = blocks[Math.floor(place / BLOCK)];
      const at = WORDS * (place % BLOCK);
      if (block[at + 3] !== digest[3]) continue;
      for (let word = 0; word < 3; word++) digest[word] = block[at + word];
      return;
    }
  }

  /** Gives the value's place, from 1. */
  private draw(slot: number, digest: Int32Array): number {
    const { places, blocks } = this;
    const { size } = places;
    if (size === this.most)
      throw new ColanderError(
        "limit",
        "Safe Harbor's random codes are drawn for up to 10 million different values. Drop a column of record numbers, or split the job.",
      );
    if (size % BLOCK === 0) blocks.push(crypto.getRandomValues(new Int32Array(WORDS * BLOCK)));
    blocks[blocks.length - 1][WORDS * (size % BLOCK) + 3] = digest[3];
    places.put(slot, digest[0], digest[1], size + 1);
    return size + 1;
  }
}
