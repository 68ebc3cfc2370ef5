/** Tells numbers that were handed out to rows, as a saved index was, from a measure. */
import { isSet, withRoom } from "../base/int-arrays.ts";

export const isWhole = (cell: string): boolean => /^\s*\d+(?:\.0)?\s*$/.test(cell);

/** No table here has more rows. */
export const HIGHEST_ROW = 2 ** 27;
/** A measure has about one tie for every two numbers that lie side by side, and so would have had six. */
const FEWEST_NEIGHBOURS = 12;

/** Each row has a greater whole number than the last. */
export const rises = (cells: string[]): boolean =>
  cells.every((cell, row) => isWhole(cell) && (row === 0 || +cell > +cells[row - 1]));

/** 1, 2, 3…, or a spread of them. It tells no more than the order of the rows. */
export const countsUp = (cells: string[]): boolean => +cells[0] <= 1 && rises(cells);

/** Learns whether whole numbers, in any order and with gaps, lie too close together never to have met by chance. */
export class HandedOut {
  private met: Int32Array = new Int32Array(0);
  private neighbours = 0;

  add(value: string): boolean {
    if (value.trim() === "" || this.neighbours < 0) return this.neighbours < 0;
    const number = Number(value);
    if (!isWhole(value) || number > HIGHEST_ROW || isSet(this.met, number)) {
      this.neighbours = -1;
      return true;
    }
    this.met = withRoom(this.met, (number >>> 5) + 1);
    this.met[number >>> 5] |= 1 << number;
    this.neighbours += Number(isSet(this.met, number - 1)) + Number(isSet(this.met, number + 1));
    return false;
  }

  get isProven(): boolean {
    return this.neighbours >= FEWEST_NEIGHBOURS;
  }
}
