/** Shortcuts for a file that stores each column apart, where an export need not decode those that it drops. */
import type { ByteSink } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { nothingLeftOut } from "../../csv/left-out.ts";
import type { Plan } from "../../projection/plan.ts";
import { columnsNamedBy } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import type { RowCounts } from "./export-rows.ts";

/** The columns whose cells decide what an export holds. */
function usedBy({ columns, rows, made, width }: Plan): Set<number> {
  return new Set([
    ...(rows.distinct ? Array(width).keys() : []),
    ...columns.map(({ source }) => source),
    ...columnsNamedBy(rows),
    ...[...(made?.values() ?? [])].flatMap(({ sources }) => sources),
  ]);
}

export function requireReadable({ info }: OpenTable, plan: Plan): void {
  const used = usedBy(plan);
  const unread = info.origin.unread?.find(({ column }) => used.has(column));
  if (unread) throw new ColanderError(unread.code, unread.message);
}

/** The same table with empty cells in the columns that a plan does not use. Its lines are not those of the whole. */
export const narrowed = (table: OpenTable, plan: Plan): OpenTable | undefined => {
  const text = table.columnar?.only([...usedBy(plan)]);
  return text && { ...table, ...text, checkpoints: undefined };
};

/** For a plan that changes no cell and no row, into the file's own format. Undefined if it takes an export after all. */
export async function copyColumns(
  table: OpenTable,
  plan: Plan,
  sink: ByteSink,
  job: PacedJob,
): Promise<RowCounts | undefined> {
  const rows = await table.columnar?.copy(plan.columns, sink, job);
  if (rows === undefined) return undefined;
  return {
    rowsRead: rows,
    rowsWritten: rows,
    misfits: { count: 0, examples: [] },
    rowsPadded: 0,
    blankLines: 0,
    leftOut: nothingLeftOut(),
    cellsGuarded: 0,
    cells: [],
  };
}
