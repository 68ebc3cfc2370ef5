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
export function hasRowNames(header: Row, data: Row[], delimiter: string): boolean {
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
  const names = ["", ...header.cells];
  const cells = wider.map((row) => row.cells);
  if (namesFit(names, cells) < namesFit(header.cells, cells)) return false;
  const counts = cells.every(([first], row) => Number(first) - row === Number(cells[0][0]));
  return (
    header.quoted === named || (isUncut(header, wider.slice(0, COMPARED_ROWS), delimiter, names) ?? counts)
  );
}

/**
 * Whether rows with a cell too many stand under `names`, rather than each holding a comma that has cut a value in two.
 * Undefined if nothing shows which.
 */
export function isUncut(header: Row, rows: Row[], delimiter: string, names: string[]): boolean | undefined {
  const isQuoted = ({ bare }: Row, cell = ""): boolean => cell !== "" && !bare.includes(cell);
  // Values seldom hold another separator, and a program that quotes one value with a comma quotes them all.
  if (
    delimiter !== "," ||
    rows.some((row) => row.cells.some((cell) => cell.includes(",") && isQuoted(row, cell)))
  )
    return true;
  const couldBeOne = (left: string, right: string): boolean =>
    (/\p{L}\.?$/u.test(left) && kindOf(left) !== "email" && kindOf(right) === "text") ||
    (/^\D?\D?\d+$/.test(left) && /^\d{1,3}(?:\.\d+)?\D{0,2}$/.test(right));
  const isCut = (at: number): boolean =>
    !rows.some((row) => isQuoted(row, row.cells[at]) || isQuoted(row, row.cells[at + 1])) &&
    2 * rows.filter(({ cells }) => couldBeOne(cells[at], cells[at + 1])).length > rows.length;
  const joined = (at: number): number =>
    namesFit(
      header.cells,
      rows.map(({ cells }) => cells.toSpliced(at + 1, 1)),
    );
  const best = Math.max(-1, ...[...header.cells.slice(0, 200).keys()].filter(isCut).map(joined));
  const asTheyAre = namesFit(
    names,
    rows.map(({ cells }) => cells),
  );
  return best === asTheyAre ? undefined : best < asTheyAre;
}
