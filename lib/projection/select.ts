import { resolveStep } from "./step.ts";
import { exactly, namesSchema, projectTable, type Table, tableSchema, validate } from "./table.ts";

export interface SelectInput {
  table: Table;
  columns: readonly string[];
}

export interface SelectOutput {
  result_table: Table;
}

const inputSchema = exactly({ table: tableSchema, columns: namesSchema });

/** Keeps the named columns, in the order asked for. Throws `UnknownColumnsError` for names that the table lacks. */
export function select(input: SelectInput): SelectOutput {
  const { table, columns } = validate(inputSchema, input, "input to select");
  return { result_table: projectTable(table, resolveStep(table.headers, { select: columns })) };
}
