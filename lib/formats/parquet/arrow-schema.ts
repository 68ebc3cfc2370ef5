import * as arrow from "@uwdata/flechette";
import { oncePer } from "../../base/once.ts";
import { type Field, staysMap } from "./fields.ts";
import { ARROW, metadataAt, type ParquetFile } from "./file.ts";
import type { OutputField, Written } from "./output-fields.ts";
import type { Annotated } from "./value-types.ts";

const valuesIn = ({ type }: arrow.Field): arrow.DataType[] =>
  "children" in type ? (type.children as arrow.Field[]).flatMap(valuesIn) : [type];

/** The Arrow type of each chunk, if the file has a schema that fits it. */
export const arrowTypesOf = oncePer((file: ParquetFile): arrow.DataType[] | undefined => {
  try {
    const bytes = Uint8Array.from(atob(metadataAt(file, ARROW) ?? ""), (byte) => byte.charCodeAt(0));
    const types = arrow.tableFromIPC(bytes).schema.fields.flatMap(valuesIn);
    return types.length === file.footer.schema.filter(({ type }) => type).length ? types : undefined;
  } catch {
    return undefined;
  }
});

/** For the types that `TypeGuess` gives. */
function arrowType({ type, logical_type: logical }: Annotated): arrow.DataType {
  if (logical?.type === "DECIMAL") return arrow.decimal(logical.precision, logical.scale);
  if (logical?.type === "DATE") return arrow.dateDay();
  if (logical?.type === "TIMESTAMP")
    return arrow.timestamp(
      logical.unit === "NANOS" ? arrow.TimeUnit.NANOSECOND : arrow.TimeUnit.MICROSECOND,
      logical.isAdjustedToUTC ? "UTC" : null,
    );
  return type === "BOOLEAN"
    ? arrow.bool()
    : type === "INT64"
      ? arrow.int64()
      : type === "DOUBLE"
        ? arrow.float64()
        : arrow.utf8();
}

/** In Base64. No field has metadata of its own, in which Polars would list a column's categories. */
export function arrowSchema(file: ParquetFile, fields: OutputField[], written: Written): string | undefined {
  const types = arrowTypesOf(file);
  if (!types) return undefined;
  let dictionaries = 0;

  const fieldOf = (field: OutputField, isChanged: boolean, name = field.name): arrow.Field =>
    arrow.field(
      name,
      typeOf(field, isChanged || (field.column !== undefined && written.isChanged(field.column))),
      field.optional,
    );

  function typeOf(field: Field, isChanged: boolean): arrow.DataType {
    const { item, fields: inner, type, chunk } = field;
    if (item)
      return staysMap(field)
        ? arrow.map(
            ...((item.fields ?? []).map((each) => fieldOf(each, isChanged)) as [arrow.Field, arrow.Field]),
          )
        : arrow.list(fieldOf(item, isChanged, "element"));
    if (inner) return arrow.struct(inner.map((each) => fieldOf(each, isChanged)));
    if (chunk === undefined) return arrowType(type?.element ?? {});
    const was = (types as arrow.DataType[])[chunk];
    if (was.typeId !== arrow.Type.Dictionary) return was;
    // Changed values may be more than its numbers can count.
    if (isChanged) return was.dictionary;
    return { ...was, id: dictionaries++, ordered: was.ordered && written.isCopied?.(chunk) === true };
  }

  const table = new arrow.Table({ fields: fields.map((field) => fieldOf(field, false)) }, []);
  const bytes = arrow.tableToIPC(table, { format: "stream" }) as Uint8Array;
  // A stream ends in a mark of eight bytes, which is no part of its schema.
  return btoa(Array.from(bytes.subarray(0, -8), (byte) => String.fromCharCode(byte)).join(""));
}

export function isCategory(file: ParquetFile, chunk: number): boolean {
  return arrowTypesOf(file)?.[chunk].typeId === arrow.Type.Dictionary;
}
