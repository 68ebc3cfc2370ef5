/** A slot holds the two halves of a key, and its value or 0. */
const SLOT = 3;
const FEWEST_SLOTS = 64;
/** A table grows when half full. From this size it outgrows the processor's cache, and fills to three quarters. */
const LARGE = 1 << 16;
const roomIn = (slots: number): number => (slots < LARGE ? slots >> 1 : 3 * (slots >> 2));

/** Spreads every bit of a number over all of them. */
export function scatter(sum: number): number {
  const mixed = Math.imul(sum ^ (sum >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/** The least power of two that has room for `count`. */
export function slotCount(count: number): number {
  let slots = FEWEST_SLOTS;
  while (roomIn(slots) < count) slots *= 2;
  return slots;
}

/**
 * Integers other than 0 under keys of two integers, for loops in which a `Map` would be too slow or too large.
 * A key may hold several values, so one that is only a hash can lead to all that have it. The fields are plain data.
 */
export class HashTable {
  size = 0;
  private slots = new Int32Array(0);
  /** How much of `slots` is in use, and how far a hash is shifted to fall inside that. */
  private end = 0;
  private shift = 0;
  private room = 0;
  private readonly shared: boolean;

  /** @param shared Other threads will read it, and need no copy where memory can be shared. */
  constructor(shared = false) {
    this.shared = shared && "SharedArrayBuffer" in globalThis;
    this.clear();
  }

  /** Empties it, with room for `count`. Only that much is wiped and used, so a small table stays in the cache. */
  clear(count = 0): void {
    const slots = slotCount(count);
    this.size = 0;
    this.end = SLOT * slots;
    this.shift = Math.clz32(slots) + 1;
    this.room = roomIn(slots);
    if (this.end <= this.slots.length) this.slots.fill(0, 0, this.end);
    else
      this.slots = new Int32Array(
        new (this.shared ? SharedArrayBuffer : ArrayBuffer)(4 * this.end) as ArrayBuffer,
      );
  }

  /** Where the search for a key starts. Reading it ahead, for many keys at once, overlaps the waits for memory. */
  home(low: number, high: number): number {
    return Math.imul(SLOT, Math.imul(low ^ Math.imul(high, 0x2c1b3c6d), 0x9e3779b1) >>> this.shift);
  }

  /** The first slot that holds a key, or the free one where it belongs. A slot is good until the next `put`. */
  find(low: number, high: number, from: number = this.home(low, high)): number {
    const { slots, end } = this;
    for (let at = from; ; at += SLOT) {
      if (at === end) at = 0;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  /** Likewise, after a slot that holds the key. */
  next(slot: number): number {
    return this.find(this.slots[slot], this.slots[slot + 1], slot + SLOT);
  }

  /** 0 for a free slot. */
  valueAt(slot: number): number {
    return this.slots[slot + 2];
  }

  /** Fills or overwrites a slot that was found for the key. */
  put(slot: number, low: number, high: number, value: number): void {
    const { slots } = this;
    if (slots[slot + 2] === 0) this.size++;
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = value;
    if (this.size > this.room) this.grow();
  }

  has(low: number, high: number, value: number): boolean {
    return this.valueAt(this.slotOf(low, high, value)) !== 0;
  }

  /** False if the key holds that value already. */
  add(low: number, high: number, value: number): boolean {
    const slot = this.slotOf(low, high, value);
    if (this.valueAt(slot) !== 0) return false;
    this.put(slot, low, high, value);
    return true;
  }

  private slotOf(low: number, high: number, value: number): number {
    let slot = this.find(low, high);
    while (this.valueAt(slot) !== 0 && this.valueAt(slot) !== value) slot = this.next(slot);
    return slot;
  }

  private grow(): void {
    const { slots: old, end, size } = this;
    this.slots = new Int32Array(0);
    this.clear(size);
    this.size = size;
    const { slots } = this;
    // Writing first, in order, spares each fresh page of memory one of two faults.
    slots.fill(0);
    for (let from = 0; from < end; from += SLOT) {
      if (old[from + 2] === 0) continue;
      let to = this.home(old[from], old[from + 1]);
      while (slots[to + 2] !== 0) to = to + SLOT === slots.length ? 0 : to + SLOT;
      for (let field = 0; field < SLOT; field++) slots[to + field] = old[from + field];
    }
  }
}
