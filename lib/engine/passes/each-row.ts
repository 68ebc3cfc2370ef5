import { feed, type PacedJob } from "../../csv/feed.ts";
import type { RowReader } from "../../csv/row-reader.ts";
import { RowText } from "../../csv/row-text.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";
import type { RowFilter } from "./row-filter.ts";

/** Called on each row, with its number among the data rows. Returning true ends the pass. */
type Visit = (row: number) => unknown;

/** Goes through a table's rows, or those that a filter keeps. `start` makes the visitor, for a reader and its text. */
export async function eachRow(
  table: OpenTable,
  { filter, ...job }: PacedJob & { filter?: RowFilter },
  start: (text: RowText, reader: RowReader) => Visit,
): Promise<RowReader> {
  const reader = rowReader(table);
  const text = new RowText(reader);
  const visit = start(text, reader);
  let row = 0;
  const stops = (): boolean => {
    for (; reader.next(); row++) if ((!filter || filter.keeps(row, text)) && visit(row) === true) return true;
    return false;
  };
  for await (const _ of feed(table.source, reader, job)) if (stops()) return reader;
  if (filter) filter.done = true;
  return reader;
}

/** Has a filter judge every row, unless an earlier pass has. */
export async function finishFilter(table: OpenTable, job: PacedJob & { filter?: RowFilter }): Promise<void> {
  if (job.filter && !job.filter.done) await eachRow(table, job, () => () => {});
}
