/** An export whose rows are shared among threads. Each writes its parts as the one thread would, and the leader joins them. */
import type { ByteSink } from "../../base/bytes.ts";
import { isSet } from "../../base/int-arrays.ts";
import { withUnsure } from "../../csv/left-out.ts";
import type { Plan } from "../../projection/plan.ts";
import { cellsFrom, type Told } from "../../treatments/told.ts";
import type { OpenTable } from "../open/table.ts";
import type { SharedJob } from "../parts/crew.ts";
import { leadPass } from "../parts/lead.ts";
import type { PartWork } from "../parts/part-work.ts";
import { addCleaned, type CleanedCounts } from "./cleaned-counts.ts";
import { finishFilter } from "./each-row.ts";
import { exportRows, type RowCounts, type RowsOptions, type RowsWritten } from "./export-rows.ts";
import { MISFITS_SHOWN } from "./misfits.ts";
import type { RowSink } from "./output/output.ts";
import { isDelimited } from "./output/output-format.ts";
import type { Blanks, Changes } from "./rewriter.ts";
import type { RowFilter } from "./row-filter.ts";

interface Written extends RowCounts {
  bytes: Uint8Array;
  /** Of each row. */
  ends: number[];
}

interface ExportSetup
  extends Pick<RowsOptions, "format" | "misfits" | "guardFormulas" | "formulasFrom" | "converts"> {
  plan: Plan;
  told: Told[];
  clean: Changes["clean"];
  blanks?: Blanks;
  skipped?: Int32Array;
}

/** Undefined for an export that only one thread can make. */
export async function leadExport(
  table: OpenTable,
  plan: Plan,
  sink: ByteSink,
  options: RowsOptions & SharedJob & { filter?: RowFilter },
): Promise<RowsWritten | undefined> {
  const { format = "same", misfits, guardFormulas, formulasFrom, converts, filter, held } = options;
  const { told, blanks, clean } = options.changes ?? {};
  // A file's first cell is written with more care, and without a header any part may hold it.
  if (!told || options.sheet || !isDelimited(table.info, format) || table.dialect.headerRows === 0)
    return undefined;
  await finishFilter(table, options);
  const setup: ExportSetup = {
    plan,
    format,
    misfits,
    guardFormulas,
    formulasFrom,
    converts,
    told,
    clean,
    blanks,
    skipped: filter?.bits,
  };
  let total: RowCounts | undefined;
  const hasStopped = (): boolean => !misfits && total !== undefined && total.misfits.count > 0;
  const work = await exportWork(table, plan, sink, options, hasStopped);
  const merge = async ({ bytes, ends, ...counts }: Written): Promise<void> => {
    total = total ? added(total, counts) : counts;
    if (!hasStopped()) await (held ? held.add(bytes, ends) : sink.write(bytes));
  };
  await leadPass(table, { task: "export", setup }, work, merge, options);
  return total && { output: work.output, counts: total };
}

export async function helpExport(
  table: OpenTable,
  { plan, told, clean, blanks, skipped, ...options }: ExportSetup,
): Promise<PartWork<Written>> {
  const changes = { cells: await cellsFrom(told), clean, blanks };
  const filter = skipped && { keeps: (row: number) => !isSet(skipped, row) };
  return exportWork(
    table,
    plan,
    { write() {} },
    { ...options, changes, filter, continues: true },
    () => false,
  );
}

/**
 * @param sink Takes what stands before the rows.
 * @param hasStopped Whether an earlier part holds a misfit that has no answer.
 */
async function exportWork(
  table: OpenTable,
  plan: Plan,
  sink: ByteSink,
  options: RowsOptions,
  hasStopped: () => boolean,
): Promise<PartWork<Written> & Pick<RowsWritten, "output">> {
  let rows: Pick<Written, "bytes" | "ends">;
  const held: RowSink = {
    add(bytes, ends) {
      rows = { bytes, ends };
    },
  };
  const { reader, gate, output, takeCounts } = await exportRows(table, plan, sink, { ...options, held });
  return {
    reader,
    output,
    drain(row) {
      gate.row = row;
      gate.stopped = hasStopped();
      gate.drain();
      return gate.row;
    },
    take() {
      const counts = takeCounts();
      // Delimited output has nothing to wait for.
      void output.flush(true);
      return { ...counts, ...rows };
    },
  };
}

function added(total: RowCounts, part: RowCounts): RowCounts {
  for (const count of ["rowsRead", "rowsWritten", "rowsPadded", "blankLines", "cellsGuarded"] as const)
    total[count] += part[count];
  total.misfits.count += part.misfits.count;
  total.misfits.examples = [...total.misfits.examples, ...part.misfits.examples].slice(0, MISFITS_SHOWN);
  total.leftOut = {
    ...part.leftOut,
    ...total.leftOut,
    repeatedHeaders: total.leftOut.repeatedHeaders + part.leftOut.repeatedHeaders,
    unsure: part.leftOut.unsure
      ? withUnsure(total.leftOut.unsure, part.leftOut.unsure)
      : total.leftOut.unsure,
    footerLines: total.leftOut.footerLines + part.leftOut.footerLines,
  };
  for (const [index, cells] of total.cells.entries()) {
    for (const count of ["changed", "unreadable", "blanked"] as const)
      cells[count] += part.cells[index][count];
    for (const [kind, count] of Object.entries(part.cells[index].kinds))
      cells.kinds[kind] = (cells.kinds[kind] ?? 0) + count;
  }
  for (const [index, counts] of total.cleaned?.entries() ?? [])
    addCleaned(counts, (part.cleaned as CleanedCounts[])[index]);
  return total;
}
