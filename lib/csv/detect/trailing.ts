import { hasLeadingSpace, type Row } from "./sample.ts";
import { DAMAGED_ROWS, regularRows } from "./widths.ts";

/** The separators that end every row of data and whose columns have no name in any of `headers`. */
export function countTrailing(headers: Row[], data: Row[]): number {
  const named = Math.max(0, ...headers.map((row) => row.used));
  const headerWidth = headers[0]?.cells.length ?? 0;
  if (data.length === 0) return headerWidth - Math.min(named, headerWidth);
  const regular = regularRows(data, headerWidth);
  if (regular.length === 0) return 0;
  const width = regular[0].cells.length;
  const used = (rows: Row[]) => rows.reduce((most, row) => Math.max(most, row.used), named);
  if (headers.length === 0 || width <= headerWidth) return Math.max(0, width - used(regular));

  // Rows wider than the header look just like rows shifted by a stray separator, and stripping
  // those would leak. So the rows that end in empty cells must be all but a damaged few.
  const ending = regular.filter((row) => row.used <= headerWidth);
  const plain = data.filter((row) => !row.broken && row.cells.length === headerWidth);
  const others = regular.length - ending.length + plain.length;
  if (others > Math.max(DAMAGED_ROWS, data.length / 100) || ending.length <= 2 * others) return 0;
  // `Roe, Ann` leaves a value that starts with a space.
  const shifted = ending.length <= DAMAGED_ROWS && ending.every(hasLeadingSpace);
  return shifted ? 0 : width - used(ending);
}
