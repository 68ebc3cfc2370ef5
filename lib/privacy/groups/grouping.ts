import { withRoom } from "../../base/int-arrays.ts";
import type { Combinations } from "./combinations.ts";
import { Headcount } from "./headcount.ts";

/** How many members beyond K are looked at to see if a group can spare one. A person may have thousands. */
const LONGEST_LOOK = 200;

/** One person, taken out of a combination to make up a group that falls short. */
export interface Loan {
  from: number;
  /** 0 for a row without an ID. */
  person: number;
}

/** Combinations put into groups of at least K people. A group will keep the columns in which it agrees. */
export class Grouping {
  /** A copy, which gains a combination for each loan. */
  readonly source: Combinations;
  readonly k: number;
  readonly headcount: Headcount;
  /** By combination; -1 while it has no group. */
  groupOf: Int32Array;
  readonly loans: Loan[] = [];
  /** By group: the sum of its combinations' people, which counts a person in two of them twice. */
  private readonly weights: number[] = [];
  /** The members that each group began with, one group after another. */
  private readonly members: number[] = [];
  private readonly starts: number[] = [0];

  constructor(source: Combinations, k: number) {
    this.source = source.copy();
    this.k = k;
    this.headcount = new Headcount(this.source, k);
    this.groupOf = new Int32Array(source.size).fill(-1);
  }

  /** Makes a group of combinations that have none. */
  form(members: ArrayLike<number>): void {
    const group = this.weights.push(0) - 1;
    for (let at = 0; at < members.length; at++) {
      this.join(members[at], group);
      this.members.push(members[at]);
    }
    this.starts.push(this.members.length);
  }

  /** Gives the combination of one person of `from`, who has no group yet. */
  lend(from: number): number {
    const lent = this.source.size;
    this.loans.push({ from, person: this.source.lend(from) });
    this.groupOf = withRoom(this.groupOf, lent + 1);
    this.groupOf[lent] = -1;
    return lent;
  }

  /** A quick test that `release` must pass: the group would be left with enough, or with nobody. */
  maySpare(combination: number): boolean {
    const left = this.weights[this.groupOf[combination]] - this.source.people[combination];
    return left >= this.k || left === 0;
  }

  /** Takes a combination out of its group, if the group can do without it. */
  release(combination: number): boolean {
    if (!this.maySpare(combination)) return false;
    const group = this.groupOf[combination];
    this.groupOf[combination] = -1;
    this.weights[group] -= this.source.people[combination];
    if (!this.headcount.overlaps || this.weights[group] === 0 || this.isEnough(group)) return true;
    this.join(combination, group);
    return false;
  }

  /** Undoes `release`. */
  join(combination: number, group: number): void {
    this.groupOf[combination] = group;
    this.weights[group] += this.source.people[combination];
  }

  /** A flag for each cell of each combination that must be blanked. Without a group, that is all of them. */
  cellsToBlank(): Uint8Array {
    const { ids, width, size } = this.source;
    const firsts = new Int32Array(this.weights.length).fill(-1);
    const differs = new Uint8Array(this.weights.length * width);
    for (let index = 0; index < size; index++) {
      const group = this.groupOf[index];
      if (group < 0) continue;
      if (firsts[group] < 0) firsts[group] = index;
      for (let column = 0; column < width; column++)
        if (ids[index * width + column] !== ids[firsts[group] * width + column])
          differs[group * width + column] = 1;
    }
    const blanked = new Uint8Array(size * width);
    for (let index = 0; index < size; index++) {
      const group = this.groupOf[index];
      for (let column = 0; column < width; column++)
        if (ids[index * width + column] !== 0)
          blanked[index * width + column] = group < 0 ? 1 : differs[group * width + column];
    }
    return blanked;
  }

  private isEnough(group: number): boolean {
    const end = Math.min(this.starts[group + 1], this.starts[group] + this.k + LONGEST_LOOK);
    this.headcount.restart();
    for (let at = this.starts[group]; at < end; at++) {
      if (this.groupOf[this.members[at]] === group && this.headcount.add(this.members[at])) return true;
    }
    return false;
  }
}
