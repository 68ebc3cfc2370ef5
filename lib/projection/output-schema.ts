import * as v from "valibot";
import { dropNamesSchema } from "./drop.ts";
import { resolveStep, type Step } from "./step.ts";
import { exactly, namesSchema, validate } from "./table.ts";

export interface ColumnDef<Type = string> {
  name: string;
  type: Type;
}

const columnsSchema = v.array(
  v.object({ name: v.string("must be a string") }, "must be { name, type }"),
  "must be an array of { name, type }",
);
const stepSchema = v.union(
  [exactly({ select: namesSchema }), exactly({ drop: dropNamesSchema })],
  "must be { select: names } or { drop: names }",
);

/** The columns that a step will output, in its order, without reading a row. */
export function outputSchema<Type>(columns: readonly ColumnDef<Type>[], step: Step): ColumnDef<Type>[] {
  const names = validate(columnsSchema, columns, "columns").map(({ name }) => name);
  return resolveStep(names, validate(stepSchema, step, "step")).map((position) => ({ ...columns[position] }));
}
