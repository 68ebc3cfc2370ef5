import type { Kind } from "../detect/kind.ts";
import { countWords, fold, hasKey, JUDGED_COLUMNS, styleOf, type TextRow } from "./text-row.ts";
import { addRow, type Totals } from "./totals.ts";
import { isColumnWord } from "./words.ts";

export interface ColumnShape {
  filled: number;
  /** How many of its values are of each type. */
  types: Partial<Record<Kind, number>>;
  /** In lower case. */
  values: Set<string>;
  styles: Set<string>;
  mostWords: number;
  hasKeys: boolean;
  /** Some record has a value here and nowhere else. */
  standsAlone: boolean;
}

/** What a table's first records are like. Later lines are held against it. It is plain data, so it can cross to another thread. */
export interface TableShape {
  width: number;
  header: TextRow[];
  /** The lines above the header. */
  titles: string[];
  columns: ColumnShape[];
  totals: Totals;
  /** The records that have a blank line above them, and those that are short of cells. */
  gaps: number;
  shortRows: number;
  /** The cells that read as a column's name, less a quarter of all. Above 0, this is a list of such words. */
  columnWords: number;
}

export type Heading = Pick<TableShape, "width" | "header" | "titles">;

/** Values that are sorted into types and styles, which is the slow part. Later ones are only searched for words. */
const STUDIED = 30;

export function emptyShape({ header, titles, width }: Heading): TableShape {
  const columns = Array.from({ length: Math.min(width, JUDGED_COLUMNS) }, () => ({
    filled: 0,
    types: {},
    values: new Set<string>(),
    styles: new Set<string>(),
    mostWords: 0,
    hasKeys: false,
    standsAlone: false,
  }));
  return {
    width,
    header,
    titles,
    columns,
    totals: { rows: 0, sums: [] },
    gaps: 0,
    shortRows: 0,
    columnWords: 0,
  };
}

export function addRecord(shape: TableShape, row: TextRow): void {
  const { columns, totals, width } = shape;
  if (row.broken || row.used > width) return;
  shape.gaps += Number(row.afterGap && totals.rows > 0);
  shape.shortRows += Number(row.cells.length < width);
  const numbers: number[] = [];
  for (const at of row.places) {
    const column = columns[at];
    const cell = row.cells[at];
    const isStudied = column.filled++ < STUDIED;
    const usual = !isStudied && /[\d@]/.test(cell) ? typeOf(column) : undefined;
    const type = usual ?? (isStudied || typeOf(column) ? row.typeAt(at) : "text");
    column.types[type] = (column.types[type] ?? 0) + 1;
    column.standsAlone ||= row.filled === 1;
    if (type === "number") numbers.push(at);
    if (type !== "text" && !isStudied) continue;
    column.values.add(fold(cell));
    if (type !== "text") continue;
    column.hasKeys ||= cell.includes(":") && hasKey(cell);
    if (!isStudied) continue;
    column.mostWords = Math.max(column.mostWords, countWords(cell));
    column.styles.add(styleOf(cell));
    shape.columnWords += Number(isColumnWord(cell)) - 1 / 4;
  }
  addRow(totals, numbers, (at) => row.cells[at]);
}

/** What most of a column's values are, unless that is text. */
export function typeOf(column?: Pick<ColumnShape, "types">): Kind | undefined {
  let usual: Kind | undefined;
  let [most, typed] = [0, 0];
  for (const type in column?.types) {
    const count = column.types[type as Kind] ?? 0;
    if (type === "text" || type === "empty") continue;
    typed += count;
    if (count > most) [usual, most] = [type as Kind, count];
  }
  return typed > 2 * (column?.types.text ?? 0) ? usual : undefined;
}

/** The columns in which a row has words, and the records next to never. */
export function misplaced({ columns }: TableShape, row: TextRow): number[] {
  return row.places.filter((at) => {
    const type = typeOf(columns[at]);
    if (type === undefined || row.typeAt(at) !== "text") return false;
    const { types, filled, values } = columns[at];
    return filled - (types.empty ?? 0) > 21 * (types.text ?? 0) && !values.has(fold(row.cells[at]));
  });
}

/** The columns that every record fills, and this row does not. */
export function lacking({ columns, totals }: TableShape, row: TextRow): ColumnShape[] {
  return columns.filter(({ filled }, at) => filled > 0 && filled === totals.rows && !row.cells[at]);
}

/** Whether a row is shorter or longer than any record could be. */
export function isUneven({ width, shortRows }: TableShape, row: TextRow): boolean {
  return row.cells.length < width ? shortRows < 2 : row.used > width;
}

/** Whether a blank line sets a row apart. It does not where most records have one above them. */
export function isApart({ gaps, totals }: TableShape, row: { afterGap: boolean }): boolean {
  return row.afterGap && (gaps < 2 || 2 * gaps < totals.rows);
}

/** Whether a text is written as its column's are. */
export function fitsStyle({ columns }: TableShape, row: TextRow, at: number): boolean {
  return columns[at]?.styles.has(styleOf(row.cells[at])) ?? false;
}
