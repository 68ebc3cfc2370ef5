import { withRoom } from "../base/int-arrays.ts";
import { detached, Hits, LONGEST_REMEMBERED } from "../base/memoised.ts";
import type { RowText } from "./row-text.ts";

/** An entry is a cell's length, the place of its answer, and then its bytes as words. */
const HEAD = 2;

/**
 * Remembers a function's answers for the cells of one column, by their bytes. A value that comes again is then
 * neither decoded nor looked up as a string, which is most of the time that a date or a category takes.
 */
export class CellMemo<Answer extends string | number | boolean | null | undefined> {
  private readonly column: number;
  private readonly answer: (text: string) => Answer;
  private readonly hits = new Hits();
  /** Where each entry starts, or 0. */
  private slots = new Int32Array(64);
  private entries: Int32Array = new Int32Array(256);
  private used = 1;
  /** Equal answers are kept once, so that they stay in the processor's cache. */
  private readonly answers: Answer[] = [];
  private readonly places = new Map<Answer, number>();

  /** @param answer Must depend on the text alone. */
  constructor(column: number, answer: (text: string) => Answer) {
    this.column = column;
    this.answer = answer;
  }

  /** The answer for the row that `row` is on. */
  of(row: RowText): Answer {
    const { column, entries, slots, used } = this;
    const { view, ends, count, loose } = row.reader.scanner;
    const start = ends[column] + 1;
    const end = ends[column + 1];
    if (this.hits.tooFew || loose || column >= count || end - start > LONGEST_REMEMBERED)
      return this.answer(row.cell(column));

    // The cell is written as the next entry, and stays if it is new. Spaces at a line's end are no padding.
    entries[used] = 2 * (end - start) + (column === count - 1 ? 1 : 0);
    let next = used + HEAD;
    for (let at = start; at < end; at += 4)
      entries[next++] = view.getInt32(at, true) << (end - at < 4 ? 32 - 8 * (end - at) : 0);
    let slot = hashOf(entries, used, next) & (slots.length - 1);
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      let at = HEAD;
      if (entries[entry] === entries[used]) {
        while (used + at < next && entries[entry + at] === entries[used + at]) at++;
        if (used + at === next) {
          this.hits.count++;
          return this.answers[entries[entry + 1]];
        }
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return this.learn(row, slot, next);
  }

  private learn(row: RowText, slot: number, next: number): Answer {
    const given = this.answer(row.cell(this.column));
    const room = this.hits.room();
    if (room === "anew") this.forget();
    if (room !== "free") return given;
    let place = this.places.get(given);
    if (place === undefined) {
      const kept = typeof given === "string" ? (detached(given) as Answer) : given;
      place = this.answers.push(kept) - 1;
      this.places.set(kept, place);
    }
    this.entries[this.used + 1] = place;
    this.slots[slot] = this.used;
    this.used = next;
    this.entries = withRoom(this.entries, next + HEAD + LONGEST_REMEMBERED);
    if (2 * this.hits.held > this.slots.length) this.spread();
    return this.answers[place];
  }

  private spread(): void {
    const { entries } = this;
    const slots = new Int32Array(2 * this.slots.length);
    for (let entry = 1; entry < this.used; ) {
      const next = entry + HEAD + (((entries[entry] >> 1) + 3) >> 2);
      let slot = hashOf(entries, entry, next) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = entry;
      entry = next;
    }
    this.slots = slots;
  }

  private forget(): void {
    this.slots.fill(0);
    this.used = 1;
    this.answers.length = 0;
    this.places.clear();
  }
}

function hashOf(entries: Int32Array, entry: number, next: number): number {
  let hash = entries[entry];
  for (let at = entry + HEAD; at < next; at++) {
    hash = Math.imul(hash ^ entries[at], 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x297a2d39) >>> 12;
}
