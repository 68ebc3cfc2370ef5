/** What stands above a table. A line goes unasked only if it could be neither a record nor the header. */
import type { Standing } from "../bounds/footer.ts";
import { countWords, hasKey } from "../bounds/text-row.ts";
import { isColumnWord } from "../bounds/words.ts";
import { judgeHeader, type Verdict } from "./header.ts";
import { isYear, kindOf } from "./kind.ts";
import { hasLeadingSpace, isComment, type Row } from "./sample.ts";
import { usualWidth } from "./widths.ts";

/** The most rows, comments aside, that may stand above a table. */
const MAX_TITLES = 60;
const COMPARED_ROWS = 30;

export interface Titles {
  /** How many of the first rows stand above the table. */
  count: number;
  /** Those of them that could belong to it. */
  unsure: Row[];
}

/** A row that might start the table, and what the table is like if it does. */
interface Start {
  row: Row;
  below: Row[];
  /** The usual width of the rows below. */
  width: number;
  verdict: Verdict;
}

const isLone = (row: Row): boolean => row.filled === 1;
const isWorded = (cell: string): boolean => ["text", "code"].includes(kindOf(cell));
const endsInColon = (cell = ""): boolean => cell.trimEnd().endsWith(":");
const isKeyed = ({ cells }: Row): boolean => hasKey(cells.find(Boolean) ?? "") && !cells.every(endsInColon);

/**
 * @param headless The user says that the table has no header.
 * @param keepsUnsure The user says that a line which could belong to the table does.
 */
export function findTitles(all: Row[], headless: boolean, keepsUnsure: boolean): Titles {
  const comments = countComments(all);
  // In a double-spaced file a blank line sets nothing apart.
  const spaced = all.length > 3 && all.slice(-3).every((row) => row.afterGap);
  const rows = all.slice(comments).map((row) => (spaced ? { ...row, afterGap: false } : row));
  let titles: Titles = { count: 0, unsure: [] };
  for (let index = 1; index < Math.min(rows.length, MAX_TITLES + 1); index++) {
    const [above, row] = [rows.slice(titles.count, index), rows[index]];
    const last = rows[index - 1];
    if (
      !row.afterGap &&
      row.filled <= last.filled &&
      row.cells.length === last.cells.length &&
      !isKeyed(last)
    )
      continue;
    if (holdsTable(above, row)) break;
    const below = rows.slice(index + 1, index + 1 + COMPARED_ROWS);
    const verdict = headless ? "data" : judgeStart(row, below);
    const start = { row, below, verdict, width: usualWidth(below, row.cells.length) };
    // Below titles that are already found, only a header starts a table anew.
    if (titles.count > 0 && verdict !== "header" && !above.every(isLone)) continue;
    const all = rows.slice(0, index);
    const standings = all.map((_, at) => standingOf(all, at, start));
    const unsure = all.filter(
      (line, at) => standings[at] !== "proven" && (at >= titles.count || titles.unsure.includes(line)),
    );
    if (standings.includes("row", titles.count) || (unsure.length > 0 && (keepsUnsure || headless))) continue;
    titles = { count: index, unsure };
  }
  return { ...titles, count: comments + titles.count };
}

/**
 * Lines go on its say, so it takes more to be a header here. Among words, it takes a column whose values all
 * recur but for its own, or usual names that the rows do not hold.
 */
function judgeStart(row: Row, below: Row[]): Verdict {
  const verdict = judgeHeader(row, below);
  const hasGaps = below.some(({ filled }) => filled > row.filled);
  // One number that looks like a year is little to go by.
  const isThin = row.cells.filter(isYear).length === 1 && !row.cells.some((_, at) => isStray(row, at, below));
  if (verdict === "header") return isThin || (hasGaps && below.length < 3) ? "unsure" : verdict;
  if (verdict === "data" || hasGaps || row.cells.some((cell) => /\d{3}|@/.test(cell))) return verdict;
  const headsCategories = (name: string, at: number): boolean => {
    const values = below.map(({ cells }) => cells[at] ?? "").filter(Boolean);
    const recurs = (value: string): boolean => values.indexOf(value) !== values.lastIndexOf(value);
    return name !== "" && values.length > 7 && values.every(recurs) && !values.includes(name);
  };
  if (row.cells.slice(0, COMPARED_ROWS).some(headsCategories)) return "header";
  const named = row.cells.filter(isColumnWord).length;
  const cells = below.flatMap((other) => other.cells).filter(Boolean);
  const isTelling = 2 * named > row.filled || (named > 1 && cells.length > 20);
  return isTelling && cells.length > row.filled && 20 * cells.filter(isColumnWord).length < cells.length
    ? "header"
    : verdict;
}

/** The last comment is the header when it is as wide as the table and no other header follows. */
function countComments(rows: Row[]): number {
  const count = rows.findIndex((row) => !isComment(row));
  if (count <= 0) return 0;
  const last = rows[count - 1];
  const table = rows.filter((row) => !isComment(row));
  const width = usualWidth(table, last.cells.length);
  // In one column, `#tag` is as likely a value as a comment.
  if (width === 1 && !/^\S+\s/.test(rows[0].cells[0])) return 0;
  const fits = last.cells.length <= width && last.used >= table[0].used && !table[0].afterGap;
  const named = width > 1 ? last.filled > 1 : count === 1;
  if (!fits || !named) return count;
  const verdict = judgeHeader(table[0], table.slice(1));
  // A sentence has spaces after its commas even where the table has none.
  const alike = hasLeadingSpace(last) === hasLeadingSpace(table[0]);
  return verdict === "data" || (verdict === "unsure" && alike) ? count - 1 : count;
}

/** A small table above a larger one is still the file's first table, whatever its gaps. Keys and their values are none. */
function holdsTable(rows: Row[], next: Row): boolean {
  return rows.some((row, index) => {
    const after = rows.slice(index + 1);
    const end = after.findIndex((other, at) => (at > 0 && other.afterGap) || other.used > row.used);
    const records = end < 0 ? after : after.slice(0, end);
    if (records.length === 0 || isKeyed(row) || records.some(isKeyed)) return false;
    const named = row.cells.map(
      (cell, at) => isColumnWord(cell) && !records.some(({ cells }) => isColumnWord(cells[at] ?? "")),
    );
    if (isLone(row)) return index === 0 && named[0] && records.length > 1 && !records[0].afterGap;
    if (4 * row.filled < 3 * row.used || records.every(isLone)) return false;
    const verdict = judgeHeader(row, records);
    if (verdict === "data") return records.length > 2 && !isWorded(row.cells[0]);
    // A key is a word, so a number or a date in the first column makes a record.
    if (verdict === "header" && records.every((other) => !isWorded(other.cells[0]))) return true;
    if (records.length < 2) return false;
    if (row.filled > 2) return verdict === "header" || named.includes(true) || records.length > 4;
    // `Name,Ann Roe` is a key and a value, and `name,points` is a header.
    const kinds = new Set(records.map(({ cells }) => kindOf(cells[1] ?? "")));
    return (
      named[1] ||
      (verdict === "header" && kinds.size === 1 && (records.length > 2 || named[0] || next.used <= 2))
    );
  });
}

function standingOf(above: Row[], index: number, start: Start): Standing {
  const { row, below, width, verdict } = start;
  const line = above[index];
  const apart = row.afterGap || above.slice(index + 1).some((other) => other.afterGap);
  if (isComment(line) && index > 0) return "proven";
  if (below.length === 0)
    return row.afterGap && row.filled > 1 && isLone(line)
      ? line.cells.length < width
        ? "proven"
        : "unsure"
      : "row";
  if (row.used === 1 || (isLone(row) && width > 2)) {
    // In one column a blank line may be an empty value, so it takes more than that to make a title.
    const isList = row.used === 1 && 2 * below.filter(isLone).length >= below.length;
    return isList && row.afterGap && above.length <= 3 && isLone(line) && verdict === "header"
      ? "proven"
      : "row";
  }
  if (width === 1) return apart && above.length <= 3 && isLone(line) && verdict !== "data" ? "proven" : "row";
  return isLone(line) ? loneStanding(line, apart, start) : severalStanding(above, line, apart, start);
}

/** Whether a line has words where the rows have none. */
function isStray(line: Row, at: number, rows: Row[]): boolean {
  const kinds = rows.map(({ cells }) => kindOf(cells[at] ?? "")).filter((kind) => kind !== "empty");
  return kindOf(line.cells[at]) === "text" && kinds.length > 0 && !kinds.includes("text");
}

/** One value on a line may also be a header that names one column, or a sparse record. */
function loneStanding(line: Row, apart: boolean, { row, below, width, verdict }: Start): Standing {
  if (verdict === "header") return "proven";
  const at = line.used - 1;
  const text = line.cells[at];
  const column = [row, ...below].map(({ cells }) => cells[at] ?? "").filter(Boolean);
  const words = countWords(text.trim());
  const isSentence = words > 2 && column.every((cell) => countWords(cell) < words - 1);
  // pandas and R write a series as one name above an index and its values.
  if (width === 2 && !apart && !isSentence && (at === 1 || verdict === "data")) return "row";
  const isShort = line.cells.length < width;
  if (isShort && (isWorded(text) || verdict !== "data" || apart)) return "proven";
  if (isStray(line, at, [row, ...below])) return apart || isSentence ? "proven" : "row";
  if (!apart && (verdict === "data" || below.some(isLone)) && !isSentence) return "row";
  const isUnbroken =
    below.length > 2 && below.every(({ filled, afterGap }) => filled === row.filled && !afterGap);
  return apart &&
    ((isSentence && !below.some(isLone)) || (isUnbroken && row.filled > 2 && verdict !== "data"))
    ? "proven"
    : "unsure";
}

/** A line such as `Account;123` may also be a header that is short of names, or a row of a small table. */
function severalStanding(above: Row[], line: Row, apart: boolean, start: Start): Standing {
  const { row, below, width, verdict } = start;
  if (row.filled < 2 || row.broken) return "row";
  const keyed = isKeyed(line);
  const isPair = line.filled === 2 && isWorded(line.cells.find(Boolean) ?? "");
  const isSparse = 2 * line.filled <= row.filled;
  const isSmaller = line.filled < row.filled;
  const isEven = line.cells.length === width;
  // A row that is not as wide as those below it is more likely damaged than a header.
  if ((row.cells.length < width - 1 || row.used > width) && !(isSmaller && apart)) return "row";
  if (!isEven && row.cells.length === width && (keyed ? apart || verdict !== "data" : apart && isSparse))
    return "proven";
  if (verdict === "data") return "row";

  const names = line.cells.filter(Boolean);
  if (isEven && names.every(isColumnWord) && !row.cells.some(isColumnWord)) return "row";
  // Names above gaps in the next row make the two rows one header, and R writes no name above its row names.
  const namesGap = isEven && line.cells.some((cell, at) => cell.trim() !== "" && !row.cells[at]?.trim());
  if (!apart && !keyed && (namesGap || (line.cells.length === width - 1 && line.filled > 2))) return "row";

  if (verdict === "unsure") {
    if (!isEven && apart && isSmaller) return isPair || hasLeadingSpace(line) ? "proven" : "unsure";
    return keyed && (apart || isSmaller) ? "unsure" : "row";
  }
  if (isEven && !isSmaller && !line.cells.some((_, at) => isStray(line, at, below)))
    return keyed ? "unsure" : "row";
  if (
    isEven &&
    !isSmaller &&
    isPair &&
    !keyed &&
    row.afterGap &&
    (above.length > below.length || !isStray(line, 0, below))
  )
    return "unsure";
  if (keyed || (isPair && (isSmaller || row.afterGap))) {
    const isList = !keyed && above.filter((other) => other.filled === 2).length > 2 && !above.some(isKeyed);
    const kinds = new Set(above.slice(above.indexOf(line) + 1).map(({ cells }) => kindOf(cells[1] ?? "")));
    return isList && line === above.find((other) => other.filled === 2) && kinds.size === 1
      ? "unsure"
      : "proven";
  }
  const hasValues = names.some((cell) => !isWorded(cell));
  const full = above.filter(({ filled }) => filled > 2);
  if (isEven && !isSmaller) {
    if (!row.afterGap || !full.some(({ cells }) => cells.some((cell) => /^\d|\d{3}/.test(cell))))
      return "row";
    // With values in it, a line by itself is no header either.
    return full.length === 1 ? "proven" : "unsure";
  }
  if (isSparse || hasLeadingSpace(line) || (apart && hasValues && full.length === 1)) return "proven";
  return apart || (!isEven && (isSmaller || hasValues)) ? "unsure" : "row";
}
