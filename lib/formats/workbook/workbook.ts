import type { ByteSource } from "../../base/bytes.ts";
import type { ZipFile } from "../archive/zip-reader.ts";
import type { CellType, NumberFormat } from "../cell-types.ts";
import type { SheetInfo } from "../origin.ts";
import type { UnpackOptions } from "../unpacked.ts";

/** A row or column narrower than this shows nothing, though it is not marked as hidden. */
const VISIBLE_POINTS = 2;
/** The unit of Excel's column widths, at its default font. */
export const POINTS_PER_CHARACTER = 5.25;

export const isTooSmall = (points: number) => points < VISIBLE_POINTS;

/** What the readers of .xlsx, .xls and .ods have in common. */
export interface Workbook {
  /** Reaches at least to the wanted sheet, and is complete once that has been read. */
  sheets: SheetInfo[];
  /** Yields the rows that have a value, in batches, and fills in `notes` on the way. */
  rows(sheet: number, notes: SheetNotes): AsyncIterable<SheetRow[]>;
}

export type OpenWorkbook = (
  source: ByteSource,
  options: UnpackOptions,
  parts: ZipFile[],
) => Promise<Workbook>;

/** The named sheet provided that it has a value, or with no name any real table. */
export function isWanted(sheet: SheetInfo, name: string | undefined): boolean {
  return name === undefined ? sheet.table : sheet.name === name && !sheet.empty;
}

export class SheetNotes {
  /** Columns that have a width or a state of their own, by position. The last is included. */
  readonly columns: { first: number; last: number; hidden: boolean }[] = [];
  hidesOtherColumns = false;
  formulas = 0;
  formulasWithoutResult = 0;
  /** Hidden values that stand in no column, and so cannot be included. */
  unplacedCells = 0;
  /** Rows that `endsShort`. */
  shortRows = 0;

  hidesColumn(column: number): boolean {
    const own = this.columns.filter(({ first, last }) => first <= column && column <= last);
    return own.length > 0 ? own.some(({ hidden }) => hidden) : this.hidesOtherColumns;
  }
}

export class SheetRow {
  /** Empty cells are holes. */
  readonly cells: string[] = [];
  readonly types: CellType[] = [];
  /** Counted from 0. */
  readonly index: number;
  hidden: boolean;
  /** The columns whose values are concealed by their format. */
  concealed: number[] | undefined;
  /** Its values may stand too far left. It is not filled up, so that it counts as damaged where that could matter. */
  endsShort = false;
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

  conceal(column: number): void {
    this.concealed ??= [];
    if (this.concealed.at(-1) !== column) this.concealed.push(column);
  }

  setText(column: number, text: string, format: NumberFormat): void {
    this.set(column, text);
    if (format.concealsText && text !== "") this.conceal(column);
  }

  setBoolean(column: number, value: boolean, format: NumberFormat): void {
    this.set(column, value ? "TRUE" : "FALSE", "boolean");
    if (format.concealsText) this.conceal(column);
  }

  setNumber(column: number, value: number, format: NumberFormat, date1904 = false): void {
    this.set(column, format.toText(value, date1904), format);
    if (format.conceals(value)) this.conceal(column);
  }

  /** A number that the file spells out. Scripts write identifiers so, with more digits than a number can hold. */
  setDecimal(column: number, text: string, format: NumberFormat, date1904 = false): void {
    const value = Number(text);
    const digits = text.length > 15 && !Number.isSafeInteger(value) && /^\s*(-?\d+)(\.0*)?\s*$/.exec(text);
    if (digits) {
      this.set(column, digits[1]);
      if (format.conceals(value)) this.conceal(column);
    } else this.setNumber(column, value, format, date1904);
  }
}

export const isDecimal = (text: string) => /^\s*[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?\s*$/.test(text);
