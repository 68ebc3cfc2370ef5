const FIRST_SIZE = 64;

/**
 * Counts the 64-bit keys that were added exactly once. When its table is full it keeps only the keys in a
 * half of the key space, then a quarter, and so on. Every occurrence of a kept key is seen, so scaling the
 * count back up is unbiased, which sampling rows would not be.
 */
export class SingletonCounter {
  private readonly mostSlots: number;
  /** Two numbers a slot: the key's low half, then its high half with the last two bits as a count. */
  private slots = new Int32Array(2 * FIRST_SIZE);
  private keys = 0;
  private singles = 0;
  private halvings = 0;

  /** @param mostSlots A power of two. The count is exact for half as many different keys. */
  constructor(mostSlots: number) {
    this.mostSlots = mostSlots;
  }

  get estimated(): boolean {
    return this.halvings > 0;
  }

  get count(): number {
    return this.singles * 2 ** this.halvings;
  }

  add(low: number, high: number): void {
    this.put(low, high, 1);
    if (this.keys * 4 > this.slots.length) this.makeRoom();
  }

  private put(low: number, high: number, times: number): void {
    if (Math.clz32(high) < this.halvings) return;
    const { slots } = this;
    const last = slots.length - 1;
    let at = (low << 1) & last;
    for (; slots[at + 1] !== 0; at = (at + 2) & last) {
      if (slots[at] !== low || slots[at + 1] >> 2 !== high >> 2) continue;
      if ((slots[at + 1] & 3) === 1) this.singles--;
      slots[at + 1] |= 2;
      return;
    }
    slots[at] = low;
    slots[at + 1] = (high & ~3) | times;
    this.keys++;
    if (times === 1) this.singles++;
  }

  private makeRoom(): void {
    const old = this.slots;
    const full = old.length >= 2 * this.mostSlots;
    if (full) this.halvings++;
    this.slots = new Int32Array(full ? old.length : old.length * 2);
    this.keys = 0;
    this.singles = 0;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] !== 0) this.put(old[at], old[at + 1], old[at + 1] & 3);
    }
  }
}
