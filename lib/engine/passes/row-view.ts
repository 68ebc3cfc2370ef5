import { feed, type PacedJob } from "../../csv/feed.ts";
import { RowText } from "../../csv/row-text.ts";
import type { OpenTable } from "../open/table.ts";
import type { RowFilter } from "./row-filter.ts";
import type { RowIndex } from "./row-index.ts";

/** Where each row of the output stands in the input. Damaged rows keep their place, so that the preview can show them. */
export class RowView {
  private readonly table: OpenTable;
  private readonly filter?: RowFilter;
  /** The input row at each place, if rows are shuffled. */
  private readonly shuffled?: Uint32Array;

  constructor(table: OpenTable, filter?: RowFilter, shuffled?: Uint32Array) {
    this.table = table;
    this.filter = filter;
    this.shuffled = shuffled;
  }

  /** The input rows at `count` places from `start`. Some may lie past the table's end. */
  async rowsAt(start: number, count: number, index: RowIndex, job: PacedJob): Promise<number[]> {
    const { filter, shuffled } = this;
    if (shuffled) return [...shuffled.subarray(start, start + count)];
    if (!filter) return Array.from({ length: count }, (_, at) => start + at);
    await this.judge(filter, start + count, index, job);
    const rows: number[] = [];
    for (let row = 0, place = 0; row < filter.judged && rows.length < count; row++) {
      if (!filter.skips(row) && place++ >= start) rows.push(row);
    }
    return rows;
  }

  /** The place of an input row that has been judged, or of the next one if it is left out. */
  placeOf(row: number): number {
    const { filter, shuffled } = this;
    if (shuffled) return Math.max(0, shuffled.indexOf(row));
    let place = row;
    for (let before = 0; filter && before < row; before++) if (filter.skips(before)) place--;
    return place;
  }

  /** Reads on from where the filter stands, no further than the screen needs. */
  private async judge(filter: RowFilter, kept: number, index: RowIndex, job: PacedJob): Promise<void> {
    if (filter.done || filter.kept >= kept) return;
    let { reader, row } = index.readerBefore(filter.judged, this.table);
    const text = new RowText(reader);
    for await (const _ of feed(this.table.source, reader, job)) {
      while (reader.next()) filter.keeps(row++, text);
      if (filter.kept >= kept) return;
    }
    filter.done = true;
  }
}
