import { judgeHeader, type Verdict } from "./header.ts";
import { kindOf } from "./kind.ts";
import type { Row } from "./sample.ts";
import { usualWidth } from "./widths.ts";

/** The most rows, comments aside, that may stand above a table. */
const MAX_TITLES = 60;
const COMPARED_ROWS = 40;

/** A row that might start the table, and what is known of the table if it does. */
interface Start {
  row: Row;
  /** The usual width of the rows below it. */
  width: number;
  /** Whether most rows below it hold several values. */
  dense: boolean;
  verdict: Verdict;
  /** The rows above it. */
  above: Row[];
}

/** `# note` and `#note` are comments, but `#,name` and `#ff0000,red` are rows. */
export function isComment({ cells }: Row): boolean {
  return /^(?:#+|\/\/)\s/.test(cells[0]) || (cells.length === 1 && /^(?:#|\/\/)/.test(cells[0]));
}

/**
 * How many of the first rows stand above the table. A title is left out of the export, so a row
 * is one only when a later row is a better start and every row in between is a title too.
 */
export function countTitles(rows: Row[]): number {
  const comments = countComments(rows);
  const rest = rows.slice(comments);
  let titles = 0;
  for (let index = 1; index < Math.min(rest.length, MAX_TITLES + 1); index++) {
    if (!startsTable(rest, index)) continue;
    // Under titles that are already found, a row of data is just the table's next row.
    if (titles === 0 || judgeHeader(rest[index], rest.slice(index + 1)) !== "data") titles = index;
  }
  return comments + titles;
}

/** The last comment is the header when it is as wide as the table and no other header follows. */
function countComments(rows: Row[]): number {
  const count = rows.findIndex((row) => !isComment(row));
  if (count <= 0) return 0;
  const last = rows[count - 1];
  const width = usualWidth(rows.slice(count), last.cells.length);
  const fits =
    width > 1 ? last.filled > 1 && last.cells.length <= width && last.used >= rows[count].used : false;
  if (width === 1 && !/^\S+\s/.test(last.cells[0])) return 0;
  return fits && judgeHeader(rows[count], rows.slice(count + 1)) !== "header" ? count - 1 : count;
}

function startsTable(rows: Row[], index: number): boolean {
  const row = rows[index];
  const above = rows.slice(0, index);
  const below = rows.slice(index + 1, index + 1 + COMPARED_ROWS);
  const width = below.length > 0 ? usualWidth(below, row.cells.length) : row.cells.length;
  // Most files end the search here: a full first row that runs straight into the next is no title.
  if (
    index > 1 &&
    isFull(rows[0], width) &&
    !above
      .concat(row)
      .slice(1)
      .some((other) => other.afterGap)
  )
    return false;
  const dense = 2 * below.filter((other) => other.filled > 1).length > below.length;
  let verdict: Verdict | undefined;
  const start: Start = {
    row,
    width,
    dense,
    above,
    get verdict() {
      verdict ??= judgeHeader(row, below);
      return verdict;
    },
  };
  if (below.length === 0)
    return row.afterGap && row.filled > 1 && above.every(isLone) && start.verdict !== "data";
  if (row.filled === 1 && row.used === 1) {
    return !dense && row.afterGap && above.every(isLone) && index <= 3 && start.verdict === "header";
  }
  return !holdsTable(above) && above.every((title) => isTitle(title, start));
}

const isLone = (row: Row) => row.filled === 1;
const isFull = (row: Row, width: number) => row.filled > 1 && row.filled === width;

/** A small table above a larger one is still the file's first table. Pairs of a key and a value are not. */
function holdsTable(rows: Row[]): boolean {
  return rows.some((row, index) => {
    const next = rows.slice(index + 1, index + 3);
    const aligned = next.every((other) => other.cells.length === row.cells.length && other.filled > 2);
    return row.filled > 2 && next.length === 2 && aligned && judgeHeader(row, next) === "header";
  });
}

function isTitle(title: Row, start: Start): boolean {
  if (isComment(title) && title !== start.above[0]) return true;
  return isLone(title) ? isLoneTitle(title, start) : isPreamble(title, start);
}

/** One value on a line. It could also be a header that names one column, or a sparse row. */
function isLoneTitle(title: Row, start: Start): boolean {
  const { row, width, dense } = start;
  const text = title.cells[title.used - 1];
  const padded = title.cells.length >= width;
  if (width === 1)
    return title.cells.length === 1 && row.afterGap && start.above.length <= 3 && row.filled > 2;
  if (row.filled === 1 && width > 2) return false;
  // pandas and R write a series as one name above an index and its values.
  const namesValues = width === 2 && title === start.above.at(-1) && !row.afterGap;
  if (namesValues && title.used === 2) return start.verdict === "header";
  if (start.verdict === "header") return true;
  if (start.verdict === "unsure") return !padded || dense || row.afterGap;
  const worded = kindOf(text) === "text" || kindOf(text) === "code";
  if (padded || namesValues) return worded && (row.afterGap || text.trim().split(/\s+/).length > 2);
  return worded || row.afterGap;
}

/** Several values on a line, such as `Account;123`. It could also be a header that is short of names. */
function isPreamble(title: Row, start: Start): boolean {
  const { row, width, above } = start;
  if (row.filled < 2) return false;
  const apart = above
    .slice(above.indexOf(title) + 1)
    .concat(row)
    .some((other) => other.afterGap);
  const padded = title.cells.length === width;
  const keyed = /:\s*$/.test(title.cells[0]);
  const smaller = title.filled < row.filled && title.used <= Math.max(row.used, 2);
  const much = 2 * title.filled <= row.filled;
  if (padded) {
    if (title.filled >= row.filled)
      return width === 2 && (keyed || (apart && row.afterGap)) && start.verdict === "header";
    // Names above gaps in the next row make the two rows one header, of which this is the first.
    if (title.cells.some((cell, index) => cell.trim() !== "" && !row.cells[index]?.trim())) return false;
    const pair = title.used === 2;
    if (start.verdict === "header") return apart || much || pair;
    return start.verdict === "unsure" && start.dense && (keyed || (apart && (much || pair)));
  }
  // A row that is not as wide as those below it is a damaged row, however it looks.
  if (row.cells.length < width - 1 || row.used > width) return smaller && apart && start.verdict === "header";
  if (start.verdict === "header") return smaller || apart || row.cells.length === width;
  if (start.verdict === "data") return false;
  const several = above.length > 1 && title.filled < row.filled - 1;
  return keyed || (apart && row.cells.length === width) || (smaller && start.dense && (much || several));
}
