import { HashTable, scatter } from "../../base/hash-table.ts";
import { resized } from "../../base/int-arrays.ts";
import { Dictionary } from "./dictionary.ts";
import { GROUP_LIMITS, type GroupLimits, tooMany } from "./limits.ts";
import { Memberships } from "./memberships.ts";
import { Persons } from "./persons.ts";

/** A lent person is one of this many, so that they are not always the last of a sorted file. */
const MOST_PASSED = 1000;

/**
 * The different combinations of values in some columns, and who has each. Case and outer spaces make no
 * difference, and a blank is a value of its own. The arrays are for this folder's loops, and have room to spare.
 */
export class Combinations {
  readonly width: number;
  readonly limits: GroupLimits;
  size = 0;
  readonly columns: Dictionary[];
  readonly persons: Persons;
  readonly memberships: Memberships;
  /** A combination's hash is the sum of each value's id times its column's factor, so a column can be taken out. */
  readonly factors: Int32Array;
  /** `width` ids for each combination. */
  ids: Int32Array = new Int32Array(0);
  hashes: Int32Array = new Int32Array(0);
  rows: Int32Array = new Int32Array(0);
  people: Int32Array = new Int32Array(0);
  /** The people without an ID: one for each such row. */
  unnamed: Int32Array = new Int32Array(0);
  /** Under a hash: one more than its combination's index. */
  private readonly table = new HashTable();
  private readonly row: Int32Array;

  constructor(width: number, limits = GROUP_LIMITS, persons = new Persons(limits.values)) {
    const stored = { values: 0, characters: 0 };
    this.width = width;
    this.limits = limits;
    this.columns = Array.from({ length: width }, () => new Dictionary(limits, stored));
    this.persons = persons;
    this.memberships = new Memberships(limits.memberships);
    this.factors = Int32Array.from(this.columns, (_, column) => scatter(column + 1) | 1);
    this.row = new Int32Array(width);
  }

  /** Counts a row, and gives its combination's index. A blank or absent person is a person of their own. People may come numbered from 1, in order. */
  add(values: ArrayLike<string>, person?: string | number): number {
    const { row, columns } = this;
    for (let column = 0; column < row.length; column++)
      row[column] = columns[column].add(values[column] ?? "");
    const index = this.place(row);
    this.rows[index]++;
    const id = typeof person === "string" ? this.persons.add(person) : (person ?? 0);
    if (id > this.persons.size) this.persons.size = id;
    if (id === 0) this.unnamed[index]++;
    if (id === 0 || this.memberships.add(index, id)) this.people[index]++;
    return index;
  }

  /**
   * One that can lend, and to which no row can be added.
   * @param named Without it, a person counts anew in each of their combinations, which is quicker.
   */
  copy(named = true): Combinations {
    const { size, columns, ids, hashes, rows, people } = this;
    return Object.assign(new Combinations(this.width, this.limits, named ? this.persons : undefined), {
      size,
      columns,
      ids,
      hashes,
      rows: rows.slice(0, size),
      people: people.slice(0, size),
      unnamed: (named ? this.unnamed : people).slice(0, size),
      ...(named && { memberships: this.memberships.copy() }),
    });
  }

  /** Moves one of a combination's people to a last one with the same values, and gives them: 0 for a row without an ID. */
  lend(from: number): number {
    const { width } = this;
    if (this.size === this.rows.length) this.resize(this.size + (this.size >> 2) + 64);
    const lent = this.size++;
    this.ids.copyWithin(lent * width, from * width, (from + 1) * width);
    this.hashes[lent] = this.hashes[from];
    const nth = (scatter(lent) >>> 0) % Math.min(this.people[from], MOST_PASSED);
    const isUnnamed = this.unnamed[from] > 0;
    for (const counts of [this.people, this.rows, ...(isUnnamed ? [this.unnamed] : [])]) {
      counts[from]--;
      counts[lent] = 1;
    }
    return isUnnamed ? 0 : this.memberships.move(from, nth, lent);
  }

  isAllBlank(index: number): boolean {
    for (let at = index * this.width; at < (index + 1) * this.width; at++)
      if (this.ids[at] !== 0) return false;
    return true;
  }

  /** Counts the rows and the unnamed people of a combination of `source` under the ids in `row`. */
  absorb(row: Int32Array, source: Combinations, from: number): number {
    const index = this.place(row);
    this.rows[index] += source.rows[from];
    this.unnamed[index] += source.unnamed[from];
    this.people[index] += source.unnamed[from];
    return index;
  }

  private hashOf(row: Int32Array): number {
    let hash = 0;
    for (let column = 0; column < row.length; column++)
      hash = (hash + Math.imul(row[column], this.factors[column])) | 0;
    return hash;
  }

  /** The slot that holds the row, or the empty one where it belongs. */
  private slotOf(row: Int32Array, hash: number): number {
    const { table, ids, width } = this;
    let at = table.find(hash, 0);
    for (; table.valueAt(at) !== 0; at = table.next(at)) {
      const index = table.valueAt(at) - 1;
      let column = 0;
      while (column < width && ids[index * width + column] === row[column]) column++;
      if (column === width) break;
    }
    return at;
  }

  private place(row: Int32Array): number {
    const hash = this.hashOf(row);
    const at = this.slotOf(row, hash);
    if (this.table.valueAt(at) !== 0) return this.table.valueAt(at) - 1;
    if (this.size === this.rows.length) this.grow();
    const index = this.size++;
    for (let column = 0; column < row.length; column++) this.ids[index * row.length + column] = row[column];
    this.hashes[index] = hash;
    this.table.put(at, hash, 0, index + 1);
    return index;
  }

  private grow(): void {
    const most = Math.min(this.limits.combinations, Math.floor(this.limits.cells / this.width));
    if (this.size >= most) throw tooMany(most, "different combinations of details");
    this.resize(Math.min(most, this.size * 2 + 64));
  }

  private resize(room: number): void {
    this.ids = resized(this.ids.subarray(0, this.size * this.width), room * this.width);
    this.hashes = resized(this.hashes.subarray(0, this.size), room);
    this.rows = resized(this.rows, room);
    this.people = resized(this.people, room);
    this.unnamed = resized(this.unnamed, room);
  }
}
