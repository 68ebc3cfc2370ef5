import { kindOf } from "./kind.ts";
import { namesFit } from "./row-names.ts";
import type { Row } from "./sample.ts";
import { DAMAGED_ROWS, regularRows } from "./widths.ts";

export interface Trailing {
  /** The separators that end every row of data, and whose columns have no name. */
  count: number;
  /** Each row might as well hold a separator too many, and an empty last cell. */
  unsure?: boolean;
}

const COMPARED_ROWS = 30;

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
  const lined = linesUp(headers[0], ending.slice(0, COMPARED_ROWS), delimiter);
  return lined === false ? { count: 0 } : { count: width - used(ending), unsure: lined === undefined };
}

/** Whether rows that are wider than their header stand under its names. Undefined if nothing shows it. */
function linesUp(header: Row, rows: Row[], delimiter: string): boolean | undefined {
  const inMost = (test: (cells: string[]) => boolean): boolean =>
    2 * rows.filter(({ cells }) => test(cells)).length > rows.length;
  const separators = [...header.cells.slice(0, 200).keys()];
  // `Roe, Ann` leaves a value that starts with a space.
  const spaced = (at: number): boolean =>
    inMost((cells) => /\S$/.test(cells[at]) && /^ \S/.test(cells[at + 1]));
  const isQuoted = (at: number): boolean =>
    rows.some(({ cells, bare }) => cells[at] !== "" && !bare.includes(cells[at]));
  if (separators.some((at) => spaced(at) && !isQuoted(at + 1) && !header.cells[at + 1]?.startsWith(" ")))
    return false;
  // Values seldom hold another separator, and a program that quotes one value with a comma quotes them all.
  if (
    delimiter !== "," ||
    rows.some(({ cells, bare }) => cells.some((cell) => cell.includes(",") && !bare.includes(cell)))
  )
    return true;

  const isCut = (left: string, right: string): boolean =>
    (/\p{L}\.?$/u.test(left) && kindOf(left) !== "email" && kindOf(right) === "text") ||
    (/^\D?\D?\d+$/.test(left) && /^\d{1,3}(?:\.\d+)?\D{0,2}$/.test(right));
  const cuts = separators.filter(
    (at) => !isQuoted(at) && !isQuoted(at + 1) && inMost((cells) => isCut(cells[at], cells[at + 1])),
  );
  const fit = (at?: number): number =>
    namesFit(
      header.cells,
      rows.map(({ cells }) => (at === undefined ? cells : cells.toSpliced(at + 1, 1))),
    );
  const best = Math.max(-1, ...cuts.map(fit));
  return best === fit() ? undefined : best < fit();
}
