/** What is left of single columns once their treatments have run. */
import { is } from "../../privacy/kinds.ts";
import type { Note } from "../../privacy/notes.ts";
import { readAmount } from "../../profile/amounts.ts";
import { audienceOf } from "../../projection/choice.ts";
import { decimalMarkOf } from "../../treatments/coarsen/numbers.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { Highest } from "../../treatments/treatment.ts";
import { MOST_SURVIVORS } from "../passes/survivors.ts";
import * as facts from "./facts.ts";
import { runningNumbers } from "./order.ts";
import type { PlannedTable } from "./planned-table.ts";

type Found = { column: number; note: Note & { code: "survives" | "extreme" | "running" } };

/** The highest stands out if it is this many times the lowest of the few below it. */
const STANDS_OUT = 1.25;

/** Identifiers whose treatment leaves them readable, as a mask that spares names does a name. */
async function survivors(planned: PlannedTable): Promise<Found[]> {
  const { marks, text } = await planned.judgement();
  const found: Found[] = [];
  for (const [column, treatment] of planned.choice.treatments) {
    const mark = marks[column];
    const leaves = planned.leaves(column, mark);
    const spared = entryFor(treatment).spares?.(treatment.setting) ?? [];
    if (!mark || !is(mark, "identifying")) continue;
    // Among sentences, most of a cell rightly stays.
    const maySpare = text.includes(column) ? spared.includes(mark.kind) : spared.length > 0;
    if (leaves !== "part" && !(leaves === "remainder" && maySpare)) continue;
    const [[, cell]] = await planned.cells.of([column]);
    const request = { table: planned.table, column, kind: mark.kind, cell, filter: await planned.filter() };
    const count = await planned.job.fact(planned.study, facts.survivors, request);
    const name = planned.titleOf(column);
    if (count !== 0)
      found.push({
        column,
        note: { code: "survives", name, label: mark.label, count, atLeast: count === MOST_SURVIVORS },
      });
  }
  return found;
}

/** The highest amounts of a column, if the very highest can still be told from the others. */
export async function standingOut(planned: PlannedTable, column: number): Promise<Highest | undefined> {
  const mark = await decimalMarkOf(planned.cells.contextFor(column));
  const highest = await planned.highest(column, mark);
  const change = (await planned.cells.of([column])).get(column)?.ofValue;
  const [most, from] = [highest.most, highest.from].map((amount) => {
    const changed = change?.(String(amount).replace(".", mark));
    return changed === undefined ? amount : readAmount(/-?[\d.,]+/.exec(changed)?.[0] ?? "", mark);
  });
  return highest.hasRest && most > 0 && most > STANDS_OUT * from ? highest : undefined;
}

async function extremes(planned: PlannedTable): Promise<Found[]> {
  const { marks, sensitive, profiles } = await planned.judgement();
  const found: Found[] = [];
  for (const { source: column } of planned.plan.columns) {
    const isAmount = sensitive[column] === "pay" && profiles[column].range && !marks[column];
    if (isAmount && planned.shows(column, null) && (await standingOut(planned, column)))
      found.push({ column, note: { code: "extreme", name: planned.titleOf(column) } });
  }
  return found;
}

export async function outputConcerns(planned: PlannedTable): Promise<Found[]> {
  const { choice } = planned;
  if (audienceOf(choice) !== "anyone") return survivors(planned);
  const running = (choice.rows.shuffle ? await runningNumbers(planned) : [])
    .filter((column) => planned.shows(column, null))
    .map((column): Found => ({ column, note: { code: "running", name: planned.titleOf(column) } }));
  return [...(await survivors(planned)), ...(await extremes(planned)), ...running];
}
