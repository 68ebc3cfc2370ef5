/** DuckDB writes the Parquet files that the tests read, and reads those that Colander writes. */
import { DuckDBInstance } from "@duckdb/node-api";
import { once } from "../../base/once.ts";

const connection = once(async () => (await DuckDBInstance.create(":memory:", { threads: "1" })).connect());

export async function sql(query: string) {
  return (await (await connection()).runAndReadAll(query)).getRowsJson();
}

export const saveParquet = (path: string, query: string, options = "") =>
  sql(`copy (${query}) to '${path}' (format parquet${options && `, ${options}`})`);

/** Each column's type by its name. */
export const typesOf = async (query: string) =>
  Object.fromEntries((await sql(`describe ${query}`)).map(([name, type]) => [name, type]));

/** Every value as DuckDB writes it, so that nothing is rounded on the way. */
export const valuesOf = (query: string) => sql(`select columns(*)::varchar from (${query})`);
