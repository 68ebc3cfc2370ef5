import { type Choice, columnOrder, isKept, type Treatment } from "./choice.ts";
import { fileWidth, type Made, namesWith } from "./made.ts";
import { positionsByName } from "./names.ts";
import type { RowChoice } from "./rows.ts";

export interface PlanColumn {
  /** A position in the file, or in the plan's `made`. */
  source: number;
  /** The name in the output. */
  name: string;
  treatment?: Treatment;
}

/** The output's rows, and its columns in order. The counts, the preview, the verdict, the export and the receipt all read this. */
export interface Plan {
  /** How many columns the input has. */
  width: number;
  made?: Made;
  columns: PlanColumn[];
  rows: RowChoice;
}

export function resolvePlan(given: readonly string[], choice: Choice): Plan {
  const { made, rows } = choice;
  const names = made.size > 0 ? namesWith(given, made) : given;
  const columns: PlanColumn[] = [];
  for (const source of columnOrder(choice, names.length)) {
    if (!isKept(choice, source)) continue;
    const column: PlanColumn = { source, name: choice.renames.get(source) ?? names[source] };
    const treatment = choice.treatments.get(source);
    if (treatment) column.treatment = treatment;
    columns.push(column);
  }
  return { width: fileWidth(names, made), columns, rows, ...(made.size > 0 && { made }) };
}

/** The source positions of the columns that are exported as they are. */
export function untouchedColumns({ columns }: Plan): Set<number> {
  return new Set(columns.filter(({ treatment }) => !treatment).map(({ source }) => source));
}

/** The names that a rename has given to more than one column of the output. */
export function sharedNames(names: readonly string[], { columns }: Plan): string[] {
  const renamed = columns.filter(({ source, name }) => name !== names[source]).map(({ name }) => name);
  if (renamed.length === 0) return [];
  const positions = positionsByName(columns.map(({ name }) => name));
  return [...new Set(renamed)].filter((name) => (positions.get(name)?.length ?? 0) > 1);
}
