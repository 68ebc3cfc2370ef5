import { type ByteSink, hashing } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { feed } from "../../csv/feed.ts";
import { fileWidth } from "../../projection/made.ts";
import { describeShape } from "../../projection/misfit.ts";
import type { Plan } from "../../projection/plan.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { requireSureLayout } from "../open/unsure.ts";
import { canShare, type SharedJob } from "../parts/crew.ts";
import { exportRows, type RowCounts, type RowsOptions } from "./export-rows.ts";
import { listLines, type Misfits } from "./misfits.ts";
import { noRowsLeftOut, type RowFilter, type RowsLeftOut } from "./row-filter.ts";
import { LEFT_OUT } from "./row-gate.ts";
import { HeldRows, shuffledOrder } from "./shuffle.ts";

export interface ExportOptions extends SharedJob, Omit<RowsOptions, "continues"> {
  filter?: RowFilter;
  /** Shuffles the rows. */
  seed?: Uint8Array;
}

/** What an export did. It holds no cell values. */
export interface ExportReport extends RowCounts {
  /** By the user's choice of rows. */
  rowsLeftOut: RowsLeftOut;
  misfitsKept: boolean;
  /** Columns that the workbook hides, and that were exported all the same. */
  hiddenColumns: number;
  bytes: number;
  /** The file's encoding, when the export is in UTF-8 instead. */
  recodedFrom?: string;
  /** In ISO 8601. */
  finishedAt: string;
}

export class MisfitError extends ColanderError {
  override name = "MisfitError";
  readonly misfits: Misfits;

  constructor(misfits: Misfits, width: number, cause = "") {
    const [first] = misfits.examples;
    const rows = counted(misfits.count, "row is", "rows are");
    super(
      "misfits",
      `${rows} damaged, on ${listLines(misfits)}, and could lose a value or put one in the wrong column. Line ${first.line} has ${describeShape(first, width)}.${cause}`,
    );
    this.misfits = misfits;
  }
}

const SHUFFLED_RUN = 1000;

/** Streams a table through a plan into a sink. If it fails, the sink holds part of an export: stage it, and discard it. */
export async function exportTable(
  table: OpenTable,
  plan: Plan,
  destination: ByteSink,
  options: ExportOptions = {},
): Promise<ExportReport> {
  const { changes, filter, seed } = options;
  if (plan.columns.some(({ source, treatment }) => treatment && !changes?.cells.has(source))) {
    throw new ColanderError("unexpected", "A treatment was not prepared, so nothing was exported.");
  }
  requireSureLayout(table.info, plan);
  const sink = hashing(destination);
  // A plain export has other threads read and write for it already, and waits on them.
  const isShared = !seed && (changes?.blanks || changes?.cells.size) && canShare(table, options);
  const shared =
    isShared && (await (await import("./export-parts.ts")).leadExport(table, plan, sink, options));
  const { encoding, ...counts } = shared || (await exportAlone(table, plan, sink, options));
  requireSureLayout(table.info, plan, counts.leftOut);
  requireAnswer(counts.misfits, table, options);

  const hidden = new Set(table.info.origin.hiddenColumns);
  return {
    ...counts,
    rowsLeftOut: filter?.leftOut ?? noRowsLeftOut(),
    misfitsKept: options.misfits === "keep",
    hiddenColumns: plan.columns.filter(({ source }) => hidden.has(source)).length,
    bytes: sink.bytes,
    recodedFrom: encoding === table.info.dialect.encoding ? undefined : table.info.dialect.encoding,
    finishedAt: new Date().toISOString(),
  };
}

function requireAnswer(misfits: Misfits, { info }: OpenTable, options: ExportOptions): void {
  const cause = info.origin.shortRows ? " The page hides a cell that its row needs." : "";
  if (misfits.count > 0 && !options.misfits)
    throw new MisfitError(misfits, fileWidth(info.names, info.made), cause);
}

async function exportAlone(
  table: OpenTable,
  plan: Plan,
  sink: ByteSink,
  options: ExportOptions,
): Promise<RowCounts & { encoding: string }> {
  const { filter, seed } = options;
  const again = seed && rowReader(table);
  const { reader, gate, output, takeCounts } = await exportRows(table, plan, sink, options, again);
  const held = again && new HeldRows(table, reader, again);
  try {
    for await (const _ of feed(table.source, reader, options)) {
      gate.drain(held);
      await output.flush();
    }
    requireSureLayout(table.info, plan, reader.leftOut);
    if (gate.stopped) requireAnswer(takeCounts().misfits, table, options);
    if (filter) filter.done = true;
    const order = held ? shuffledOrder(held.count, seed) : [];
    for (let at = 0; at < order.length; at++) {
      gate.row = (held as HeldRows).rows[order[at]];
      const extra = (held as HeldRows).revisit(order[at]);
      if (extra !== LEFT_OUT) output.row(extra);
      if (at % SHUFFLED_RUN > 0) continue;
      options.signal?.throwIfAborted();
      await output.flush();
      await options.pace?.();
    }
    await output.end();
  } catch (error) {
    output.abort?.();
    throw error;
  }
  return { ...takeCounts(), encoding: output.encoding };
}
