/** What is left of single columns once their treatments have run. */
import { is } from "../../privacy/kinds.ts";
import type { Note } from "../../privacy/notes.ts";
import { amountAmongWords } from "../../profile/amounts.ts";
import { audienceOf } from "../../projection/choice.ts";
import { decimalMarkOf } from "../../treatments/coarsen/numbers.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { Highest } from "../../treatments/treatment.ts";
import { STANDS_OUT } from "../passes/highest.ts";
import { MOST_SURVIVORS } from "../passes/survivors.ts";
import * as facts from "./facts.ts";
import { runningNumbers } from "./order.ts";
import { detailsInLists } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";

type Found = { column: number; note: Note & { code: "survives" | "extreme" | "running" | "in-list" } };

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

/** A column's highest amounts, and how many times the highest is the lowest of them: in the file, and once treated. */
export async function highestIn(
  planned: PlannedTable,
  column: number,
): Promise<Highest & { raw: number; left: number }> {
  const mark = await decimalMarkOf(planned.cells.contextFor(column));
  const highest = await planned.highest(column, mark);
  const change = (await planned.cells.of([column])).get(column)?.ofValue;
  const leadOf = (read: (amount: number) => number): number => {
    const [most, from] = [highest.most, highest.from].map(read);
    return most > 0 ? most / Math.max(0, from) : 1;
  };
  const raw = leadOf((amount) => amount);
  const left = change
    ? leadOf((amount) => amountAmongWords(change(String(amount).replace(".", mark)), mark))
    : raw;
  return { ...highest, raw, left };
}

async function extremes(planned: PlannedTable): Promise<Found[]> {
  const { marks, sensitive, examples } = await planned.judgement();
  const amounts: [number, Awaited<ReturnType<typeof highestIn>>][] = [];
  for (const { source: column } of planned.plan.columns) {
    const isAmount = sensitive[column] === "pay" && examples[column].some((value) => /\d/.test(value));
    if (isAmount && !marks[column] && planned.shows(column, null))
      amounts.push([column, await highestIn(planned, column)]);
  }
  // Where one amount stands out, any other may give it back, as net pay does gross.
  const standsOut = amounts.some(([, { hasRest, raw }]) => hasRest && raw > STANDS_OUT);
  return amounts
    .filter(([, { left, hasRest, most }]) => standsOut && (left > 1 || (!hasRest && most > 0)))
    .map(([column]) => ({ column, note: { code: "extreme", name: planned.titleOf(column) } }));
}

export async function outputConcerns(planned: PlannedTable): Promise<Found[]> {
  const { choice } = planned;
  if (audienceOf(choice) !== "anyone") return survivors(planned);
  const running = (choice.rows.shuffle ? await runningNumbers(planned) : []).map(
    (column): Found => ({ column, note: { code: "running", name: planned.titleOf(column) } }),
  );
  const listed = (await detailsInLists(planned)).map(
    (column): Found => ({ column, note: { code: "in-list", name: planned.titleOf(column) } }),
  );
  return [...(await survivors(planned)), ...(await extremes(planned)), ...running, ...listed];
}
