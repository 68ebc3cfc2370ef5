import * as arrow from "@uwdata/flechette";
import type { KeyValue } from "hyparquet";
import { oncePer } from "../../base/once.ts";
import { staysMap } from "./fields.ts";
import { ARROW, metadataAt, type ParquetFile } from "./file.ts";
import type { OutputField, Written } from "./output-fields.ts";
import type { Annotated } from "./value-types.ts";

const valuesIn = (field: arrow.Field): arrow.Field[] =>
  "children" in field.type ? (field.type.children as arrow.Field[]).flatMap(valuesIn) : [field];

/** Arrow's field for each chunk, if the file has a schema that fits it. */
const arrowFieldsOf = oncePer((file: ParquetFile): arrow.Field[] | undefined => {
  try {
    const bytes = Uint8Array.from(atob(metadataAt(file, ARROW) ?? ""), (byte) => byte.charCodeAt(0));
    const fields = arrow.tableFromIPC(bytes).schema.fields.flatMap(valuesIn);
    return fields.length === file.footer.schema.filter(({ type }) => type).length ? fields : undefined;
  } catch {
    return undefined;
  }
});

export const isCategory = (file: ParquetFile, chunk: number): boolean =>
  arrowFieldsOf(file)?.[chunk].type.typeId === arrow.Type.Dictionary;

/** For the types that `TypeGuess` gives. */
function arrowType({ type, logical_type: logical }: Annotated): arrow.DataType {
  if (logical?.type === "DECIMAL") return arrow.decimal(logical.precision, logical.scale);
  if (logical?.type === "DATE") return arrow.dateDay();
  if (logical?.type === "TIMESTAMP")
    return arrow.timestamp(
      logical.unit === "NANOS" ? arrow.TimeUnit.NANOSECOND : arrow.TimeUnit.MICROSECOND,
      logical.isAdjustedToUTC ? "UTC" : null,
    );
  if (type === "BOOLEAN") return arrow.bool();
  return type === "INT64" ? arrow.int64() : type === "DOUBLE" ? arrow.float64() : arrow.utf8();
}

/** In Base64. */
export function arrowSchema(
  file: ParquetFile,
  fields: OutputField[],
  written: Written,
  metadata: KeyValue[],
): string | undefined {
  const before = arrowFieldsOf(file) ?? [];
  if (before.length === 0) return undefined;
  let dictionaries = 0;

  function fieldOf(field: OutputField, isInChanged = false): arrow.Field {
    const { name, optional, item, fields: inner, type, chunk, column } = field;
    const isChanged = isInChanged || (column !== undefined && written.isChanged(column));
    const all = (each: OutputField[] = []): arrow.Field[] => each.map((one) => fieldOf(one, isChanged));
    const as = (own: arrow.DataType, extension?: Map<string, string>): arrow.Field =>
      arrow.field(name, own, optional, extension);
    if (staysMap(field)) return as(arrow.map(...(all(item?.fields) as [arrow.Field, arrow.Field])));
    if (item) return as(arrow.list(fieldOf({ ...item, name: "element" }, isChanged)));
    if (inner) return as(arrow.struct(all(inner)));
    if (chunk === undefined) return as(arrowType(type?.element ?? {}));
    const was = before[chunk];
    // Other metadata is left out, since Polars lists a column's categories there.
    const extension = [...(was.metadata ?? [])].filter(
      ([key]) => !isChanged && key.startsWith("ARROW:extension:"),
    );
    if (was.type.typeId !== arrow.Type.Dictionary) return as(was.type, new Map(extension));
    // Changed values may be more than its numbers can count.
    if (isChanged) return as(was.type.dictionary);
    return as({
      ...was.type,
      id: dictionaries++,
      ordered: was.type.ordered && written.isCopied?.(chunk) === true,
    });
  }

  const schema = {
    fields: fields.map((field) => fieldOf(field)),
    metadata: new Map(metadata.map(({ key, value = "" }) => [key, value])),
  };
  const bytes = arrow.tableToIPC(new arrow.Table(schema, []), { format: "stream" }) as Uint8Array;
  // A stream ends in a mark of eight bytes, which is no part of its schema.
  return btoa(Array.from(bytes.subarray(0, -8), (byte) => String.fromCharCode(byte)).join(""));
}
