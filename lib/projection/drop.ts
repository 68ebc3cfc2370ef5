import * as v from "valibot";
import { type DropExtras, dropExtras } from "./extras.ts";
import { resolveStep } from "./step.ts";
import { exactly, namesSchema, projectTable, type Table, tableSchema, validate } from "./table.ts";

/** Metadata by column name. */
export type Pdv<Metadata = unknown> = Record<string, Metadata>;

export interface DropInput<Metadata = unknown> {
  table: Table;
  columns?: string | readonly string[];
  pdv?: Pdv<Metadata>;
}

export interface DropOutput<Metadata = unknown> {
  data: Table;
  pdv: Pdv<Metadata>;
  extras: DropExtras;
}

export const dropNamesSchema = v.union([v.string(), namesSchema], "must be a name or an array of names");

// Unknown properties are refused because a slip such as `column` would otherwise drop nothing.
const inputSchema = exactly({
  table: tableSchema,
  columns: v.nullish(dropNamesSchema, []),
  pdv: v.optional(
    v.custom((pdv) => typeof pdv === "object" && pdv !== null && !Array.isArray(pdv), "must be an object"),
  ),
});

/** Removes the named columns and their metadata. Names that the table lacks are ignored. */
export function drop<Metadata = unknown>(input: DropInput<Metadata>): DropOutput<Metadata> {
  const { table, columns } = validate(inputSchema, input, "input to drop");
  const kept = resolveStep(table.headers, { drop: columns });
  const extras = dropExtras(table.headers, kept);
  const dropped = new Set(extras.columns_dropped);
  return {
    data:
      dropped.size > 0 ? projectTable(table, kept) : { ...table, rows: table.rows.map((row) => [...row]) },
    pdv: Object.fromEntries(Object.entries(input.pdv ?? {}).filter(([name]) => !dropped.has(name))),
    extras,
  };
}
