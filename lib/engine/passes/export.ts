import { type ByteSink, hashing } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { feed } from "../../csv/feed.ts";
import { fileWidth } from "../../projection/made.ts";
import { describeShape } from "../../projection/misfit.ts";
import type { Plan } from "../../projection/plan.ts";
import type { OpenTable } from "../open/table.ts";
import { requireSureLayout } from "../open/unsure.ts";
import { canShare, type SharedJob } from "../parts/crew.ts";
import { exportRows, type RowCounts, type RowsOptions, type RowsWritten } from "./export-rows.ts";
import { listLines, type Misfits } from "./misfits.ts";
import type { Output } from "./output/output.ts";
import { inputFormat, resolveFormat } from "./output/output-format.ts";
import { noRowsLeftOut, type RowFilter, type RowsLeftOut } from "./row-filter.ts";
import { Shuffle, type Spill } from "./shuffle.ts";
import type { Dealer } from "./split.ts";

export interface ExportOptions extends SharedJob, Omit<RowsOptions, "continues" | "held"> {
  filter?: RowFilter;
  /** Shuffles the rows. */
  seed?: Uint8Array;
  /** Sorts them instead: at each place, which of the filter's rows stands there. */
  order?: Uint32Array;
  spill?: Spill;
  /** Takes the rows, so that the destination gets only the header. */
  dealer?: Dealer;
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

/** The share of a shuffled export's time that has passed when its rows are dealt. */
const DEALT = 0.85;

/** Streams a table through a plan into a sink. If it fails, the sink holds part of an export: stage it, and discard it. */
export async function exportTable(
  table: OpenTable,
  plan: Plan,
  destination: ByteSink,
  options: ExportOptions = {},
): Promise<ExportReport> {
  const { changes, filter, dealer, format = "same" } = options;
  if (plan.columns.some(({ source, treatment }) => treatment && !changes?.cells.has(source))) {
    throw new ColanderError("unexpected", "A treatment was not prepared, so nothing was exported.");
  }
  requireSureLayout(table.info, plan);
  const sink = hashing(destination);
  const columns = table.columnar && (await import("./export-columns.ts"));
  columns?.requireReadable(table, plan);
  // Keys that are dropped inside a list are changes too, but need no other column.
  const isPlain =
    columns &&
    !filter?.linked.length &&
    !changes?.blanks &&
    !table.info.cleaning &&
    plan.columns.every(({ treatment }) => !treatment);
  const staysAlike =
    !(filter || dealer || options.sheet || options.order || options.seed) &&
    resolveFormat(table.info, format) === inputFormat(table.info);
  const copied = isPlain && staysAlike && (await columns.copyColumns(table, plan, sink, options));
  // The files of a split are written later, by the lines of the whole table.
  const narrow = isPlain && !copied && !dealer && columns.narrowed(table, plan);
  const { counts, encoding } = copied
    ? { counts: copied, encoding: "utf-8" }
    : await writeRows(narrow || table, plan, sink, narrow ? { ...options, formulasFrom: 0 } : options);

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

async function writeRows(
  table: OpenTable,
  plan: Plan,
  sink: ByteSink,
  options: ExportOptions,
): Promise<{ counts: RowCounts; encoding: string }> {
  const { changes, dealer } = options;
  const by = options.order ?? options.seed;
  const shuffle = by && new Shuffle(by, options.spill);
  const { onProgress } = options;
  const held = dealer?.tagging(shuffle) ?? shuffle;
  const pass = held
    ? { ...options, held, onProgress: (done: number) => onProgress?.(DEALT * done) }
    : options;
  // A plain export has other threads read and write for it already, and waits on them.
  const isShared =
    (changes?.blanks || changes?.cells.size || table.info.cleaning) && canShare(table, options);
  const shared = isShared && (await (await import("./export-parts.ts")).leadExport(table, plan, sink, pass));
  const { output, counts } = shared || (await exportAlone(table, plan, sink, pass));
  await orAbort(output, async () => {
    requireSureLayout(table.info, plan, counts.leftOut);
    requireAnswer(counts.misfits, table, options);
    const rest = { ...options, onProgress: (done: number) => onProgress?.(DEALT + (1 - DEALT) * done) };
    for await (const rows of shuffle?.rows(rest) ?? []) {
      await (dealer ? dealer.deal(rows) : output.put(rows));
      await options.pace?.();
    }
    await output.end();
  });
  return { counts, encoding: output.encoding };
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
  options: ExportOptions & RowsOptions,
): Promise<RowsWritten> {
  const { reader, gate, output, takeCounts } = await exportRows(table, plan, sink, options);
  await orAbort(output, async () => {
    for await (const _ of feed(table.source, reader, options)) {
      gate.drain();
      await output.flush();
    }
    if (!gate.stopped) await output.flush(true);
  });
  if (options.filter) options.filter.done = true;
  return { output, counts: takeCounts() };
}

export async function orAbort(output: Output, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    output.abort?.();
    throw error;
  }
}
