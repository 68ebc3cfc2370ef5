import type { PacedJob } from "../../csv/feed.ts";
import { Persons } from "../../privacy/groups/persons.ts";
import { amountAmongWords } from "../../profile/amounts.ts";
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

/** The highest stands out if it is this many times the lowest of the few below it. */
export const STANDS_OUT = 1.25;

/** Counts people and not rows, since the mean of one person's twelve wages is their wage. */
export async function findHighest(request: HighestRequest, job: PacedJob): Promise<Highest> {
  const { table, column, mark, k, filter, rows = Infinity } = request;
  const whose = request.person && personReader(request.person);
  const persons = new Persons(Infinity);
  const amounts: number[] = [];
  /** By person from 1, and then for each row without one. */
  const [highs, lows, alone]: number[][] = [[], [], []];
  await eachRow(table, { ...job, filter }, (text, reader) => (row) => {
    const amount = reader.fault === null ? amountAmongWords(text.cell(column), mark) : Number.NaN;
    if (Number.isNaN(amount)) return row >= rows;
    const at = persons.add(whose?.(text.cells()) ?? "") - 1;
    amounts.push(amount);
    if (at < 0) alone.push(amount);
    else
      [highs[at], lows[at]] = [Math.max(amount, highs[at] ?? amount), Math.min(amount, lows[at] ?? amount)];
    return row >= rows;
  });
  const [high, low] = [highs, lows].map((own) => Float64Array.from(own.concat(alone)).sort().slice(-k));
  // Others' bonuses in one month do not hide whoever has the most in every month.
  const isAlways = low[0] > 0 && low[low.length - 1] > STANDS_OUT * low[0];
  const from = (isAlways ? low : high)[0] ?? Infinity;
  const pooled = amounts.filter((amount) => amount >= from);
  return {
    from,
    most: high.at(-1) ?? 0,
    mean: pooled.reduce((sum, amount) => sum + amount, 0) / pooled.length || 0,
    isWhole: pooled.every(Number.isInteger),
    hasRest: highs.length + alone.length >= 2 * k,
    share: pooled.length / amounts.length || 0,
  };
}
