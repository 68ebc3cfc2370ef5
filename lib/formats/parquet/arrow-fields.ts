/** Reads the schema that Arrow keeps in a file's metadata. */
import { type Field as ArrowField, Type, tableFromIPC } from "@uwdata/flechette";
import { asPeriods, inZone } from "./arrow-types.ts";
import { type Field, insideOf } from "./fields.ts";

const childrenOf = ({ type }: ArrowField): ArrowField[] =>
  "children" in type ? (type.children as ArrowField[]) : [];

const fit = (fields: Field[], others: ArrowField[]): boolean =>
  fields.length === others.length &&
  fields.every((field, at) => field.unknown || fit(insideOf(field), childrenOf(others[at])));

function attach(field: Field, arrow: ArrowField): void {
  if (field.unknown) return;
  const own = arrow.type.typeId === Type.Dictionary ? arrow.type.dictionary : arrow.type;
  field.arrow = arrow;
  field.isCategory = own !== arrow.type;
  if (field.type && own.typeId === Type.Timestamp && own.timezone)
    field.type = inZone(field.type, own.timezone);
  if (field.type && arrow.metadata?.get("ARROW:extension:name") === "pandas.period") {
    const [, frequency = ""] =
      /"freq": ?"([\w-]*)"/.exec(arrow.metadata.get("ARROW:extension:metadata") ?? "") ?? [];
    field.type = asPeriods(field.type, frequency);
    if (!field.type) field.unknown = `period[${frequency}]`;
  }
  for (const [at, inner] of insideOf(field).entries()) attach(inner, childrenOf(arrow)[at]);
}

/** Gives each field its Arrow type, if the schema can be read and fits them all. */
export function attachArrow(fields: Field[], base64: string): void {
  let others: ArrowField[];
  try {
    others = tableFromIPC(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))).schema.fields;
  } catch {
    return;
  }
  if (fit(fields, others)) for (const [at, field] of fields.entries()) attach(field, others[at]);
}
