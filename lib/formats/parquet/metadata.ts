/**
 * Arrow and pandas keep in a file's metadata what Parquet has no type for, such as a time zone or a category. They list
 * every column there, so both are written anew, from the columns that go out.
 */
import type { KeyValue } from "hyparquet";
import type { Field } from "./fields.ts";
import { ARROW, metadataAt, type ParquetFile } from "./file.ts";
import type { OutputField, Written } from "./output-fields.ts";

export async function metadataFor(
  file: ParquetFile,
  fields: OutputField[],
  written: Written,
): Promise<KeyValue[]> {
  if (!metadataAt(file, ARROW)) return [];
  const arrow = (await import("./arrow-schema.ts")).arrowSchema(file, fields, written);
  if (!arrow) return [];
  const isSame = ({ name, column }: OutputField): boolean =>
    column !== undefined &&
    !written.isChanged(column) &&
    file.columns[written.sources[column]]?.field.name === name;
  const pandas = pandasFor(metadataAt(file, "pandas"), fields.filter(isSame));
  return [{ key: ARROW, value: arrow }, ...(pandas ? [{ key: "pandas", value: pandas }] : [])];
}

/** Without it, pandas reads whole numbers beside nulls as floats. Only a column's type is taken over, and whether it is the index. */
function pandasFor(json: string | undefined, same: Field[]): string | undefined {
  try {
    const { columns, index_columns, pandas_version } = JSON.parse(json ?? "");
    const names = new Set(same.map(({ name }) => name));
    const kept = (columns as Record<string, string>[])
      .filter(({ field_name, pandas_type }) => names.has(field_name) && pandas_type !== "categorical")
      .map(({ name, field_name, pandas_type, numpy_type, metadata }) => ({
        name,
        field_name,
        pandas_type,
        numpy_type,
        metadata,
      }));
    const index = (index_columns as unknown[]).filter((name) =>
      kept.some(({ field_name }) => field_name === name),
    );
    return JSON.stringify({ index_columns: index, column_indexes: [], columns: kept, pandas_version });
  } catch {
    return undefined;
  }
}
