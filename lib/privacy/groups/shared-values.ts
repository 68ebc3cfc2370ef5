import { withRoom } from "../../base/int-arrays.ts";
import type { Combinations } from "./combinations.ts";
import { normalised } from "./dictionary.ts";
import { Headcount } from "./headcount.ts";

const UNSEEN = 0;
/** Several values, or a blank, which gives nothing away. */
const VARIED = 2;

/** Finds the groups in which everybody has the same value in a sensitive column, so that the group hides nothing. */
export class SharedValues {
  /** By combination: one of the states above, or the hash of its only value, which is odd. */
  private states: Int32Array = new Int32Array(64);

  /** Call it for every row, with the index that `Combinations.add` gave. */
  add(combination: number, value: string): void {
    this.states = withRoom(this.states, combination + 1);
    const state = this.states[combination];
    if (state !== VARIED) this.states[combination] = merged(state, stateOf(value));
  }

  /**
   * The people in groups of two or more that share one value. After `regroup` or `blankFor`, pass the
   * resulting combinations with their `indexOf` and any `lenders`.
   */
  people(combinations: Combinations, indexOf?: Int32Array, lenders: number[] = []): number {
    let { states } = this;
    if (indexOf) {
      states = new Int32Array(combinations.size);
      const counted = indexOf.length - lenders.length;
      for (const [from, to] of indexOf.entries())
        states[to] = merged(states[to], this.states[from < counted ? from : lenders[from - counted]]);
    }
    const headcount = new Headcount(combinations);
    headcount.restart();
    for (let index = 0; index < combinations.size; index++) {
      if (states[index] & 1 && combinations.people[index] > 1 && !combinations.isAllBlank(index))
        headcount.add(index);
    }
    return headcount.count;
  }
}

function merged(state: number, other: number): number {
  return state === UNSEEN || state === other ? other : VARIED;
}

function stateOf(value: string): number {
  const plain = normalised(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < plain.length; at++) hash = Math.imul(hash ^ plain.charCodeAt(at), 0x01000193);
  return plain === "" ? VARIED : (hash << 1) | 1;
}
