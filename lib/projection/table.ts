import * as v from "valibot";
import { ColanderError } from "../base/errors.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Table {
  name?: string;
  description?: string;
  headers: string[];
  rows: Json[][];
}

export const text = v.string("must be a string");
export const flag = v.boolean("must be true or false");

export function wholeFrom(least: number) {
  const message = `must be a whole number from ${least}`;
  return v.pipe(v.number(message), v.safeInteger(message), v.minValue(least, message));
}

export const namesSchema = v.array(text, "must be an array of names");

/** An object with these properties and no others. */
export function exactly<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "never") return "is not a known property";
    return issue.expected === "Object" ? "must be an object" : "is missing";
  });
}

export const tableSchema = exactly({
  name: v.optional(text),
  description: v.optional(text),
  headers: namesSchema,
  rows: v.array(v.custom<Json[]>(Array.isArray, "must be an array of cells"), "must be an array of rows"),
});

/** Checks a value against a schema. The error gives the path and never the value, which may be personal. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  subject: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new ColanderError(
    "invalid-input",
    `Invalid ${subject}: ${v.getDotPath(issue) ?? "it"} ${issue.message}.`,
  );
}

export function parseTable(value: unknown): Table {
  return validate(tableSchema, value, "table");
}

/** A new table of the columns at `positions`. A cell that a short row lacks is `null`. */
export function projectTable(table: Table, positions: readonly number[]): Table {
  return {
    ...table,
    headers: positions.map((position) => table.headers[position]),
    rows: table.rows.map((row) => positions.map((position) => row[position] ?? null)),
  };
}
