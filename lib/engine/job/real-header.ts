/** Recipes, receipts and reports hold the column names, so those must not be somebody's row. */
import { ColanderError } from "../../base/errors.ts";
import { kindOf } from "../../csv/detect/kind.ts";
import { isLabel, looksLikePerson } from "../../privacy/columns/person-row.ts";
import { looseKey } from "../../projection/names.ts";
import type { OpenTable, ReadOptions } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";

/** What is known of a table's names from elsewhere. */
export interface KnownNames {
  typed?: readonly string[];
  /** A recipe fits the table, and so holds them already. */
  saved?: boolean;
}

const MOST_ROWS = 2000;
const MOST_CELLS = 200_000;
/** A first row is a header once the chance that a record would look so is below this. */
const SURE = 0.035;
/** The chance that a record has a word of a header's vocabulary, or a word in a column of figures. */
const LABEL = 0.15;
const MISPLACED = 0.01;
/** One odd cell is common in a real record, so no oddity counts as rarer than this. */
const ODD = 0.2;
/** How much more proof is needed for each name that recurs below it. */
const RECURRING = 100;

/** Cases, digits and signs, without what was written in them: `Maria Garcia` is `Aa Aa`. */
function styleOf(cell: string): string {
  return cell
    .slice(0, 40)
    .replace(/\p{Lu}+/gu, "A")
    .replace(/[^\P{L}A]+/gu, "a")
    .replace(/\d+/g, "9");
}

/** The chance that a further value is unlike all of these, judged by how many stand alone; 1 if `head` is like one. */
function chanceOfNew(head: string, values: string[], feature: (cell: string) => string): number {
  const counts = new Map<string, number>();
  for (const value of values.map(feature)) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (counts.has(feature(head))) return 1;
  return ([...counts.values()].filter((count) => count === 1).length + 1) / (values.length + 1);
}

const folded = (cell: string): string => cell.normalize().toLowerCase();
const isWorded = (cell: string): boolean => ["text", "code"].includes(kindOf(cell));

/** The chance that a record would have `head` in a column of these values. */
function chanceAsValue(head: string, values: string[]): number {
  if (values.length > 0 && isWorded(head) && 10 * values.filter(isWorded).length <= values.length)
    return MISPLACED;
  const some = values.slice(0, 20);
  const labelled = isLabel(head) && 2 * some.filter(isLabel).length <= some.length;
  const chances = [folded, styleOf].map((feature) => chanceOfNew(head, values, feature));
  return Math.max(ODD, Math.min(...chances)) * (labelled ? LABEL : 1);
}

/** Why the first row may be a record, if it may. */
async function doubtAbout(
  table: OpenTable,
  { typed: known = [], saved }: KnownNames,
): Promise<string | undefined> {
  const names = table.info.names.map((name) => name.trim());
  if (await looksLikePerson(names)) return "looks like a person's details";
  // JSON and Parquet say themselves what their names are.
  if (saved || table.info.origin.format === "json") return undefined;
  const rows: string[][] = [];
  await eachRow(table, {}, (text) => (row) => {
    const cells = text.all().map((cell) => cell.trim());
    // Files that were joined repeat their header.
    if (cells.some((cell, column) => cell !== names[column])) rows.push(cells);
    return row >= MOST_ROWS || row * names.length > MOST_CELLS;
  });
  const columns = names.flatMap((head, column) => {
    const values = rows.map((row) => row[column] ?? "").filter((cell) => kindOf(cell) !== "empty");
    return kindOf(head) === "empty" ? [] : [{ head, values }];
  });
  const isKnown = new Set(known.map(looseKey));

  // A survey's column for one tick box holds its own name or nothing.
  const isTickBox = (head: string, values: string[]): boolean =>
    values.length < rows.length && values.every((value) => value === head);
  const recurring = columns.filter(({ head, values }) => values.includes(head) && !isTickBox(head, values));
  const others = columns.filter((column) => !recurring.includes(column));
  const chance = others.reduce((product, { head, values }) => product * chanceAsValue(head, values), 1);
  if (recurring.length > 0)
    return chance * RECURRING ** recurring.length < SURE
      ? undefined
      : "has values that recur in the rows below";
  // Whoever drops a column of a file without a header types what stands first in it.
  const isLikeBelow = (head: string, values: string[]): boolean =>
    /[\s\d]/.test(head) &&
    2 * values.filter((value) => styleOf(value) === styleOf(head)).length > values.length;
  const typed = columns.filter(({ head }) => isKnown.has(looseKey(head)));
  const isTyped = typed.length > 0 && !typed.some(({ head, values }) => isLikeBelow(head, values));
  const isLabelled = 2 * columns.filter(({ head }) => isLabel(head)).length > columns.length;
  return chance < SURE || isTyped || isLabelled ? undefined : "nothing tells it from the rows below";
}

export async function requireRealHeader(
  table: OpenTable,
  reading: ReadOptions,
  known: KnownNames = {},
): Promise<void> {
  const { info } = table;
  if (info.dialect.headerRows === 0 || reading.headerLine !== undefined || reading.headerRows !== undefined)
    return;
  const doubt = await doubtAbout(table, known);
  if (!doubt) return;
  throw new ColanderError(
    "header",
    `Line ${info.dialect.firstLine} was taken for the column names, but ${doubt}. Names are saved in recipes, receipts and reports, so say first which it is.`,
  );
}
