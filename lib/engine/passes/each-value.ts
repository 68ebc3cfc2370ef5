import type { RowText } from "../../csv/row-text.ts";
import { listSpreader } from "../../formats/records/inner-keys.ts";
import { isListKey } from "../../projection/list-keys.ts";
import type { OpenTable } from "../open/table.ts";

/** Reads a column's values in the current row: its cell, or all that a key has in the row's lists. */
export function valueReader({ info }: OpenTable, text: RowText): (column: number) => string[] {
  const spread = info.origin.keys && listSpreader(info.origin.keys);
  let row: { line: number; cells: string[] } | undefined;
  return (column) => {
    if (!spread || !isListKey(info, column)) return [text.cell(column)];
    if (row?.line !== text.reader.line) row = { line: text.reader.line, cells: spread(text.all()) };
    return row.cells[column]?.split("\n") ?? [];
  };
}
