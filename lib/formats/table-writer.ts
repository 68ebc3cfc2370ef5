import type { ByteSink } from "../base/bytes.ts";
import type { Cell } from "../csv/cell.ts";
import type { Scanner } from "../csv/scanner.ts";
import type { IsUtf8 } from "../csv/utf8-check.ts";
import type { CellTypes } from "./cell-types.ts";
import type { Origin } from "./origin.ts";
import type { NumberStyle, WrittenNumber } from "./xlsx/written-number.ts";

export interface TableLayout {
  /** None to three. The first holds the names. */
  headerRows: string[][];
  /** The source position of each output column. */
  sources: number[];
  origin: Origin;
  cellTypes?: CellTypes;
  /** By source position, for text whose numbers are to become numbers. */
  numberStyles?: readonly NumberStyle[];
  /** By source position, for a column that was cleaned into numbers or dates. Nothing else in it is guessed to be one. */
  numberOf?: ReadonlyMap<number, (text: string) => WrittenNumber | undefined>;
  /** The source columns that were cleaned into true and false. */
  booleans?: ReadonlySet<number>;
  isUtf8?: IsUtf8;
  /** Whether the current row had a value in a source column, before any treatment. */
  hadValue?(source: number): boolean;
  /** The source columns whose empty cells are all written in one way, whatever each was. */
  blanksAlike?: ReadonlySet<number>;
  whole?: WholeTable;
}

/** For a format that must know each column's type before its first row. */
export interface WholeTable {
  /** The name of every kept column by its source position, the keys inside lists too. */
  kept: ReadonlyMap<number, string>;
  /** The source columns whose cells may differ from the input's. */
  changed: ReadonlySet<number>;
  /** Gives `take` the cells of some output columns as they will be written, each column's until it returns true. */
  scan(columns: number[], take: (column: number, cell: string, line: number) => boolean): Promise<void>;
  /** By source position. It takes a pass. */
  numberStyles(): Promise<readonly NumberStyle[]>;
  /** Learns once for all the files of one export. */
  once<Learnt>(learn: () => Promise<Learnt>): Promise<Learnt>;
}

export interface TableWriter {
  /** `line` is the line of the source text on which the row starts. Throws when the format cannot hold it. */
  row(cells: string[], line: number): void;
  /**
   * Writes the scanner's row without making strings. It must be UTF-8, or `flush` throws. Not every writer can.
   * For a JSON table it takes a third of the time of `row`. `text` gives the cells that do need a string.
   */
  copyRow?(scanner: Scanner, cell: Cell, line: number, text: (source: number) => string): void;
  /** Hands the rows so far to the sink. Memory stays flat if this is awaited every megabyte or so. */
  flush(): Promise<void>;
  end(): Promise<void>;
  abort(): void;
}

export type CreateWriter = (sink: ByteSink, layout: TableLayout) => TableWriter | Promise<TableWriter>;
