/** The part of a proposal for anyone that hides each person among others. */
import { bestSteps, MOST_LOST, rowsByValue } from "../../privacy/groups/best-steps.ts";
import { is } from "../../privacy/kinds.ts";
import { type Choice, isKept, treat, USUAL_GROUP } from "../../projection/choice.ts";
import type { Draft } from "./draft.ts";
import { withheldOrder } from "./order.ts";
import { blankingOf, groupedIn, groupsOf, sensitiveIn } from "./planned-groups.ts";
import { PlannedTable } from "./planned-table.ts";
import { ladderFor, type Step } from "./steps.ts";

/** Nearly every study needs ages and sexes. */
async function usualNeeds(planned: PlannedTable, columns: number[]): Promise<number[]> {
  const { marks } = await planned.judgement();
  const first = (kind: string): number | undefined => columns.find((column) => marks[column]?.kind === kind);
  const age = first("age") ?? columns.find((column) => is(marks[column], "aging"));
  return [age ?? [], first("gender") ?? []].flat().sort((a, b) => a - b);
}

/** Gives each column that the user has not treated its best step. */
async function coarsenBest(planned: PlannedTable, draft: Draft, k: number): Promise<void> {
  const columns = await groupedIn(planned);
  const counted = columns.length > 0 && (await groupsOf(planned, columns, await sensitiveIn(planned)));
  if (!counted) return;
  const ladders: Step[][] = [];
  for (const [at, column] of columns.entries()) {
    const cuts = draft.cuts.get(column);
    const treatment = planned.choice.treatments.get(column);
    ladders.push(
      treatment && !cuts
        ? [{ treatment, apply: (value) => value }]
        : await ladderFor(planned, column, cuts ?? [], [counted.combinations, at]),
    );
  }
  const needs = columns.flatMap((column, at) => (planned.choice.needs.includes(column) ? at : []));
  const changes = ladders.map((ladder) => ladder.map(({ apply }) => apply));
  const steps = bestSteps(counted.combinations, changes, { k, needs });
  const { marks } = await planned.judgement();
  for (const [at, column] of columns.entries()) {
    const { treatment } = ladders[at][steps[at]];
    if (treatment && steps[at] > 0)
      draft.treat(column, treatment, { code: "exact", label: marks[column]?.label });
  }
}

/** The columns that the group size leaves too little of, each with the share that it blanks. */
async function remnantsIn(planned: PlannedTable): Promise<[column: number, lost: number][]> {
  const found = await blankingOf(planned);
  if (!found) return [];
  return found.columns
    .map((column, at): [number, number] => {
      const filled = found.counted.rows - rowsByValue(found.counted.combinations, at)[0];
      return [column, found.blanking.cells[at] / filled];
    })
    .filter(([, lost]) => lost > MOST_LOST);
}

export async function settleGroups(start: PlannedTable, draft: Draft): Promise<void> {
  const columns = await groupedIn(start);
  if (columns.length === 0) return;
  const { groupSize, needs, treatments } = start.choice;
  const k = groupSize ?? USUAL_GROUP;
  draft.choice = {
    ...draft.choice,
    groupSize: k,
    needs: needs.length > 0 ? needs : await usualNeeds(start, columns),
  };
  // Groups and coarsening mean nothing to the other tables, so the job's links and known values stand.
  const planned = (choice: Choice = draft.choice) =>
    new PlannedTable(start.job, start.index, start.study, choice);
  const isUsers = (column: number): boolean => treatments.has(column) && !draft.cuts.has(column);
  await coarsenBest(planned(), draft, k);
  for (;;) {
    const remnants = (await remnantsIn(planned())).filter(([column]) => !isUsers(column));
    const kept = start.plan.columns.filter(({ source }) => isKept(draft.choice, source));
    if (remnants.length === 0 || remnants.length === kept.length) break;
    for (const [column, lost] of remnants) {
      draft.drop(column, { code: "remnant", size: k, lost });
      draft.choice = treat(draft.choice, [column], undefined);
    }
  }
  const found = await blankingOf(planned());
  const blanked = (found?.columns ?? []).flatMap((column, at) => {
    const share = (found?.blanking.cells[at] ?? 0) / (found?.counted.rows ?? 1);
    return share > 0 ? { name: start.titleOf(column), share } : [];
  });
  if (blanked.length > 0) draft.notes.push({ code: "blanked", size: k, blanked });
}

/** A list of people is in some order that an acquaintance may know: of names, of pay, or of joining. */
export async function settleOrder(planned: PlannedTable, draft: Draft): Promise<void> {
  const { rows, keepOrder } = draft.choice;
  if (keepOrder || rows.shuffle) return;
  const { rowIsPerson, aboutPeople } = await planned.judgement();
  const withheld = await withheldOrder(planned, await groupedIn(planned));
  if (!(rowIsPerson && aboutPeople) && withheld.length === 0) return;
  draft.choice = { ...draft.choice, rows: { ...rows, shuffle: true } };
  draft.notes.push({ code: "shuffled", names: withheld.map((column) => planned.titleOf(column)) });
}
