/** Whether a line among a table's records is a header: the table's own once more, or another table's. */
import { isYear, type Kind } from "../detect/kind.ts";
import type { Standing } from "./footer.ts";
import { fitsStyle, isUneven, misplaced, type TableShape, typeOf } from "./shape.ts";
import { fold, isSameRow, styleOf, TextRow } from "./text-row.ts";
import { isColumnWord } from "./words.ts";

const LONGEST_NAME = 100;

/** What stands between the last record and a line. */
export interface Approach {
  /** A blank line. */
  apart: boolean;
  /** A footer or a title. */
  titled: boolean;
}

/** The rows below a line, as far as the next blank line. It is called only when they matter. */
type Below = () => TextRow[];

const isWorded = (type: Kind): boolean => type === "text" || type === "code";

/** The header's names, less those that the records hold too. */
function namesOf({ header, columns }: TableShape): Set<string> {
  const names = header.flatMap(({ cells }) => cells.map(fold));
  return new Set(names.filter((name) => name !== "" && !columns.some(({ values }) => values.has(name))));
}

/** The table's own names on a line prove it a header, unless records might hold such words. */
function byOwnNames(shape: TableShape, row: TextRow, below: Below): Standing {
  if (misplaced(shape, row).length > 0) return "proven";
  const names = new Set(shape.header[0].cells.filter(Boolean).map(fold));
  const next = below().filter((other) => !isSameRow(other, row));
  const cells = next.flatMap((other) => other.cells.filter(Boolean));
  const holdsNames =
    [...names].some((name) => shape.columns.some(({ values }) => values.has(name))) ||
    cells.some((cell) => names.has(fold(cell)));
  const isListOfNames = shape.columnWords + cells.filter(isColumnWord).length - cells.length / 4 > 0;
  return holdsNames || isListOfNames || row.filled < 2 || shape.totals.rows + next.length < 3
    ? "unsure"
    : "proven";
}

export function repeatStanding(shape: TableShape, row: TextRow, below: Below): Standing {
  if (!isSameRow(row, shape.header[0]) || namesOf(shape).size === 0) return "row";
  // In a list of words, the header's word may be one of them.
  if (shape.width === 1) return misplaced(shape, row).length > 0 ? "proven" : "row";
  return byOwnNames(shape, row, below);
}

/** Several different short cells side by side, none of them plainly a value. */
function couldBeNames(row: TextRow): boolean {
  const { cells, filled, first, used } = row;
  if (row.broken || row.isLone || 4 * filled < 3 * (used - first)) return false;
  if (row.lead.endsWith(":") && !cells[used - 1].endsWith(":")) return false;
  const types = row.places.map((at) => row.typeAt(at));
  return (
    !types.some((type) => type === "email" || type === "link" || type === "id") &&
    types.some(isWorded) &&
    4 * new Set(cells.filter(Boolean)).size > 3 * filled &&
    cells.every((cell) => cell.length <= LONGEST_NAME)
  );
}

/** One cell after a blank line heads a list, or a table with another separator. */
function loneStanding(shape: TableShape, row: TextRow, below: Below): Standing {
  if (shape.width === 1 || shape.columns[row.first]?.standsAlone) return "row";
  const fits = (separator: string): boolean => {
    const names = row.lead.split(separator);
    // A sentence has a space after each.
    if (names.some((name) => name.startsWith(" ")) || !couldBeNames(new TextRow(names, true, false)))
      return false;
    const rows = below();
    return (
      2 * rows.filter(({ cells }) => cells.join(" ").split(separator).length >= names.length).length >
      rows.length
    );
  };
  if (row.cells.length === 1 && [",", ";", "\t", "|"].some(fits)) return "proven";
  if (!isColumnWord(row.lead) || /^(?:note|comment)/i.test(row.lead)) return "row";
  const rows = below();
  if (rows.length < 2 || rows.some(({ filled, first }) => filled > 1 || first !== row.first)) return "row";
  return misplaced(shape, row).length > 0 || isUneven(shape, row) ? "proven" : "unsure";
}

/** Whether `row` heads another table. */
export function headerStanding(shape: TableShape, row: TextRow, approach: Approach, below: Below): Standing {
  const { apart, titled } = approach;
  if (row.filled === 1) return apart ? loneStanding(shape, row, below) : "row";
  if (!couldBeNames(row) || isSameRow(row, shape.header[0])) return "row";
  const { columns, width } = shape;
  const names = namesOf(shape);
  const own = row.places.filter((at) => !names.has(fold(row.cells[at])));
  const shared = row.places.length - own.length;
  if (shared >= 2 && own.length === 0) return byOwnNames(shape, row, below);

  // A number, a code like its column's, or a value that the column holds above or below, makes it a record.
  const values = own.filter((at) => !isWorded(row.typeAt(at)) && row.typeAt(at) !== "empty");
  const isPeriod = (other: TextRow, at: number): boolean =>
    isYear(other.cells[at] ?? "") || other.typeAt(at) === "date";
  if (values.length > 0 && !(apart && values.length > 1 && values.every((at) => isPeriod(row, at))))
    return "row";
  const isValue = (at: number): boolean =>
    columns[at]?.values.has(fold(row.cells[at])) ||
    (row.typeAt(at) === "code" && typeOf(columns[at]) === "code" && /\d\d/.test(row.cells[at]));
  if (own.some(isValue) || shape.totals.rows === 0) return "row";
  const rows = below();
  const recurs = (at: number): boolean =>
    rows.some(({ cells }) => fold(cells[at] ?? "") === fold(row.cells[at]));
  if (own.some(recurs) || values.some((at) => rows.some((other) => isPeriod(other, at)))) return "row";
  if (shared <= own.length && 2 * rows.filter(({ used }) => used > row.used).length >= rows.length)
    return "row";

  const isRetyped = (at: number): boolean => {
    const isTyped = ({ types }: (typeof columns)[0]): boolean | undefined =>
      typeOf({ types })
        ? types.text
          ? undefined
          : true
        : Object.keys(types).join() === "text"
          ? false
          : undefined;
    const above = columns[at]?.filled > 1 ? isTyped(columns[at]) : undefined;
    const differs = (other: TextRow): boolean =>
      above ? other.typeAt(at) === "text" : !isWorded(other.typeAt(at)) && other.typeAt(at) !== "empty";
    return above !== undefined && rows.length > 1 && rows.every(differs);
  };
  const retyped = row.places.filter(isRetyped).length;
  const otherWidth =
    rows.length > 0 &&
    (row.used > width || isUneven(shape, row)) &&
    rows.every(({ cells }) => cells.length === row.cells.length);
  // Words are usual enough among codes.
  const strays = misplaced(shape, row).filter(
    (at) => typeOf(columns[at]) !== "code" || shared > 0 || row.filled > 2,
  ).length;
  const structure = [
    strays > 0,
    retyped > 0,
    retyped > 1,
    otherWidth,
    otherWidth && rows.length > 1,
    values.some((at) => typeOf(columns[at]) !== "date"),
  ].filter(Boolean).length;
  const columnWords = shape.columnWords > 0 ? 0 : row.cells.filter(isColumnWord).length;
  const setting = [apart, titled, shared > 0, shared > own.length, 2 * columnWords > row.filled];
  const signs = structure + setting.filter(Boolean).length;
  const isFirm = (strays > 0 || shape.totals.rows > 1) && (shared > 0 || otherWidth || !goesOn(shape, rows));
  if (structure > 0 && signs > 1) return signs > 2 && isFirm ? "proven" : "unsure";
  if (strays > (shape.totals.rows > 1 ? 0 : 2))
    return strays > 1 || (isLikeHeader(shape, row) && !goesOn(shape, rows)) ? "unsure" : "row";
  if (shared > own.length) return "unsure";
  return apart && readsAsNames(shape, row, rows, { shared, columnWords, titled }) ? "unsure" : "row";
}

/** Among nothing but words there is no proof. It is asked about if it is written as names are, and the table does not go on below. */
function readsAsNames(
  shape: TableShape,
  row: TextRow,
  rows: TextRow[],
  { shared, columnWords, titled }: { shared: number; columnWords: number; titled: boolean },
): boolean {
  if (shared > 0 || columnWords === row.filled) return true;
  if (goesOn(shape, rows)) return false;
  const unusual = (other: TextRow, at: number): boolean =>
    other.typeAt(at) === "text" && !fitsStyle(shape, other, at);
  const restyled = row.places.filter(
    (at) => unusual(row, at) || rows.every((other) => unusual(other, at)),
  ).length;
  return restyled > 0 && (titled || columnWords > 1 || (isLikeHeader(shape, row) && shape.gaps === 0));
}

/** Whether the rows below a line hold values of the table above it. */
function goesOn({ columns }: TableShape, rows: TextRow[]): boolean {
  return rows.some((row) =>
    row.places.some((at) => row.typeAt(at) === "text" && columns[at]?.values.has(fold(row.cells[at]))),
  );
}

function isLikeHeader({ header }: TableShape, row: TextRow): boolean {
  const styles = new Set(header[0]?.cells.filter(Boolean).map(styleOf));
  return row.filled === row.used && row.places.every((at) => styles.has(styleOf(row.cells[at])));
}
