/** The groups that a plan's people form, and the cells that its group size blanks. */
import { oncePer } from "../../base/once.ts";
import { columnsIn, innerKeys } from "../../formats/records/inner-keys.ts";
import { RecordTypes } from "../../formats/records/record-types.ts";
import type { Blanking } from "../../privacy/groups/blanking.ts";
import { is } from "../../privacy/kinds.ts";
import type { Mark } from "../../privacy/marks.ts";
import { IDENTIFIER, isAccepted, treat } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { lineage } from "../../projection/made.ts";
import { misfitRule } from "../../projection/misfit.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { CountedGroups } from "../passes/groups.ts";
import type { Changes } from "../passes/rewriter.ts";
import type { RowFiles } from "../passes/split.ts";
import * as facts from "./facts.ts";
import { cleanCells } from "./planned-check.ts";
import type { PlannedTable } from "./planned-table.ts";

/** The kept columns that tell people apart together, and the one that makes the files, which their recipients know. */
const detailsIn = oncePer(async (planned: PlannedTable): Promise<number[]> => {
  const { marks, aboutPeople } = await planned.judgement();
  // A sex and an age may look like an ID when they are joined, but their code still tells each age from the next.
  const joinsIndirect = (column: number): boolean => {
    const inherited = lineage(planned.choice.made, column).flatMap((source) => marks[source] ?? []);
    return inherited.length > 0 && !inherited.some((mark) => is(mark, "identifying"));
  };
  const counts = (mark: Mark | null, column: number): boolean => {
    if (column === planned.choice.splitBy) return aboutPeople;
    const leaves = planned.leaves(column, mark);
    if (!mark || leaves === "nothing") return false;
    if (!is(mark, "identifying") || joinsIndirect(column)) return true;
    if (leaves === "part" || leaves === "likeness") return true;
    return leaves !== "remainder" && is(mark, "known");
  };
  return marks.flatMap((mark, column) => (counts(mark, column) ? [column] : []));
});

/** Those of them that have one value in a row, and so can be counted. */
export const indirectIn = oncePer(
  async (planned: PlannedTable): Promise<number[]> =>
    (await detailsIn(planned)).filter((column) => !isListKey(planned.table.info, column)),
);

/** Those that go out inside lists, where no count reaches them. The contacts of a firm are no details of its row. */
export async function detailsInLists(planned: PlannedTable): Promise<number[]> {
  const { cellTypes, info } = planned.table;
  if (!(cellTypes instanceof RecordTypes)) return [];
  const { marks, examples, rowIsPerson, person } = await planned.judgement();
  const isKeyed = (planned.choice.person ?? person ?? null) !== null;
  if (!rowIsPerson && !isKeyed && (await indirectIn(planned)).length === 0) return [];
  // A key that other records have outside any list is counted only there.
  const lists = innerKeys(
    cellTypes.columns,
    () => true,
    () => true,
  );
  const listed = [...lists].flatMap(([list, keys]) =>
    !isListKey(info, list) &&
    planned.shows(list, marks[list]) &&
    examples[list].some((cell) => cell[0] === "[")
      ? columnsIn(keys)
      : [],
  );
  return (await detailsIn(planned)).filter((column) => listed.includes(column));
}

/** The counted ones that the user has not said to leave as they are. */
export async function groupedIn(planned: PlannedTable): Promise<number[]> {
  const { choice } = planned;
  const all = await indirectIn(planned);
  const open = all.filter((column) => !isAccepted(choice, column, IDENTIFIER));
  // The others must be hidden in each file, whatever was said of the column that makes the files.
  return open.length > 0 ? all.filter((column) => open.includes(column) || column === choice.splitBy) : open;
}

/** The kept columns whose one shared value would give a whole group away. */
export const sensitiveIn = oncePer(async (planned: PlannedTable): Promise<number[]> => {
  const { sensitive, marks, text } = await planned.judgement();
  const apart = new Set([...(await indirectIn(planned)), ...text]);

  return [...sensitive.keys()].filter(
    (column) => sensitive[column] && planned.shows(column, marks[column]) && !apart.has(column),
  );
});

/** The treatments of some columns, by default all that are kept, with the blanks. */
export async function changesOf(
  planned: PlannedTable,
  columns = planned.plan.columns.map(({ source }) => source),
): Promise<Changes> {
  const found = await blankingOf(planned);
  const cells = await planned.cells.of([...columns, ...(found?.columns ?? [])]);
  return {
    cells,
    blanks: found && {
      columns: found.columns,
      blanked: found.blanking.blanked,
      byRow: found.blanking.byRow,
    },
    clean: await cleanCells(planned),
    told: await planned.cells.told(cells.keys()),
  };
}

/** The columns in which the group size blanks values. */
export async function blankedIn(planned: PlannedTable): Promise<number[]> {
  return planned.choice.groupSize === null ? [] : groupedIn(planned);
}

/** The places of the needed columns among `columns`. */
export const neededAmong = (planned: PlannedTable, columns: number[]): number[] =>
  columns.flatMap((column, at) => (planned.choice.needs.includes(column) ? at : []));

/** Where each file is blanked by itself, nothing describes the output of all. */
export type Blanked =
  (Blanking & { files?: undefined }) | (Pick<Blanking, "blanked" | "byRow" | "cells"> & { files: RowFiles });

export async function blankingOf(
  planned: PlannedTable,
): Promise<{ columns: number[]; counted: CountedGroups; blanking: Blanked } | undefined> {
  const { groupSize } = planned.choice;
  const columns = await blankedIn(planned);
  const counted = columns.length > 0 && (await groupsOf(planned, columns, await sensitiveIn(planned)));
  if (!counted || groupSize === null) return undefined;
  const needs = neededAmong(planned, columns);
  const at = columns.indexOf(planned.choice.splitBy ?? -1);
  if (at >= 0) {
    const { blankingByFile, filesByValue } = await import("./planned-files.ts");
    const files = await filesByValue(planned);
    const aim = { k: groupSize, needs };
    const blanking =
      files && (await planned.job.fact(planned.study, blankingByFile, { counted, files, at, aim }));
    return blanking && { columns, counted, blanking };
  }
  const blanking = await planned.job.fact(planned.study, facts.blanking, {
    counted,
    aim: { k: groupSize, needs, sparesGroups: planned.choice.audience === undefined },
  });
  return blanking && { columns, counted, blanking };
}

/** The table with each treatment in the form that shows what it tells of the real values. */
const asTold = oncePer(async (planned: PlannedTable): Promise<PlannedTable> => {
  const { marks } = await planned.judgement();
  let { choice } = planned;
  for (const [column, treatment] of choice.treatments) {
    const told = entryFor(treatment).tellsAs?.(marks[column]);
    if (told && column !== choice.splitBy) choice = treat(choice, [column], told);
  }
  return choice === planned.choice ? planned : planned.job.withChoice(planned.index, choice);
});

/** The exported people by their treated values in `columns`: before the group size blanks any, or after. */
export async function groupsOf(
  planned: PlannedTable,
  columns: number[],
  sensitive: number[] = [],
  blanked = false,
): Promise<CountedGroups | undefined> {
  const survey = await planned.survey();
  if (!survey) return undefined;
  const blanks = blanked ? (await changesOf(planned, [])).blanks : undefined;
  const isMisfit = misfitRule(planned.plan);
  const odd = planned.choice.misfits === "keep" ? [] : survey.index.count.misfitGroups;
  const mayDiffer = (column: number): boolean => {
    const forms = survey.columns.get(column)?.blankForms.size ?? Infinity;
    // A treatment leaves blanks of its own.
    return !blanks?.columns.includes(column) && forms > (planned.choice.treatments.has(column) ? 0 : 1);
  };
  return planned.job.fact(planned.study, facts.groups, {
    survey,
    columns,
    sensitive,
    asWritten: blanked ? columns.filter(mayDiffer) : [],
    changes: {
      cells: await (await asTold(planned)).cells.of([...columns, ...sensitive, ...(blanks?.columns ?? [])]),
      blanks,
    },
    person: await planned.personColumn(),
    filter: await planned.filter(),
    damaged: odd.flatMap(({ cells, fault }) => (isMisfit(cells, fault) ? (fault ?? cells) : [])),
  });
}
