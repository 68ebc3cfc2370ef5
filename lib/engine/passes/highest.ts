import { detached } from "../../base/memoised.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { readAmount } from "../../profile/amounts.ts";
import type { DecimalMark } from "../../profile/spelling.ts";
import { type PersonColumn, personReader } from "../../treatments/told.ts";
import type { Highest } from "../../treatments/treatment.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import type { RowFilter } from "./row-filter.ts";

export interface HighestRequest {
  table: OpenTable;
  column: number;
  mark: DecimalMark;
  k: number;
  person?: PersonColumn;
  filter?: RowFilter;
  /** Only so many rows are read. */
  rows?: number;
}

/** Counts people and not rows, since the mean of one person's twelve wages is their wage. */
export async function findHighest(request: HighestRequest, job: PacedJob): Promise<Highest> {
  const { table, column, mark, k, filter, rows = Infinity } = request;
  const whose = request.person && personReader(request.person);
  /** Of the amounts that may yet be among the highest: each person's highest, and how many rows have each. */
  let people = new Map<string | number, number>();
  const counts = new Map<number, number>();
  let floor = -Infinity;
  const prune = (keep: number): void => {
    people = new Map([...people].sort(([, a], [, b]) => b - a).slice(0, keep));
    if (people.size === keep) floor = [...people.values()][keep - 1];
    for (const amount of counts.keys()) if (amount < floor) counts.delete(amount);
  };
  await eachRow(table, { ...job, filter }, (text, reader) => (row) => {
    const amount = reader.fault === null ? readAmount(text.cell(column).trim(), mark) : Number.NaN;
    if (amount >= floor) {
      const who = detached(whose?.(text.cells()) ?? "") || row;
      people.set(who, Math.max(amount, people.get(who) ?? amount));
      counts.set(amount, (counts.get(amount) ?? 0) + 1);
      if (people.size >= 4 * k) prune(2 * k);
    }
    return row >= rows;
  });
  const hasRest = people.size >= 2 * k;
  prune(k);
  const pooled = [...counts];
  const sum = (of: (amount: number) => number): number =>
    pooled.reduce((total, [amount, count]) => total + of(amount) * count, 0);
  const highest = [...people.values()];
  return {
    from: highest.at(-1) ?? Infinity,
    most: highest[0] ?? 0,
    mean: sum((amount) => amount) / sum(() => 1) || 0,
    isWhole: pooled.every(([amount]) => Number.isInteger(amount)),
    hasRest,
  };
}
