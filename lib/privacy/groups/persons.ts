import { normalised } from "./dictionary.ts";
import { tooMany } from "./limits.ts";

/** A slot holds the two halves of a hash, and its person's number or 0. */
const SLOT = 3;

/**
 * Numbers people from 1 by their IDs, whatever the case and outer spaces. It keeps 64 bits of a randomly seeded hash
 * and no string, which is quicker and smaller. At the limit, two IDs are taken for one in one table in two million.
 */
export class Persons {
  size = 0;
  private readonly seeds = crypto.getRandomValues(new Int32Array(2));
  private slots = new Int32Array(SLOT * 64);
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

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
    const at = slotOf(this.slots, low, high);
    if (this.slots[at + 2] !== 0) return this.slots[at + 2];
    if (this.size === this.limit) throw tooMany(this.limit, "different people");
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = ++this.size;
    if (this.size * SLOT > 0.7 * this.slots.length) this.grow();
    return this.size;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = slotOf(slots, old[from], old[from + 1]);
      for (let field = 0; field < SLOT; field++) slots[to + field] = old[from + field];
    }
    this.slots = slots;
  }
}

/** The slot that holds a hash, or the empty one where it belongs. */
function slotOf(slots: Int32Array, low: number, high: number): number {
  const last = ((slots.length / SLOT) | 0) - 1;
  for (let slot = low & last; ; slot = (slot + 1) & last) {
    const at = slot * SLOT;
    if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
  }
}
