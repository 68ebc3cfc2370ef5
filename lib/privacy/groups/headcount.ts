import type { Combinations } from "./combinations.ts";

/** Counts the different people in several combinations, up to a number that is enough. */
export class Headcount {
  /** Whether some person is in two combinations. If not, adding up the combinations' people is exact. */
  readonly overlaps: boolean;
  private readonly source: Combinations;
  private readonly enough: number;
  /** By person: the last count that met them. */
  private readonly met: Int32Array;
  private round = 0;
  count = 0;

  constructor(source: Combinations, enough = Number.POSITIVE_INFINITY) {
    this.source = source;
    this.enough = enough;
    this.met = new Int32Array(source.persons.size + 1);
    this.overlaps = source.memberships.size > source.persons.size;
  }

  restart(): void {
    this.round++;
    this.count = 0;
  }

  /** Says whether there are now enough. */
  add(combination: number): boolean {
    const { memberships, people, unnamed } = this.source;
    if (!this.overlaps) {
      this.count += people[combination];
      return this.count >= this.enough;
    }
    this.count += unnamed[combination];
    let entry = memberships.first(combination);
    for (; entry !== 0 && this.count < this.enough; entry = memberships.next[entry]) {
      if (this.met[memberships.person[entry]] !== this.round) this.count++;
      this.met[memberships.person[entry]] = this.round;
    }
    return this.count >= this.enough;
  }

  /** Starts again with these combinations, and says whether they are enough. */
  suffice(combinations: ArrayLike<number>): boolean {
    this.restart();
    for (let at = 0; at < combinations.length; at++) if (this.add(combinations[at])) return true;
    return false;
  }
}
