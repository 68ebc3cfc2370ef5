import type { CellType, NumberFormat } from "../cell-types.ts";
import type { SheetInfo } from "../origin.ts";

const DAYS_FROM_1900_TO_1904 = 1462;

/** What the readers of .xlsx, .xls and .ods have in common. */
export interface Workbook {
  /** Reaches at least to the wanted sheet, and is complete once that has been read. */
  sheets: SheetInfo[];
  /** Yields the rows that have a value, in batches, and fills in `notes` on the way. */
  rows(sheet: number, notes: SheetNotes): AsyncIterable<SheetRow[]>;
}

/** The named sheet, or with no name any visible one, provided that it has a value. */
export function isWanted(sheet: SheetInfo, name: string | undefined): boolean {
  return !sheet.empty && (name === undefined ? !sheet.hidden : sheet.name === name);
}

export class SheetNotes {
  /** Ranges of positions, the last included. */
  hiddenColumns: [first: number, last: number][] = [];
  formulas = 0;
  formulasWithoutResult = 0;
}

export class SheetRow {
  /** Empty cells are holes. */
  readonly cells: string[] = [];
  readonly types: CellType[] = [];
  /** Counted from 0. */
  readonly index: number;
  hidden: boolean;
  /** How many rows in succession are this one. */
  repeats = 1;
  filled = 0;
  /** The leftmost column with a value. */
  first = Infinity;
  /** The characters in all its cells. */
  size = 0;

  constructor(index: number, hidden = false) {
    this.index = index;
    this.hidden = hidden;
  }

  set(column: number, text: string, type: CellType = "text"): void {
    if (text === "") return;
    this.cells[column] = text;
    this.types[column] = type;
    this.filled++;
    if (column < this.first) this.first = column;
    this.size += text.length;
  }

  setBoolean(column: number, value: boolean): void {
    this.set(column, value ? "TRUE" : "FALSE", "boolean");
  }

  setNumber(column: number, value: number, format: NumberFormat, date1904 = false): void {
    const { kind } = format;
    const isDay = kind === "date" || kind === "datetime" || (kind === "time" && value >= 1);
    this.set(column, format.toText(date1904 && isDay ? value + DAYS_FROM_1900_TO_1904 : value), format);
  }
}
