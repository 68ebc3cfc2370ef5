import { HashTable } from "../../base/hash-table.ts";
import { withRoom } from "../../base/int-arrays.ts";
import { tooMany } from "./limits.ts";

/** Which known people are in which combinations, each pair once. Entries count from 1, and 0 ends a list. */
export class Memberships {
  size = 0;
  /** By entry. Going through all of them in order is several times as fast as following each list. */
  person: Int32Array = new Int32Array(64);
  combination: Int32Array = new Int32Array(64);
  next: Int32Array = new Int32Array(64);
  private heads: Int32Array = new Int32Array(64);
  /** By person: one more than their first combination. Most people have no other, and so need no slot. */
  private firsts: Int32Array = new Int32Array(64);
  private readonly further = new HashTable();

  constructor(private readonly limit: number) {}

  first(combination: number): number {
    return combination < this.heads.length ? this.heads[combination] : 0;
  }

  /** One in which people can be moved, and none added. */
  copy(): Memberships {
    const { size, person, combination, next, heads } = this;
    const own = { size, person, combination: combination.slice(), next: next.slice(), heads: heads.slice() };
    return Object.assign(new Memberships(0), own);
  }

  /** Moves a combination's `nth` person to a new one, and gives them. */
  move(from: number, nth: number, to: number): number {
    let [before, entry] = [0, this.heads[from]];
    for (let passed = 0; passed < nth; passed++) [before, entry] = [entry, this.next[entry]];
    if (before === 0) this.heads[from] = this.next[entry];
    else this.next[before] = this.next[entry];
    this.heads = withRoom(this.heads, to + 1);
    this.heads[to] = entry;
    this.next[entry] = 0;
    this.combination[entry] = to;
    return this.person[entry];
  }

  /** False if the pair was there already. */
  add(combination: number, person: number): boolean {
    this.firsts = withRoom(this.firsts, person + 1);
    if (this.firsts[person] === combination + 1) return false;
    if (this.firsts[person] === 0) this.firsts[person] = combination + 1;
    else if (!this.further.add(combination, person, 1)) return false;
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
    return true;
  }
}
