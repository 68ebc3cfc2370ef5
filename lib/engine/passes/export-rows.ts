import type { ByteSink } from "../../base/bytes.ts";
import type { LeftOut } from "../../csv/left-out.ts";
import type { RowReader } from "../../csv/row-reader.ts";
import { RowText } from "../../csv/row-text.ts";
import { writtenPlan } from "../../projection/list-keys.ts";
import type { Plan } from "../../projection/plan.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { type CleanedCounts, cleanedCounter } from "./cleaned-counts.ts";
import type { Misfits } from "./misfits.ts";
import { createOutput } from "./output/create-output.ts";
import type { Output, OutputSetup } from "./output/output.ts";
import type { OutputFormat } from "./output/output-format.ts";
import { type CellCounts, NO_CHANGES, Rewriter } from "./rewriter.ts";
import { type GateOptions, RowGate } from "./row-gate.ts";

export interface RowsOptions
  extends GateOptions,
    Omit<OutputSetup, keyof GateOptions | "table" | "plan" | "wholePlan" | "sink" | "reader" | "transforms"> {
  /** `same` unless given. */
  format?: OutputFormat;
}

/** What became of some rows. It holds no cell values. */
export interface RowCounts {
  rowsRead: number;
  rowsWritten: number;
  misfits: Misfits;
  /** Short rows that were filled up with empty cells. */
  rowsPadded: number;
  blankLines: number;
  /** Lines that are no part of the table. */
  leftOut: LeftOut;
  cellsGuarded: number;
  /** The first cell got quotes, since it starts with `ID`. */
  quotedId?: boolean;
  /** For each column that has a treatment, or that a group size may blank. */
  cells: CellCounts[];
  /** For each kept column that is cleaned, edited or made. */
  cleaned?: CleanedCounts[];
}

/** An output that has had every row, and is yet to be ended. */
export interface RowsWritten {
  output: Output;
  counts: RowCounts;
}

/** The way from a reader to an output, on one thread. */
export interface ExportRows {
  reader: RowReader;
  gate: RowGate;
  output: Output;
  /** Since the last call, or since the reader was last moved. */
  takeCounts(): RowCounts;
}

export async function exportRows(
  table: OpenTable,
  plan: Plan,
  sink: ByteSink,
  options: RowsOptions,
): Promise<ExportRows> {
  const reader = rowReader(table);
  const text = new RowText(reader);
  const changes = options.changes ?? NO_CHANGES;
  const rewriter = new Rewriter(changes, text, () => gate.row);
  const written = writtenPlan(table.info, plan);
  const transforms = written.columns.map(({ source }) => rewriter.transform(source, true));
  const setup = { ...options, table, plan: written, wholePlan: plan, sink, reader, transforms };
  const output = await createOutput(setup, options.format ?? "same");
  const cleaned = cleanedCounter(reader, written);
  const gate: RowGate = new RowGate(reader, text, plan, output, { ...options, onWritten: cleaned?.add });
  let guarded = 0;
  return {
    reader,
    gate,
    output,
    takeCounts() {
      const { read, written, padded, misfits } = gate.take();
      const cellsGuarded = output.guarded() - guarded;
      guarded += cellsGuarded;
      return {
        rowsRead: read,
        rowsWritten: written,
        misfits,
        rowsPadded: padded + reader.filledUp,
        blankLines: reader.blankLines,
        leftOut: reader.leftOut,
        cellsGuarded,
        quotedId: output.quotedId?.(),
        cells: rewriter.takeCounts(),
        ...(cleaned && { cleaned: cleaned.take() }),
      };
    },
  };
}
