import * as arrow from "@uwdata/flechette";
import type { KeyValue } from "hyparquet";
import { staysMap } from "./fields.ts";
import type { OutputField, Written } from "./output-fields.ts";
import type { Annotated } from "./value-types.ts";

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
export function arrowSchema(fields: OutputField[], written: Written, metadata: KeyValue[]): string {
  let dictionaries = 0;

  function typeOf(field: OutputField, children: arrow.Field[], isChanged: boolean): arrow.DataType {
    const was = field.arrow?.type;
    if (staysMap(field))
      return arrow.map(...((children[0].type as arrow.StructType).children as [arrow.Field, arrow.Field]));
    // A list stays large, or of a fixed size.
    if (field.item)
      return was && was.typeId !== arrow.Type.Map && !isChanged
        ? ({ ...was, children } as arrow.DataType)
        : arrow.list(children[0]);
    if (field.fields) return arrow.struct(children);
    if (was?.typeId !== arrow.Type.Dictionary) return was ?? arrowType(field.type?.element ?? {});
    // Changed values may be more than its own numbers can count.
    const indices = isChanged ? arrow.int32() : was.indices;
    return { ...was, indices, id: dictionaries++, ordered: was.ordered && written.isOrdered(field) };
  }

  const changes = (field: OutputField): boolean =>
    field.column === undefined ? (field.fields ?? []).some(changes) : written.isChanged(field.column);

  function fieldOf(field: OutputField, isInChanged = false): arrow.Field {
    const isChanged = isInChanged || (field.column !== undefined && changes(field));
    const inner = field.item ? [{ ...field.item, name: "element" }] : (field.fields ?? []);
    const type = typeOf(
      field,
      inner.map((each) => fieldOf(each, isChanged)),
      isChanged,
    );
    const namesIn = (of?: arrow.DataType): string =>
      of?.typeId === arrow.Type.Struct ? JSON.stringify(of.children.map(({ name }) => name)) : "";
    const isSame = !isChanged && !changes(field) && namesIn(type) === namesIn(field.arrow?.type);
    // Other metadata is left out, since Polars lists a column's categories there.
    const extension = [...(field.arrow?.metadata ?? [])].filter(
      ([key]) => isSame && key.startsWith("ARROW:extension:"),
    );
    return arrow.field(field.name, type, field.optional, new Map(extension));
  }

  const schema = {
    fields: fields.map((field) => fieldOf(field)),
    metadata: new Map(metadata.map(({ key, value = "" }) => [key, value])),
  };
  const bytes = arrow.tableToIPC(new arrow.Table(schema, []), { format: "stream" }) as Uint8Array;
  // A stream ends in a mark of eight bytes, which is no part of its schema.
  return btoa(Array.from(bytes.subarray(0, -8), (byte) => String.fromCharCode(byte)).join(""));
}
