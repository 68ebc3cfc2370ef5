import { withRoom } from "../../base/int-arrays.ts";
import { tooMany } from "./limits.ts";
import { scatter, slotsFor } from "./slots.ts";

const pairHash = (combination: number, person: number): number =>
  (Math.imul(combination, 0x9e3779b1) + person) | 0;

/** Which known people are in which combinations, each pair once. Entries count from 1, and 0 ends a list. */
export class Memberships {
  size = 0;
  /** By entry. */
  person: Int32Array = new Int32Array(64);
  next: Int32Array = new Int32Array(64);
  private combination: Int32Array = new Int32Array(64);
  private heads: Int32Array = new Int32Array(64);
  /** By person: one more than their first combination. Most people have no other, and so need no slot. */
  private firsts: Int32Array = new Int32Array(64);
  /** The other entries, which are the ones in `slots`. */
  private readonly further: number[] = [];
  private slots: Int32Array = new Int32Array(64);
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  first(combination: number): number {
    return combination < this.heads.length ? this.heads[combination] : 0;
  }

  /** False if the pair was there already. */
  add(combination: number, person: number): boolean {
    this.firsts = withRoom(this.firsts, person + 1);
    if (this.firsts[person] === combination + 1) return false;
    const { slots, further } = this;
    const last = slots.length - 1;
    let at = scatter(pairHash(combination, person)) & last;
    const isFirst = this.firsts[person] === 0;
    for (; !isFirst && slots[at] !== 0; at = (at + 1) & last) {
      const entry = further[slots[at] - 1];
      if (this.person[entry] === person && this.combination[entry] === combination) return false;
    }
    if (this.size === this.limit) throw tooMany(this.limit, "pairs of a person and their details");
    const entry = ++this.size;
    this.person = withRoom(this.person, entry + 1);
    this.combination = withRoom(this.combination, entry + 1);
    this.next = withRoom(this.next, entry + 1);
    this.heads = withRoom(this.heads, combination + 1);
    this.person[entry] = person;
    this.combination[entry] = combination;
    this.next[entry] = this.heads[combination];
    this.heads[combination] = entry;
    if (isFirst) this.firsts[person] = combination + 1;
    else slots[at] = further.push(entry);
    if (further.length * 2 >= slots.length) {
      const hashOf = (index: number): number =>
        pairHash(this.combination[further[index]], this.person[further[index]]);
      this.slots = slotsFor(further.length, hashOf);
    }
    return true;
  }
}
