import type { ByteSink } from "../../../base/bytes.ts";
import type { Transform } from "../../../csv/cell-writer.ts";
import type { PacedJob } from "../../../csv/feed.ts";
import type { RowReader } from "../../../csv/row-reader.ts";
import type { IsUtf8 } from "../../../csv/utf8-check.ts";
import type { TableLayout, TableWriter } from "../../../formats/table-writer.ts";
import type { MisfitAnswer } from "../../../projection/choice.ts";
import type { Plan } from "../../../projection/plan.ts";
import type { OpenTable } from "../../open/table.ts";
import type { Changes } from "../rewriter.ts";
import type { RowFilter } from "../row-filter.ts";

/** Where an export's rows go: one kind of output file. */
export interface Output {
  encoding: string;
  /** Writes the reader's current row, and after it this many of the cells past the last column. */
  row(extraCells: number): void;
  /** Gives `held` an empty row in place of one that is left out, though the preview shows it. */
  gap(): void;
  /** Passes on what has gathered, if that is enough or `all` is set. Called between slices of the input. */
  flush(all?: boolean): void | Promise<void>;
  /** Writes rows that `held` took, after the last of them and before `end`. */
  put(rows: Uint8Array): void | Promise<void>;
  end(): void | Promise<void>;
  abort?(): void;
  /** Cells that got a leading `'`. */
  guarded(): number;
  /** Whether the first cell got quotes because it starts with `ID`. */
  quotedId?(): boolean;
}

/** Takes rows as they are exported, each with its line end, and where each ends. */
export interface RowSink {
  add(rows: Uint8Array, ends: number[]): void | Promise<void>;
}

export interface OutputSetup extends Pick<PacedJob, "signal" | "pace"> {
  table: OpenTable;
  plan: Plan;
  /** With the keys inside lists, which are no columns of the output. */
  wholePlan: Plan;
  /** As the gate has them. */
  changes?: Changes;
  filter?: Pick<RowFilter, "keeps">;
  misfits?: MisfitAnswer | null;
  sink: ByteSink;
  /** Takes the data rows in place of `sink`, for whoever puts them in order. */
  held?: RowSink;
  /** Over the data rows. */
  reader: RowReader;
  /** For each of the plan's columns, its mask or code. */
  transforms: (Transform | undefined)[];
  isUtf8?: IsUtf8;
  /** Delimited text becomes UTF-8, whatever its format. */
  converts?: boolean;
  /** On unless false. */
  guardFormulas?: boolean;
  /** From a `RowIndex` of this table. */
  formulasFrom?: number;
  /** The data rows that are sure to be written, where they have been counted. Too many are refused at once. */
  rows?: number;
  /** Makes the output a sheet of a shared workbook, whatever the format. */
  sheet?: (layout: TableLayout) => TableWriter;
  /** For delimited output: its rows join a file that another output has begun. */
  continues?: boolean;
}

/** Writes cost a call each, whatever their size, so output is gathered up to this. */
export const FLUSH_BYTES = 256 * 1024;

/** A file without a header gets one only when the user has named a column. */
export function hasRenames({ info }: OpenTable, plan: Plan): boolean {
  return plan.columns.some(({ source, name }) => name !== info.names[source]);
}

/** Which header row holds the names. Under a row of merged titles it is the second. */
export function namesRow({ dialect }: OpenTable): number {
  return dialect.grouped ? 1 : 0;
}
