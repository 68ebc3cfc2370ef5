import { HashTable } from "../base/hash-table.ts";
import { withRoom } from "../base/int-arrays.ts";
import { detached, Hits, LONGEST_REMEMBERED } from "../base/memoised.ts";
import type { RowText } from "./row-text.ts";

/** An entry is the place of a cell's answer, and then its bytes as words. */
const HEAD = 1;

/**
 * Remembers a function's answers for the cells of one column, by their bytes. A value that comes again is then
 * neither decoded nor looked up as a string, which is most of the time that a date or a category takes.
 */
export class CellMemo<Answer extends string | number | boolean | null | undefined> {
  private readonly column: number;
  private readonly answer: (text: string) => Answer;
  private readonly hits = new Hits();
  /** Under a cell's hash and length: where its entry starts. */
  private readonly table = new HashTable();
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
    const { column, entries, table, used } = this;
    const { view, ends, count, loose } = row.reader.scanner;
    const start = ends[column] + 1;
    const end = ends[column + 1];
    if (this.hits.tooFew || loose || column >= count || end - start > LONGEST_REMEMBERED)
      return this.answer(row.cell(column));

    // The cell is written as the next entry, and stays if it is new. Spaces at a line's end are no padding.
    const length = 2 * (end - start) + (column === count - 1 ? 1 : 0);
    let next = used + HEAD;
    let hash = 0;
    for (let at = start; at < end; at += 4) {
      const word = view.getInt32(at, true) << (end - at < 4 ? 32 - 8 * (end - at) : 0);
      entries[next++] = word;
      hash = Math.imul(hash ^ word, 0x297a2d39);
      hash ^= hash >>> 15;
    }
    let slot = table.find(hash, length);
    for (let entry = table.valueAt(slot); entry !== 0; entry = table.valueAt(slot)) {
      let at = HEAD;
      while (used + at < next && entries[entry + at] === entries[used + at]) at++;
      if (used + at === next) {
        this.hits.count++;
        return this.answers[entries[entry]];
      }
      slot = table.next(slot);
    }
    return this.learn(row, hash, length, next);
  }

  private learn(row: RowText, hash: number, length: number, next: number): Answer {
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
    this.entries[this.used] = place;
    this.table.add(hash, length, this.used);
    this.used = next;
    this.entries = withRoom(this.entries, next + HEAD + LONGEST_REMEMBERED);
    return this.answers[place];
  }

  private forget(): void {
    this.table.clear(this.table.size);
    this.used = 1;
    this.answers.length = 0;
    this.places.clear();
  }
}
