import { isUncut } from "./row-names.ts";
import type { Row } from "./sample.ts";
import { DAMAGED_ROWS, regularRows } from "./widths.ts";

export interface Trailing {
  /** The separators that end every row of data, and whose columns have no name. */
  count: number;
  /** Each row might as well hold a separator too many, and an empty last cell. */
  unsure?: boolean;
}

export function findTrailing(headers: Row[], data: Row[], delimiter: string): Trailing {
  const named = Math.max(0, ...headers.map((row) => row.used));
  const headerWidth = headers[0]?.cells.length ?? 0;
  if (data.length === 0) return { count: headerWidth - Math.min(named, headerWidth) };
  const regular = regularRows(data, headerWidth);
  if (regular.length === 0) return { count: 0 };
  const width = regular[0].cells.length;
  const used = (rows: Row[]) => rows.reduce((most, row) => Math.max(most, row.used), named);
  if (headers.length === 0 || width <= headerWidth) return { count: Math.max(0, width - used(regular)) };

  // Rows wider than the header look just like rows shifted by a stray separator, and stripping
  // those would leak. So the rows that end in empty cells must be all but a damaged few.
  const ending = regular.filter((row) => row.used <= headerWidth);
  const plain = data.filter((row) => !row.broken && row.cells.length === headerWidth);
  const others = regular.length - ending.length + plain.length;
  if (others > Math.max(DAMAGED_ROWS, data.length / 100) || ending.length <= 2 * others) return { count: 0 };
  const lined = linesUp(headers[0], ending.slice(0, 30), delimiter);
  return lined === false ? { count: 0 } : { count: width - used(ending), unsure: lined === undefined };
}

/** Whether rows that are wider than their header stand under its names. Undefined if nothing shows it. */
function linesUp(header: Row, rows: Row[], delimiter: string): boolean | undefined {
  // `Roe, Ann` leaves a value that starts with a space.
  const isSpaced = (at: number): boolean =>
    !header.cells[at + 1]?.startsWith(" ") &&
    2 *
      rows.filter(
        ({ cells, bare }) =>
          /\S$/.test(cells[at]) && /^ \S/.test(cells[at + 1]) && bare.includes(cells[at + 1]),
      ).length >
      rows.length;
  if ([...header.cells.slice(0, 200).keys()].some(isSpaced)) return false;
  return isUncut(header, rows, delimiter, header.cells);
}
