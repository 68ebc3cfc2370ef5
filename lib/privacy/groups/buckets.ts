import { HashTable, scatter } from "../../base/hash-table.ts";
import type { Combinations } from "./combinations.ts";

/** Sorts combinations by what is left of them without some columns. One table serves many sets of columns. */
export class Buckets {
  size = 0;
  private readonly source: Combinations;
  /** Under a hash: one more than its bucket. */
  private readonly table = new HashTable();
  /** By bucket: its first combination. */
  private readonly firsts: Int32Array;
  private ignored: number[] = [];
  private compared: number[] = [];

  constructor(source: Combinations) {
    this.source = source;
    this.firsts = new Int32Array(source.size);
  }

  ignore(columns: number[]): void {
    this.ignored = columns;
    this.compared = this.source.columns
      .map((_, column) => column)
      .filter((column) => !columns.includes(column));
  }

  /** Empties the table for at most `count` combinations. */
  clear(count: number): void {
    this.size = 0;
    this.table.clear(count);
  }

  hashOf(combination: number): number {
    const { ids, width, factors, hashes } = this.source;
    const { ignored } = this;
    let hash = hashes[combination];
    for (let at = 0; at < ignored.length; at++)
      hash = (hash - Math.imul(ids[combination * width + ignored[at]], factors[ignored[at]])) | 0;
    return scatter(hash);
  }

  /** The combination's bucket. Buckets are numbered from 0 as they are made. */
  place(combination: number, hash = this.hashOf(combination)): number {
    const slot = this.slotOf(combination, hash);
    if (this.table.valueAt(slot) !== 0) return this.table.valueAt(slot) - 1;
    this.firsts[this.size] = combination;
    this.table.put(slot, hash, 0, this.size + 1);
    return this.size++;
  }

  /** The bucket that the combination would join, or -1. */
  find(combination: number, hash: number): number {
    return this.table.valueAt(this.slotOf(combination, hash)) - 1;
  }

  private slotOf(combination: number, hash: number): number {
    const { table, firsts } = this;
    let slot = table.find(hash, 0);
    while (table.valueAt(slot) !== 0 && !this.agree(combination, firsts[table.valueAt(slot) - 1]))
      slot = table.next(slot);
    return slot;
  }

  private agree(one: number, other: number): boolean {
    const { ids, width } = this.source;
    const { compared } = this;
    for (let at = 0; at < compared.length; at++)
      if (ids[one * width + compared[at]] !== ids[other * width + compared[at]]) return false;
    return true;
  }
}
