/** What the group size leaves of the columns that the analysis needs. */
import type { PacedJob } from "../../csv/feed.ts";
import { normalised } from "../../privacy/groups/dictionary.ts";
import { readAmount } from "../../profile/amounts.ts";
import type { DecimalMark } from "../../profile/spelling.ts";
import { isKept } from "../../projection/choice.ts";
import { decimalMarkOf } from "../../treatments/coarsen/numbers.ts";
import { eachRow } from "../passes/each-row.ts";
import { type Changes, Rewriter } from "../passes/rewriter.ts";
import { changesOf } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";

export interface Figures {
  /** Of the rows in which the column is filled, from 0 to 1. */
  share: number;
  /** Of the choice's `meanOf`, where such rows have any. */
  mean?: number;
}

export interface Survival {
  column: number;
  name: string;
  /** The column whose means are given. */
  meanName?: string;
  /** The share of its values that are blanked. */
  blanked: number;
  /** How far the lowest mean lies below the highest, as a share of that, and the same two values' gap after. */
  gap?: { lowest: string; highest: string; before: number; after: number };
  /** In their order, as the column's treatment writes them. With too many, the commonest. */
  values: { value: string; before: Figures; after: Figures }[];
}

const MOST_COUNTED = 2000;
const MOST_SHOWN = 100;

class Tally {
  rows = 0;
  private sum = 0;
  private amounts = 0;

  add(amount: number): void {
    this.rows++;
    if (Number.isNaN(amount)) return;
    this.sum += amount;
    this.amounts++;
  }

  figures(all: number): Figures {
    return { share: this.rows / (all || 1), ...(this.amounts > 0 && { mean: this.sum / this.amounts }) };
  }
}

/** "under 20" comes before "20 to 24". */
const byValue = new Intl.Collator("en", { numeric: true }).compare;
const sortKey = (value: string): string => value.replace(/^(?:under|before) (?=-?\d)/, " ");

/** For each needed column that goes out. Before is with its step and the true amounts, and after is the export. */
export async function survivalOf(planned: PlannedTable, withMeans = true): Promise<Survival[]> {
  const { choice } = planned;
  const columns = choice.needs.filter((column) => planned.shows(column, null));
  if (columns.length === 0) return [];
  const { meanOf } = choice;
  const hasMean = withMeans && meanOf !== undefined && isKept(choice, meanOf);
  const changes: Changes = await changesOf(planned, hasMean ? [...columns, meanOf] : columns);
  const mark: DecimalMark = hasMean ? await decimalMarkOf(planned.cells.contextFor(meanOf)) : ".";
  const counted = columns.map(() => ({
    before: 0,
    after: 0,
    values: new Map<string, { value: string; before: Tally; after: Tally }>(),
  }));
  const job: PacedJob = planned.job.pass;
  let current = 0;
  await eachRow(planned.table, { ...job, filter: await planned.filter() }, (text, reader) => {
    const [stepped, exported] = [{ cells: changes.cells }, changes].map(
      (each) => new Rewriter(each, text, () => current),
    );
    const [before, after] = [stepped, exported].map((rewriter) =>
      columns.map((column) => rewriter.reader(column)),
    );
    const amountAfter = hasMean ? exported.reader(meanOf) : () => "";
    return (row) => {
      current = row;
      if (reader.fault !== null || changes.blanks?.byRow[row] === -1) return;
      const amounts = [hasMean ? text.cell(meanOf) : "", amountAfter()].map((cell) =>
        readAmount(cell.trim(), mark),
      );
      for (const [at, own] of counted.entries()) {
        const value = before[at]().trim();
        if (value === "") continue;
        const stays = after[at]() !== "";
        own.before++;
        if (stays) own.after++;
        const key = normalised(value);
        if (!own.values.has(key) && own.values.size < MOST_COUNTED)
          own.values.set(key, { value, before: new Tally(), after: new Tally() });
        own.values.get(key)?.before.add(amounts[0]);
        if (stays) own.values.get(key)?.after.add(amounts[1]);
      }
    };
  });
  const survivals = counted.map(({ before, after, values }, at) => ({
    column: columns[at],
    name: planned.titleOf(columns[at]),
    meanName: hasMean ? planned.titleOf(meanOf) : undefined,
    blanked: 1 - after / before || 0,
    values: [...values.values()]
      .sort((a, b) => b.before.rows - a.before.rows)
      .slice(0, MOST_SHOWN)
      .sort((a, b) => byValue(sortKey(a.value), sortKey(b.value)))
      .map((each) => ({
        value: each.value,
        before: each.before.figures(before),
        after: each.after.figures(after),
      })),
  }));
  return survivals.map((each) => ({ ...each, gap: gapIn(each.values) }));
}

function gapIn(values: Survival["values"]): Survival["gap"] {
  const meanOf = ({ mean = 0 }: Figures): number => mean;
  const sorted = values
    .filter(({ before, after }) => meanOf(before) > 0 && meanOf(after) > 0)
    .sort((a, b) => meanOf(a.before) - meanOf(b.before));
  if (sorted.length < 2) return undefined;
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const [before, after] = (["before", "after"] as const).map(
    (when) => 1 - meanOf(low[when]) / meanOf(high[when]),
  );
  return { lowest: low.value, highest: high.value, before, after };
}

/** The same without any value, for a record: the largest moves of a share, in points, and of a mean, as a share of it. */
export function shiftsIn({ blanked, values, gap }: Survival): {
  blanked: number;
  share_shift: number;
  mean_shift?: number;
  gap?: { before: number; after: number };
} {
  const means = values.flatMap(({ before, after }) =>
    before.mean && after.mean !== undefined ? Math.abs(after.mean / before.mean - 1) : [],
  );
  const shares = values.map(({ before, after }) => Math.abs(after.share - before.share));
  const rounded = (share: number): number => Number(share.toFixed(4));
  return {
    blanked: rounded(blanked),
    share_shift: rounded(Math.max(0, ...shares)),
    ...(means.length > 0 && { mean_shift: rounded(Math.max(...means)) }),
    ...(gap && { gap: { before: rounded(gap.before), after: rounded(gap.after) } }),
  };
}
