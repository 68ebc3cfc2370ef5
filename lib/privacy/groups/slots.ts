/** Spreads every bit of a sum over the low bits, which choose a slot. */
export function scatter(sum: number): number {
  const mixed = Math.imul(sum ^ (sum >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/** An open-addressing table of the first `count` hashes. A slot holds an index plus one, or 0. */
export function slotsFor(count: number, hashOf: (index: number) => number): Int32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(count * 3 + 64)));
  const last = slots.length - 1;
  for (let index = 0; index < count; index++) {
    let at = scatter(hashOf(index)) & last;
    while (slots[at] !== 0) at = (at + 1) & last;
    slots[at] = index + 1;
  }
  return slots;
}
