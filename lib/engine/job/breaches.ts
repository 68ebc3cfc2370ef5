import { findBreaches, type Watch, type Watched } from "../passes/breaches.ts";
import type { PlannedTable } from "./planned-table.ts";
import type { Fact } from "./study.ts";

/** The answer that lets dates stay in text. */
export const DATES = "date";

const breaches: Fact<Watch, number[]> = { find: findBreaches, kept: 8 };

/** Those of the columns whose exported values break their rule. Undefined in a hurry, unless it is known already. */
export async function breachesIn(planned: PlannedTable, watched: Watched[]): Promise<number[] | undefined> {
  const cells = await planned.cells.of(watched.map(({ column }) => column));
  const filter = await planned.filter();
  const found: number[] = [];
  // Under Safe Harbor, so that changing a treatment does not have the many columns without one read again.
  const isApart = ({ column, rule }: Watched): boolean => cells.has(column) && rule !== "no-date";
  for (const apart of [false, true]) {
    const columns = watched
      .filter((each) => isApart(each) === apart)
      .map((each) => ({ ...each, cell: cells.get(each.column) }))
      .sort((a, b) => a.column - b.column);
    if (columns.length === 0) continue;
    const some = await planned.job.fact(planned.study, breaches, { table: planned.table, filter, columns });
    if (!some) return undefined;
    found.push(...some);
  }
  return found;
}
