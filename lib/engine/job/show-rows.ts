import { type PreviewRow, readPreview } from "../passes/preview.ts";
import type { RowIndex } from "../passes/row-index.ts";
import { changesOf } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";

export interface RowsRequest {
  /** Places in the output. */
  start: number;
  count: number;
  /** Source positions. */
  columns: number[];
  /** Those of them in which to point out personal data. */
  highlight: number[];
  maxLength: number;
}

/** A stretch of the output, as the plan would export it. */
export async function showRows(
  planned: PlannedTable,
  index: RowIndex,
  request: RowsRequest,
): Promise<PreviewRow[]> {
  const { choice, job } = planned;
  const { start, count, highlight, maxLength } = request;
  const preview = {
    rows: await (await planned.view()).rowsAt(start, count, index, job.pass),
    columns: request.columns.map((source) => ({
      source,
      name: "",
      treatment: choice.treatments.get(source),
    })),
    changes: await changesOf(planned, request.columns),
    guardFormulas: choice.guardFormulas,
    highlight,
    masker: highlight.length > 0 ? await planned.cells.masker() : undefined,
    maxLength,
  };
  return readPreview(planned.table, index, preview);
}
