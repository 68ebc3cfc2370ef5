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
  /** The new names of the columns that still have their types, by their old names. */
  const names = new Map<string, string>();
  for (const { name, column, type } of fields) {
    const was = column === undefined ? undefined : file.columns[written.sources[column]];
    if (was?.path.length === 1 && (type ? type === was.field.type : !written.isChanged(column as number)))
      names.set(was.field.name, name);
  }
  const range = file.columns.find(({ field }) => field.range)?.field.name;
  const own = Object.entries({
    pandas: rewritten(metadataAt(file, "pandas"), (given: Pandas) =>
      pandasFor(given, names, fields.length, range),
    ),
    geo: rewritten(metadataAt(file, "geo"), (given: Geo) => geoFor(given, names)),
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
  column_indexes?: Record<string, string>[];
  pandas_version: string;
}

/** Without it, pandas reads whole numbers beside nulls as floats. Only a column's type is taken over, and whether it is the index. */
function pandasFor(given: Pandas, names: Map<string, string>, width: number, range?: string): unknown {
  const { columns, index_columns, column_indexes = [], pandas_version } = given;
  const typeOf = ({ name, field_name, pandas_type, numpy_type, metadata }: Pandas["columns"][0]) => ({
    name,
    field_name,
    pandas_type,
    numpy_type,
    metadata: metadata ?? null,
  });
  const noted = range ? [{ name: range, field_name: range, pandas_type: "int64", numpy_type: "int64" }] : [];
  const kept = [...columns, ...noted].flatMap((column) => {
    const name = names.get(column.field_name);
    if (name === undefined || column.pandas_type === "categorical") return [];
    return typeOf(name === column.field_name ? column : { ...column, name, field_name: name });
  });
  const index = [...index_columns, range].map((name) => names.get(name as string));
  // Labels that were numbers or pairs are read as such only if every column still has its own.
  const hasOwnLabels = names.size === width && [...names].every(([was, is]) => was === is);
  return {
    index_columns: index.filter((name) => kept.some(({ field_name }) => field_name === name)),
    column_indexes:
      hasOwnLabels && column_indexes.every(({ pandas_type }) => pandas_type !== "categorical")
        ? column_indexes.map(typeOf)
        : [],
    columns: kept,
    pandas_version,
  };
}

interface Geo {
  version: string;
  primary_column: string;
  columns: Record<string, Record<string, unknown>>;
}

/** Without its bounding boxes, whose corners may be the places of rows that were left out. */
function geoFor({ version, primary_column, columns }: Geo, names: Map<string, string>): unknown {
  const kept = Object.entries(columns)
    .filter(([name]) => names.has(name))
    .map(
      ([name, { encoding, crs, edges, orientation, epoch }]) =>
        [names.get(name), { encoding, geometry_types: [], crs, edges, orientation, epoch }] as const,
    );
  if (kept.length === 0) return undefined;
  return {
    version,
    primary_column: names.get(primary_column) ?? kept[0][0],
    columns: Object.fromEntries(kept),
  };
}
