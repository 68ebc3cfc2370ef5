import { type Kind, kindOf } from "./kind.ts";
import { hasLeadingSpace, type Row } from "./sample.ts";
import { DAMAGED_ROWS } from "./widths.ts";

const COMPARED_ROWS = 10;

/** What a column of some name is bound to hold. */
const PROMISES: [RegExp, Kind][] = [
  [/mail/i, "email"],
  [/\b(?:date|dob|born)\b/i, "date"],
  [/\b(?:id|age|amount|price|salary|cost|total|balance|score|count|phone|qty)\b/i, "number"],
  [/name\b|\b(?:city|country)\b/i, "text"],
];

/** How many cells of the first rows hold what the name above them promises. */
export function namesFit(names: string[], rows: string[][]): number {
  const promised = names.map(
    (name) => PROMISES.find(([pattern]) => pattern.test(name.replaceAll("_", " ")))?.[1],
  );
  return rows
    .slice(0, COMPARED_ROWS)
    .flatMap((cells) => cells.filter((cell, index) => promised[index] && kindOf(cell) === promised[index]))
    .length;
}

/** Whether the header is one cell short because the first column holds row names, as R and pandas write it. */
export function hasRowNames(header: Row, data: Row[]): boolean {
  const named = header.cells.length;
  const wider = data.filter((row) => !row.broken && row.cells.length === named + 1);
  const others = data.length - wider.length;
  if (header.broken || header.used < named || others > DAMAGED_ROWS || wider.length <= 4 * others)
    return false;
  // R quotes its names. Without that sign, a single row is as likely to be damaged.
  if (wider.length < 2 && header.quoted < named) return false;
  // Rows that a comma in every name has shifted, or that end in a separator, are one cell wider too.
  if (wider.some((row) => row.cells[0] === "") || wider.every((row) => row.used <= named)) return false;
  if (wider.some(hasLeadingSpace)) return false;
  // Under one bare name, they are more likely one column of values with a separator in them.
  if (named === 1 && header.quoted === 0) return false;
  const cells = wider.map((row) => row.cells);
  return namesFit(["", ...header.cells], cells) >= namesFit(header.cells, cells);
}
