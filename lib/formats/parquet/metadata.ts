/**
 * Arrow, pandas and GeoParquet keep in a file's metadata what Parquet has no type for, such as a time zone or a category. They list
 * every column there, so all are written anew, from the columns that go out.
 */
import type { KeyValue } from "hyparquet";
import { ARROW, metadataAt, type ParquetFile } from "./file.ts";
import type { OutputField, Written } from "./output-fields.ts";

export async function metadataFor(
  file: ParquetFile,
  fields: OutputField[],
  written: Written,
): Promise<KeyValue[]> {
  const isSame = ({ name, column }: OutputField): boolean =>
    column !== undefined &&
    !written.isChanged(column) &&
    file.columns[written.sources[column]]?.field.name === name;
  const same = new Set(fields.filter(isSame).map(({ name }) => name));
  const range = fields.find((field) => field.range && isSame(field))?.name;
  const own = Object.entries({
    pandas: rewritten(metadataAt(file, "pandas"), (given: Pandas) => pandasFor(given, same, range)),
    geo: rewritten(metadataAt(file, "geo"), (given: Geo) => geoFor(given, same)),
  }).flatMap(([key, value]) => (value ? { key, value } : []));
  // Arrow reads the others only from its own schema, where there is one.
  const value =
    file.columns.some(({ field }) => field.arrow) &&
    (await import("./arrow-schema.ts")).arrowSchema(fields, written, own);
  return value ? [...own, { key: ARROW, value }] : own;
}

/** What is missing, or not in its usual form, is left out. */
function rewritten<Given>(json: string | undefined, change: (given: Given) => unknown): string | undefined {
  try {
    return JSON.stringify(change(JSON.parse(json ?? "")));
  } catch {
    return undefined;
  }
}

interface Pandas {
  columns: Record<string, string>[];
  index_columns: unknown[];
  pandas_version: string;
}

/** Without it, pandas reads whole numbers beside nulls as floats. Only a column's type is taken over, and whether it is the index. */
function pandasFor(
  { columns, index_columns, pandas_version }: Pandas,
  same: Set<string>,
  range?: string,
): unknown {
  const noted = range ? [{ name: range, field_name: range, pandas_type: "int64", numpy_type: "int64" }] : [];
  const kept = [...columns, ...(noted as Pandas["columns"])]
    .filter(({ field_name, pandas_type }) => same.has(field_name) && pandas_type !== "categorical")
    .map(({ name, field_name, pandas_type, numpy_type, metadata }) => ({
      name,
      field_name,
      pandas_type,
      numpy_type,
      metadata: metadata ?? null,
    }));
  const index = [...index_columns, range].filter((name) =>
    kept.some(({ field_name }) => field_name === name),
  );
  return { index_columns: index, column_indexes: [], columns: kept, pandas_version };
}

interface Geo {
  version: string;
  primary_column: string;
  columns: Record<string, Record<string, unknown>>;
}

/** Without its bounding boxes, whose corners may be the places of rows that were left out. */
function geoFor({ version, primary_column, columns }: Geo, same: Set<string>): unknown {
  const kept = Object.entries(columns)
    .filter(([name]) => same.has(name))
    .map(
      ([name, { encoding, crs, edges, orientation, epoch }]) =>
        [name, { encoding, geometry_types: [], crs, edges, orientation, epoch }] as const,
    );
  if (kept.length === 0) return undefined;
  return {
    version,
    primary_column: same.has(primary_column) ? primary_column : kept[0][0],
    columns: Object.fromEntries(kept),
  };
}
