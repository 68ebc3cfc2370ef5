/** A table's repeats by a column, and its sorted order. */
import { counted, listed } from "../../base/wording.ts";
import { ALL_ROWS, type SortKey } from "../../projection/rows.ts";
import { coarsen } from "../../treatments/coarsen.ts";
import { findRepeats, type RepeatRequest } from "../passes/repeats.ts";
import type { RowFilter } from "../passes/row-filter.ts";
import { shuffledOrder } from "../passes/shuffle.ts";
import { type Ranked, type RankRequest, rankRows, type Sorted, sortRows } from "../passes/sort.ts";
import { comparisonOf, noteOnMark, notesOnCondition, readingOf, whatIs } from "./conditions.ts";
import { withheldSort } from "./order.ts";
import { blankedIn, changesOf } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";
import type { Fact } from "./study.ts";

const ranks: Fact<RankRequest, Ranked> = { find: rankRows, large: true };
const repeats: Fact<RepeatRequest, Int32Array> = { find: findRepeats };
const order: Fact<{ ranked: Ranked; descending: boolean[]; seed?: number[] }, Sorted> = {
  find: async ({ ranked, descending, seed }) =>
    sortRows(ranked, descending, seed && shuffledOrder(ranked.rows.length, Uint8Array.from(seed))),
  large: true,
};

/** Of a table up to this size, even a screen in a hurry waits for the rows in their order, rather than for the verdict. */
const AWAITED_BYTES = 64 * 2 ** 20;

function found<Inputs, Result>(
  { job, study, table }: PlannedTable,
  fact: Fact<Inputs, Result>,
  inputs: Inputs,
): Promise<Result | undefined> {
  return table.source.size <= AWAITED_BYTES
    ? study.find(fact, inputs, job.pass)
    : job.fact(study, fact, inputs);
}

/** @param seed With it, the order follows the cells as they go out. */
async function sortBy(
  planned: PlannedTable,
  sort: readonly SortKey[],
  filter?: RowFilter,
  seed?: Uint8Array,
): Promise<(Ranked & { sorted: Sorted }) | undefined> {
  const { job, study, choice } = planned;
  const columns = sort.map(({ column }) => column);
  const keys: RankRequest["keys"] = [];
  for (const column of columns) {
    const coarsened = seed && choice.treatments.get(column)?.name === coarsen.name;
    keys.push({ column, how: await comparisonOf(planned, column), coarsened });
  }
  const blanked = seed ? await blankedIn(planned) : [];
  const isChanged =
    seed && columns.some((column) => choice.treatments.has(column) || blanked.includes(column));
  const all = isChanged ? await changesOf(planned, columns) : undefined;
  const changes = all && { cells: all.cells, blanks: all.blanks };
  const ranked = await found(planned, ranks, { table: planned.table, filter, keys, changes });
  const descending = sort.map((key) => key.descending);
  return (
    ranked && {
      ...ranked,
      sorted: await study.find(order, { ranked, descending, seed: seed && [...seed] }, job.pass),
    }
  );
}

/** The keys that order the export. A shuffle hides what an order would tell of a dropped column, so under one that has no say. */
function keysInForce(planned: PlannedTable): SortKey[] {
  const { sort = [], shuffle } = planned.choice.rows;
  return sort.filter(({ column }) => !shuffle || planned.leaves(column, null) !== "nothing");
}

async function exportOrder(planned: PlannedTable): ReturnType<typeof sortBy> {
  const keys = keysInForce(planned);
  return keys.length > 0 ? sortBy(planned, keys, await planned.filter(), await planned.seed()) : undefined;
}

export const sortedIn = async (planned: PlannedTable): Promise<Sorted | undefined> =>
  (await exportOrder(planned))?.sorted;

/** Which row of each value stays goes by the real values of every sort key, and then by the file's order. */
export async function repeatsIn(planned: PlannedTable, filter?: RowFilter): Promise<Int32Array | undefined> {
  const { distinctBy = [], sort = [] } = planned.choice.rows;
  const { marks } = await planned.judgement();
  const columns: RepeatRequest["columns"] = [];
  for (const column of distinctBy)
    columns.push({
      column,
      name: planned.nameOf(column),
      mark: marks[column],
      aliases: await planned.aliases(column),
    });
  const ranked = sort.length > 0 ? await sortBy(planned, sort, filter) : undefined;
  if (sort.length > 0 && !ranked) return undefined;
  const skipping = planned.choice.misfits === "skip" ? { ...planned.plan, rows: ALL_ROWS } : undefined;
  const request = { table: planned.table, filter, columns, sorted: ranked?.sorted, skipping };
  return found(planned, repeats, request);
}

async function notesOnOrder(planned: PlannedTable): Promise<string[]> {
  const { sort = [], shuffle } = planned.choice.rows;
  const names = (columns: number[]): string => listed(columns.map((column) => planned.nameOf(column)));
  const keys = keysInForce(planned);
  const by = keys.map(
    ({ column, descending }) => planned.nameOf(column) + (descending ? " (descending)" : ""),
  );
  const passedOver = sort.filter((key) => !keys.includes(key)).map(({ column }) => column);
  // Before the judgement, whose survey gives another table, for which the rows would be ranked again.
  const ranked = (await exportOrder(planned))?.keys ?? [];
  const withheld = shuffle ? [] : withheldSort(planned, await blankedIn(planned));
  const telling = withheld.length > 0 && (await planned.judgement()).aboutPeople ? withheld : [];
  const notes = [
    by.length > 0 &&
      `rows sorted by ${by.join(", then by ")}${shuffle ? ", and shuffled where the exported values are equal" : ""}`,
    by.length === 0 && shuffle && "rows shuffled",
    passedOver.length > 0 &&
      `the order does not follow ${names(passedOver)}, since it would tell something of what was dropped`,
    telling.length > 0 && `that order tells something of what was removed from ${names(telling)}`,
  ];
  for (const [at, { unread }] of ranked.entries()) {
    const what = whatIs((await readingOf(planned, keys[at].column)).type);
    const last = `${counted(unread, "row comes", "rows come")} last, with the blanks`;
    notes.push(unread > 0 && !shuffle && `${last}, for not having a ${what} in ${names([keys[at].column])}`);
  }
  for (const { column } of sort) notes.push((await noteOnMark(planned, column)) ?? false);
  return notes.filter((note) => typeof note === "string");
}

/** After an export. They hold no values. */
export async function notesOnRows(planned: PlannedTable, repeated: number): Promise<string[]> {
  const { rules, sort = [], distinctBy = [] } = planned.choice.rows;
  const filter = await planned.filter();
  const ofOrder = sort.length > 0 ? await notesOnOrder(planned) : [];
  const notes: string[] = [];
  for (const rule of rules)
    if (filter && rule.kind === "where") notes.push(...(await notesOnCondition(planned, filter, rule)));
  if (distinctBy.length > 0) {
    const by = listed(distinctBy.map((column) => planned.nameOf(column)));
    const first =
      sort.length > 0 ? `. The first in the order of ${planned.nameOf(sort[0].column)} stays` : "";
    const gone = `${counted(repeated, "row")} left out for repeating another's ${by}${first}`;
    notes.push(repeated > 0 ? gone : `no row repeats another's ${by}`);
  }
  return [...new Set([...notes, ...ofOrder])];
}
