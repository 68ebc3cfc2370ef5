import { defined } from "../../base/defined.ts";
import { codeOf, stepNamed } from "../../cleaning/registry.ts";
import { is } from "../../privacy/kinds.ts";
import { isKept } from "../../projection/choice.ts";
import type { CleaningStep } from "../../projection/made.ts";
import { joinRecipes, type Recipe, readingOf, recipeParts } from "../../projection/recipe/recipe.ts";
import { fingerprints } from "../../treatments/code-list-prints.ts";
import type { Key } from "../../treatments/key.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { PlannedTable } from "./planned-table.ts";
import type { Hide } from "./removed-in-names.ts";

/** A recipe without the removed values in the names of its tables. A sheet that was named so is found by its columns. */
export function withoutRemovedNames(recipe: Recipe, hide: Hide): Recipe {
  const ifClean = (name?: string): string | undefined => (name && hide(name) === name ? name : undefined);
  const parts = recipeParts(recipe).map(({ reading = {}, tables, ...part }) => {
    const rest = readingOf({ ...reading, sheet: ifClean(reading.sheet), entry: ifClean(reading.entry) });
    return defined({
      ...part,
      reading: Object.keys(rest).length > 0 ? rest : undefined,
      tables: tables?.map(hide),
    });
  });
  return joinRecipes(recipe.name, parts);
}

/** A recipe that remembers the code list which its codes and shifts came from, if `key` is one. */
export function withCodeList(recipe: Recipe, key?: Key): Recipe {
  return key?.codes ? withFingerprints(recipe, fingerprints(key.codes)) : recipe;
}

export function withFingerprints(recipe: Recipe, codeList: string[]): Recipe {
  const usesKey = ({ columns }: Recipe): boolean =>
    columns.some(
      ({ keep, treatment }) => keep && treatment && entryFor(treatment).usesKey?.(treatment.setting),
    );
  return joinRecipes(
    recipe.name,
    recipeParts(recipe).map((part) => (usesKey(part) ? { ...part, codeList } : part)),
  );
}

/** Whether a column's values identify nobody and go out as they are, so that a recipe may hold them. */
async function isOpen(planned: PlannedTable, column: number): Promise<boolean> {
  const { choice } = planned;
  const { marks, text } = await planned.judgement();
  const mark = marks[column];
  const isChanged =
    choice.treatments.has(column) ||
    choice.edits.some((edit) => edit.column === column) ||
    choice.cleaned.get(column)?.some(({ name }) => name === "replace-part") ||
    (mark && choice.groupSize !== null);
  const identifies = is(mark, "identifying") || is(mark, "personal") || text.includes(column);
  return isKept(choice, column) && !isChanged && !identifies;
}

const stepsKey = (steps: readonly CleaningStep[] = []): string =>
  JSON.stringify(steps.map(({ name, settings }) => [name, settings]));

/** @param teachers The tables that clean the column by these same steps. */
async function taught(
  steps: readonly CleaningStep[],
  column: number,
  teachers: readonly PlannedTable[],
): Promise<CleaningStep[]> {
  const lessons = steps.map(() => new Set<string>());
  for (const planned of teachers) {
    // The steps that make a column come before these.
    const learnt = planned.cleaning?.steps.get(column)?.slice(-steps.length) ?? [];
    for (const [at, step] of learnt.entries()) {
      const { remembersValues } = stepNamed(step.name);
      if (remembersValues && !(await isOpen(planned, column))) continue;
      const found = codeOf(step.name).remember?.(step.learnt) ?? [];
      for (const lesson of found.length > 0 ? found : (step.remembered ?? [])) lessons[at].add(lesson);
    }
  }
  return steps.map(({ name, settings }, at) =>
    defined({ name, settings, remembered: lessons[at].size > 0 ? [...lessons[at]] : undefined }),
  );
}

/** A recipe whose steps remember what they learnt of its tables, so that next month's file comes out alike. */
export async function withLessons(recipe: Recipe, tables: readonly PlannedTable[]): Promise<Recipe> {
  const parts: Recipe[] = [];
  for (const part of recipeParts(recipe)) {
    const own = tables.filter(({ table: { info } }) =>
      part.columns.every(({ name }, column) => name === info.names[column]),
    );
    const columns = [...part.columns];
    for (const [at, column] of part.columns.entries()) {
      if (!column.clean) continue;
      const teachers = own.filter(
        ({ choice }) => stepsKey(choice.cleaned.get(at)) === stepsKey(column.clean),
      );
      columns[at] = { ...column, clean: await taught(column.clean, at, teachers) };
    }
    parts.push({ ...part, columns });
  }
  return joinRecipes(recipe.name, parts);
}
