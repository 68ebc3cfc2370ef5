/** The part of a proposal for anyone that hides each person among others. */
import { bestSteps, MOST_LOST, rowsByValue } from "../../privacy/groups/best-steps.ts";
import { is } from "../../privacy/kinds.ts";
import { audienceOf, type Choice, treat, USUAL_GROUP } from "../../projection/choice.ts";
import type { Draft } from "./draft.ts";
import { withheldOrder, withheldSort } from "./order.ts";
import { blankingOf, groupedIn, groupsOf, neededAmong, sensitiveIn } from "./planned-groups.ts";
import { PlannedTable } from "./planned-table.ts";
import { ladderFor, type Step } from "./steps.ts";

/** How many other columns the detail of a needed one outweighs. Unasked, ages in bands do. */
const WORTH = { starred: 8, usual: 2 };

/** Nearly every study needs ages and sexes. */
async function usualNeeds(planned: PlannedTable, columns: number[]): Promise<number[]> {
  const { marks, profiles } = await planned.judgement();
  // Words read better in What survives than the numbers of their twin.
  const wordsFirst = columns.toSorted(
    (a, b) => Number(Boolean(profiles[a].range)) - Number(Boolean(profiles[b].range)),
  );
  const first = (kind: string): number | undefined =>
    (kind === "age" ? columns : wordsFirst).find((column) => marks[column]?.kind === kind);
  const age = first("age") ?? columns.find((column) => is(marks[column], "aging"));
  return [age ?? [], first("gender") ?? []].flat().sort((a, b) => a - b);
}

const isUsers = (draft: Draft, column: number): boolean =>
  column === draft.choice.splitBy || (draft.choice.treatments.has(column) && !draft.reasons.has(column));

/** Unless that would leave no column. */
function dropRemnants(
  planned: PlannedTable,
  draft: Draft,
  remnants: [column: number, lost: number][],
): boolean {
  if (remnants.length === 0 || remnants.length === planned.plan.columns.length) return false;
  for (const [column, lost] of remnants) {
    draft.drop(column, { code: "remnant", size: planned.choice.groupSize ?? USUAL_GROUP, lost });
    draft.choice = treat(draft.choice, [column], undefined);
  }
  return true;
}

/** Gives each column that the user has not treated its best step. */
async function coarsenBest(planned: PlannedTable, draft: Draft, k: number, worth: number): Promise<void> {
  const columns = await groupedIn(planned);
  const counted = columns.length > 0 && (await groupsOf(planned, columns, await sensitiveIn(planned)));
  if (!counted) return;
  const ladders: Step[][] = [];
  for (const [at, column] of columns.entries()) {
    const cuts = draft.cuts.get(column);
    const treatment = planned.choice.treatments.get(column);
    ladders.push(
      (treatment && !cuts) || column === planned.choice.splitBy
        ? [{ treatment, apply: (value) => value }]
        : await ladderFor(planned, column, cuts ?? [], [counted.combinations, at]),
    );
  }
  // No blank can take a person out of their file.
  const byFile = columns.indexOf(planned.choice.splitBy ?? -1);
  const needs = [...new Set([...neededAmong(planned, columns), ...(byFile < 0 ? [] : [byFile])])];
  const changes = ladders.map((ladder) => ladder.map(({ apply }) => apply));
  const fates = bestSteps(
    counted.combinations,
    changes,
    { k, needs, worth },
    (at) => !isUsers(draft, columns[at]),
  );
  const { marks } = await planned.judgement();
  const remnants: [number, number][] = [];
  for (const [at, fate] of fates.entries()) {
    const column = columns[at];
    const treatment = "step" in fate && fate.step > 0 && ladders[at][fate.step].treatment;
    if ("lost" in fate) remnants.push([column, fate.lost]);
    else if (treatment) draft.treat(column, treatment, { code: "exact", label: marks[column]?.label });
  }
  dropRemnants(planned, draft, remnants);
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
  const { groupSize, needs } = start.choice;
  const k = groupSize ?? USUAL_GROUP;
  draft.choice = {
    ...draft.choice,
    groupSize: k,
    needs: needs.length > 0 ? needs : await usualNeeds(start, columns),
  };
  // Groups and coarsening mean nothing to the other tables, so the job's links and known values stand.
  const planned = (choice: Choice = draft.choice) =>
    new PlannedTable(start.job, start.index, start.study, choice, start.cleaning);
  await coarsenBest(planned(), draft, k, needs.length > 0 ? WORTH.starred : WORTH.usual);
  // The search only estimates.
  for (let goesOn = true; goesOn; ) {
    const remnants = (await remnantsIn(planned())).filter(([column]) => !isUsers(draft, column));
    goesOn = dropRemnants(planned(), draft, remnants);
  }
  await noteBlanks(planned(), draft);
}

/** In place of any earlier note, since a column that goes leaves less to blank in the others. */
export async function noteBlanks(planned: PlannedTable, draft: Draft): Promise<void> {
  const found = await blankingOf(planned);
  const blanked = (found?.columns ?? []).flatMap((column, at) => {
    const share = (found?.blanking.cells[at] ?? 0) / (found?.counted.rows ?? 1);
    return share > 0 ? { name: planned.titleOf(column), share } : [];
  });
  draft.notes = draft.notes.filter(({ code }) => code !== "blanked");
  if (blanked.length > 0)
    draft.notes.push({ code: "blanked", size: planned.choice.groupSize ?? USUAL_GROUP, blanked });
}

/** A list of people is in some order that an acquaintance may know: of names, of pay, or of joining. */
export async function settleOrder(planned: PlannedTable, draft: Draft): Promise<void> {
  const { rows, keepOrder } = draft.choice;
  if (keepOrder || rows.shuffle) return;
  const { rowIsPerson, aboutPeople, marks, sensitive } = await planned.judgement();
  const isForAnyone = audienceOf(draft.choice) === "anyone";
  // For others the file's own order may stay, but a sort must not hand back what is taken out.
  const withheld = isForAnyone
    ? await withheldOrder(planned, await groupedIn(planned))
    : withheldSort(planned, []).filter((column) => marks[column] || sensitive[column]);
  if (!(isForAnyone && rowIsPerson && aboutPeople) && withheld.length === 0) return;
  draft.choice = { ...draft.choice, rows: { ...rows, shuffle: true } };
  draft.notes.push({ code: "shuffled", names: withheld.map((column) => planned.titleOf(column)) });
}
