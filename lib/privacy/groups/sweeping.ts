// Tries every set of columns to blank, fewest first, and makes a group of whatever then reaches K. On its own
// that wastes cells, because a group takes people that a later one needed. So each size of set is swept again,
// and a group that falls short borrows from those just made. Borrowing from groups with fewer blanks costs cells,
// and was measured to gain nothing.

import { slotCount } from "../../base/hash-table.ts";
import { Buckets } from "./buckets.ts";
import type { Grouping } from "./grouping.ts";

/** A set of columns is the bits of one number. */
const WIDEST = 30;
/** The work allowed, in looks at a combination. It is what keeps the time linear. */
const LOOKS_EACH = 300;
const LOOKS_ANYWAY = 20_000_000;
/** What setting up one sweep costs, in looks. */
const LOOKS_A_SWEEP = 200;
/** Where not every set can be tried, a size that settles less than this share is the last. */
const WORTH_GOING_ON = 0.02;

/** Groups what it can within its allowance of work, and leaves the rest without a group. */
export function groupBySweeping(grouping: Grouping): void {
  if (grouping.source.width <= WIDEST) new Sweeper(grouping).run();
}

class Sweeper {
  private readonly grouping: Grouping;
  private readonly buckets: Buckets;
  /** By combination: the columns that will be blank in any case. */
  private readonly lost: Int32Array;
  /** By bucket: its people, and the start of its list of combinations, which `next` continues. */
  private readonly weights: Int32Array;
  private readonly heads: Int32Array;
  private readonly next: Int32Array;
  private waiting: Int32Array;
  /** The combinations in one sweep, their hashes, and their people by hash, up to 255. */
  private readonly entrants: Int32Array;
  private readonly hashes: Int32Array;
  private readonly sieve: Uint8ClampedArray;

  constructor(grouping: Grouping) {
    const { size } = grouping.source;
    this.grouping = grouping;
    this.buckets = new Buckets(grouping.source);
    this.lost = lostColumns(grouping);
    this.weights = new Int32Array(size);
    this.heads = new Int32Array(size);
    this.next = new Int32Array(size);
    this.entrants = new Int32Array(size);
    this.hashes = new Int32Array(size);
    this.sieve = new Uint8ClampedArray(slotCount(size));
    this.waiting = new Int32Array(size).map((_, index) => index);
  }

  run(): void {
    const { grouping } = this;
    const { width, size, columns } = grouping.source;
    const mostVariedFirst = columns
      .map((_, column) => column)
      .sort((a, b) => columns[b].values.length - columns[a].values.length);
    let looks = LOOKS_ANYWAY + LOOKS_EACH * size;
    let setCount = 1;
    let setsLeft = 2 ** width;
    for (let level = 0; level < width && this.waiting.length > 0; level++) {
      const before = this.waiting.slice();
      const cost = setCount * (before.length + LOOKS_A_SWEEP);
      if (cost > looks) return;
      const sets = subsets(mostVariedFirst, level);
      for (const set of sets) this.sweep(set);
      looks -= cost;
      const lenders = before.filter((index) => grouping.groupOf[index] >= 0 && grouping.maySpare(index));
      if (level > 0 && lenders.length > 0 && cost * 2 < looks) {
        for (const set of sets) this.sweep(set, lenders);
        looks -= cost;
      }
      this.waiting = before.filter((index) => grouping.groupOf[index] < 0);
      setsLeft -= setCount;
      setCount = (setCount * (width - level)) / (level + 1);
      const stalled = level > 0 && this.waiting.length > before.length * (1 - WORTH_GOING_ON);
      if (stalled && setsLeft * this.waiting.length > looks) return;
    }
  }

  private sweep(set: number[], lenders?: Int32Array): void {
    const { grouping, buckets, weights, heads, next, entrants, hashes } = this;
    const { people } = grouping.source;
    const count = this.sift(this.enter(set, lenders));
    buckets.clear(count);
    for (let at = 0; at < count; at++) {
      const index = entrants[at];
      const made = buckets.size;
      // Lenders come last, and make no bucket of their own.
      const bucket =
        grouping.groupOf[index] < 0 ? buckets.place(index, hashes[at]) : buckets.find(index, hashes[at]);
      if (bucket < 0) continue;
      weights[bucket] = (bucket === made ? 0 : weights[bucket]) + people[index];
      next[index] = bucket === made ? -1 : heads[bucket];
      heads[bucket] = index;
    }
    for (let bucket = 0; bucket < buckets.size; bucket++) {
      if (weights[bucket] >= grouping.k) this.settle(bucket);
    }
  }

  /** Lists and hashes the combinations that could take part, and says how many there are. */
  private enter(set: number[], lenders?: Int32Array): number {
    const { grouping, buckets, lost, waiting, entrants, hashes } = this;
    const kept = ~set.reduce((bits, column) => bits | (1 << column), 0);
    let count = 0;
    for (let at = 0; at < waiting.length; at++) {
      const index = waiting[at];
      if (grouping.groupOf[index] < 0 && (lost[index] & kept) === 0) entrants[count++] = index;
    }
    if (lenders && count > 0) {
      for (let at = 0; at < lenders.length; at++)
        if ((lost[lenders[at]] & kept) === 0) entrants[count++] = lenders[at];
    }
    buckets.ignore(set);
    for (let at = 0; at < count; at++) hashes[at] = buckets.hashOf(entrants[at]);
    return count;
  }

  /** Most entrants meet nobody. A byte for each hash rules them out far faster than the table of buckets would. */
  private sift(count: number): number {
    const { entrants, hashes, sieve } = this;
    const { people } = this.grouping.source;
    const enough = Math.min(this.grouping.k, 255);
    const last = slotCount(count) - 1;
    sieve.fill(0, 0, last + 1);
    for (let at = 0; at < count; at++) sieve[(hashes[at] >>> 8) & last] += people[entrants[at]];
    let left = 0;
    for (let at = 0; at < count; at++) {
      if (sieve[(hashes[at] >>> 8) & last] < enough) continue;
      entrants[left] = entrants[at];
      hashes[left++] = hashes[at];
    }
    return left;
  }

  private settle(bucket: number): void {
    const { grouping } = this;
    const members: number[] = [];
    const offers: number[] = [];
    for (let index = this.heads[bucket]; index >= 0; index = this.next[index])
      (grouping.groupOf[index] < 0 ? members : offers).push(index);
    if (grouping.headcount.suffice(members) || this.borrow(members, offers)) grouping.form(members);
  }

  /** Adds the smallest offers to `members` until they reach K. If they never do, all go back. */
  private borrow(members: number[], offers: number[]): boolean {
    const { grouping } = this;
    const { people } = grouping.source;
    const own = members.length;
    const homes: number[] = [];
    for (const index of offers.sort((a, b) => people[a] - people[b])) {
      const home = grouping.groupOf[index];
      if (!grouping.release(index)) continue;
      homes.push(home);
      members.push(index);
      if (grouping.headcount.suffice(members)) return true;
    }
    for (const [at, home] of homes.entries()) grouping.join(members[own + at], home);
    return false;
  }
}

/** For each combination, the columns where it is blank, or has a value that fewer than K people have. */
function lostColumns({ source, k }: Grouping): Int32Array {
  const { ids, width, size, people } = source;
  const lost = new Int32Array(size);
  for (let column = 0; column < width; column++) {
    const holders = new Int32Array(source.columns[column].values.length);
    for (let index = 0; index < size; index++) holders[ids[index * width + column]] += people[index];
    holders[0] = 0;
    for (let index = 0; index < size; index++)
      if (holders[ids[index * width + column]] < k) lost[index] |= 1 << column;
  }
  return lost;
}

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items
    .slice(0, items.length - size + 1)
    .flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}
