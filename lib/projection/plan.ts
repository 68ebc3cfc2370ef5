import { type Choice, columnOrder, isKept, type Treatment } from "./choice.ts";

export interface PlanColumn {
  source: number;
  /** The name in the output. */
  name: string;
  treatment?: Treatment;
}

/** The output's columns in order. The counts, the preview, the export and the receipt all read this. */
export interface Plan {
  /** How many columns the input has. */
  width: number;
  columns: PlanColumn[];
}

export function resolvePlan(names: readonly string[], choice: Choice): Plan {
  const columns: PlanColumn[] = [];
  for (const source of columnOrder(choice, names.length)) {
    if (!isKept(choice, source)) continue;
    const column: PlanColumn = { source, name: choice.renames.get(source) ?? names[source] };
    const treatment = choice.treatments.get(source);
    if (treatment) column.treatment = treatment;
    columns.push(column);
  }
  return { width: names.length, columns };
}

/** The source positions of the columns that are exported as they are. */
export function untouchedColumns({ columns }: Plan): Set<number> {
  return new Set(columns.filter(({ treatment }) => !treatment).map(({ source }) => source));
}
