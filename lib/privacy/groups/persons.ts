import { HashTable } from "../../base/hash-table.ts";
import { normalised } from "./dictionary.ts";
import { tooMany } from "./limits.ts";

/**
 * Numbers people from 1 by their IDs, whatever the case and outer spaces. It keeps 64 bits of a randomly seeded hash
 * and no string, which is quicker and smaller. At the limit, two IDs are taken for one in one table in two million.
 */
export class Persons {
  size = 0;
  private readonly seeds = crypto.getRandomValues(new Int32Array(2));
  private readonly numbers = new HashTable();

  constructor(private readonly limit: number) {}

  /** A blank is 0. */
  add(id: string): number {
    const plain = normalised(id);
    if (plain === "") return 0;
    let low = this.seeds[0];
    let high = this.seeds[1];
    for (let at = 0; at <= plain.length; at++) {
      low = Math.imul(low ^ (at < plain.length ? plain.charCodeAt(at) : at), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca6b);
      high ^= high >>> 13;
      low = (low + high) | 0;
    }
    const { numbers } = this;
    const slot = numbers.find(low, high);
    if (numbers.valueAt(slot) !== 0) return numbers.valueAt(slot);
    if (this.size === this.limit) throw tooMany(this.limit, "different people");
    numbers.put(slot, low, high, ++this.size);
    return this.size;
  }
}
