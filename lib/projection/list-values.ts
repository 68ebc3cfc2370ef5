/** Reads a list of people as it was pasted or saved: one to a line, or a table with them in one column. */
import Papa from "papaparse";
import { looseKey, quoteNames } from "./names.ts";

/** What values of one kind have in common: `P-41` and `p-7` look alike, and so do any two emails. */
const looksOf = (value: string): string =>
  value.includes("@")
    ? "@"
    : value
        .trim()
        .replace(/[\p{L}\p{M}]+(?:[ '’.-]+[\p{L}\p{M}]+)*/gu, "a")
        .replace(/\d+/g, "9")
        .replace(/(?:a9|9a){2}[a9]*/g, "x");

const KEY_WORD = "(?:id|no|nr|number|key|ref|uuid)";
/** Any table may have a column of such a name, a list's own row numbers too. */
const BARE = new RegExp(`^${KEY_WORD}$`);
const OF_A_KEY = new RegExp(`${KEY_WORD}$`);

const takenFrom = (column: string): string => `The list has several columns, and ${column} was read.`;

export interface ListValues {
  values: string[];
  /** Why the list cannot be read. Its one value then matches nobody, so no export can pass over it. */
  fault?: string;
  /** Which of several columns was read, as a sentence. */
  taken?: string;
}

/**
 * @param name The column that the list is for.
 * @param examples Some of its values. They tell a comma inside a value from one between cells, and which cell is meant.
 */
export function listValues(text: string, name: string, examples: readonly string[] = []): ListValues {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\ufeff|^ +| +$/g, ""))
    .filter((line) => line.trim() !== "" && !/^sep=.$/.test(line));
  const isName = (cell: string): boolean => looseKey(cell) === looseKey(name) && !examples.includes(cell);
  const cellsOf = (line: string, delimiter: string): string[] =>
    (line.includes('"') ? Papa.parse<string[]>(line, { delimiter }).data[0] : line.split(delimiter)).map(
      (cell) => cell.trim().replace(/^'(.*)'$|^="(.*)"$/, "$1$2"),
    );
  const delimiter =
    ["\t", ";", ",", "|"].find(
      (sign) =>
        lines.some((line) => line.includes(sign) && cellsOf(line, sign).length > 1) &&
        ((lines[0].includes(sign) && cellsOf(lines[0], sign).some(isName)) ||
          !examples.some((value) => value.includes(sign))),
    ) ?? "\0";
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const named = rows[0]?.findIndex(isName) ?? -1;
  const looks = new Set(examples.map(looksOf));
  const fitting = (cells: string[]): string[] => cells.filter((cell) => looks.has(looksOf(cell)));
  if (named >= 0) {
    const valuesAt = (at: number): string[] => rows.slice(1).flatMap((cells) => cells[at] || []);
    const isRival = (cell: string, at: number): boolean =>
      (isName(cell) || (BARE.test(looseKey(name)) && OF_A_KEY.test(looseKey(cell)))) &&
      fitting(valuesAt(at)).length > 0;
    const rivals = rows[0].filter((cell, at) => at === named || isRival(cell, at));
    if (rivals.length > 1) {
      const fault = `The columns ${quoteNames(rivals)} could each be the ${name}. Keep only the one that is meant.`;
      return { values: [text], fault };
    }
    return { values: valuesAt(named), taken: rows[0].length > 1 ? takenFrom(quoteNames(rivals)) : undefined };
  }

  // A header under another name has no digit where every value has one.
  const isHeader =
    rows.length > 1 && !/[\d@]/.test(lines[0]) && examples.every((value) => /[\d@]/.test(value));
  const filled = rows.slice(isHeader && examples.length > 0 ? 1 : 0);
  const values: string[] = [];
  const places = new Set<number>();
  for (const row of filled) {
    const cells = row.filter(Boolean);
    const found = cells.length > 1 ? fitting(cells) : cells;
    const isPlain = found.length === 1 || (found.length === cells.length && filled.length === 1);
    if (!isPlain && cells.length > 0) {
      const fault = `The line ${JSON.stringify(cells.join(delimiter).slice(0, 80))} has several cells, and it is not plain which is the ${name}. Keep one value to a line, or start the list with a line that names its columns.`;
      return { values: [text], fault };
    }
    for (const value of found) values.push(value);
    if (found.length < cells.length) places.add(row.indexOf(found[0]));
  }
  const columns = [...places].map((at) =>
    filled.length < rows.length && rows[0][at] ? quoteNames([rows[0][at]]) : `column ${at + 1}`,
  );
  return { values, taken: places.size > 0 ? takenFrom(columns.join(" or ")) : undefined };
}
