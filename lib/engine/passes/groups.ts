import type { PacedJob } from "../../csv/feed.ts";
import { Combinations } from "../../privacy/groups/combinations.ts";
import { SharedValues } from "../../privacy/groups/shared-values.ts";
import type { Fault } from "../../projection/misfit.ts";
import { type PersonColumn, personReader } from "../../treatments/told.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import { type Changes, Rewriter } from "./rewriter.ts";
import type { RowFilter } from "./row-filter.ts";

export interface GroupRequest extends PacedJob {
  /** Source positions, read as `changes` would export them. */
  columns: number[];
  sensitive: number[];
  changes: Changes;
  person?: PersonColumn;
  filter?: RowFilter;
  /** Whether a row of some shape is left out as damaged. */
  leavesOut(cells: number, fault: Fault): boolean;
}

export interface CountedGroups {
  combinations: Combinations;
  rows: number;
  /** By combination. */
  firstRows: number[];
  /** For each sensitive column. */
  shared: SharedValues[];
  /** No row has an odd shape, so the count holds whichever other columns go. */
  regular: boolean;
}

/** Sorts the rows that would be exported by their values in some columns. */
export async function countGroups(table: OpenTable, request: GroupRequest): Promise<CountedGroups> {
  const { columns, sensitive, leavesOut } = request;
  const person = request.person && personReader(request.person);
  const combinations = new Combinations(columns.length);
  const counted = {
    combinations,
    rows: 0,
    firstRows: [] as number[],
    shared: sensitive.map(() => new SharedValues()),
    regular: true,
  };
  await eachRow(table, request, (text, reader) => {
    const rewriter = new Rewriter(request.changes, text);
    const readers = columns.map((column) => rewriter.reader(column));
    const sensitiveReaders = sensitive.map((column) => rewriter.reader(column));
    const values = columns.map(() => "");
    return (row) => {
      if (reader.cells !== reader.width || reader.fault !== null) {
        counted.regular = false;
        if (leavesOut(reader.cells, reader.fault)) return;
      }
      for (let at = 0; at < readers.length; at++) values[at] = readers[at]();
      const index = combinations.add(values, person?.(text.cells()));
      counted.rows++;
      if (index === counted.firstRows.length) counted.firstRows.push(row);
      for (let at = 0; at < sensitiveReaders.length; at++)
        counted.shared[at].add(index, sensitiveReaders[at]());
    };
  });
  return counted;
}
