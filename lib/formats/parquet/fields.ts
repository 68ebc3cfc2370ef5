/** A file's schema as a tree of values, structs and lists. Lists have had several layouts, and are written in today's. */
import type { Field as ArrowField } from "@uwdata/flechette";
import type { SchemaElement, SchemaTree } from "hyparquet";
import { type ValueType, valueTypeOf } from "./value-types.ts";

export interface Field {
  name: string;
  optional: boolean;
  /** By which Iceberg and Delta tables know it. */
  id?: number;
  /** Set for a struct. */
  fields?: Field[];
  /** Set for a list. A map is a list of structs of `key` and `value`. */
  item?: Field;
  isMap?: boolean;
  /** Set for a value. */
  type?: ValueType;
  /** Which of a row group's chunks holds the value, in the file that was read. */
  chunk?: number;
  /** For pandas' index, which has no chunk of its own. */
  range?: { start: number; step: number };
  /** What it is in Arrow's schema, where the file has one. */
  arrow?: ArrowField;
  isCategory?: boolean;
  /** The name of a type that cannot be shown. */
  unknown?: string;
}

/** A value, with the highest levels by which its pages tell what is missing and what repeats. */
export interface Leaf {
  field: Field;
  type: ValueType;
  path: string[];
  definition: number;
  repetition: number;
}

export function fieldsOf(root: SchemaTree): Field[] {
  let chunks = 0;

  function field(node: SchemaTree): Field {
    const { name, repetition_type, field_id } = node.element;
    const own = { name, optional: repetition_type === "OPTIONAL", id: field_id };
    return { ...own, ...(repetition_type === "REPEATED" ? { item: repeated(node) } : content(node)) };
  }

  const repeated = (node: SchemaTree): Field => ({ name: "element", optional: false, ...content(node) });

  function content({ element, children }: SchemaTree): Partial<Field> {
    const mark = element.logical_type ? (element.logical_type.type ?? "unknown") : element.converted_type;
    if (children.length === 0) {
      if (!element.type) return { unknown: "empty struct" };
      const type = valueTypeOf(element);
      return { type, chunk: chunks++, unknown: type ? undefined : mark };
    }
    const [inner] = children;
    if (
      children.length > 1 ||
      inner.element.repetition_type !== "REPEATED" ||
      !/^(LIST|MAP)/.test(mark ?? "")
    )
      return { fields: children.map(field), unknown: mark === "MAP_KEY_VALUE" ? undefined : mark };
    const isMap = mark !== "LIST" && inner.children.length === 2;
    if (isMap) {
      const fields = inner.children.map((child, at) => ({ ...field(child), name: ["key", "value"][at] }));
      return { isMap, item: { name: "key_value", optional: false, fields } };
    }
    // The format's rules for lists from before it had a middle level.
    const isItem =
      inner.children.length !== 1 ||
      inner.children[0].element.repetition_type === "REPEATED" ||
      ["array", `${element.name}_tuple`].includes(inner.element.name);
    return { item: isItem ? repeated(inner) : field(inner.children[0]) };
  }

  return root.children.map(field);
}

export const insideOf = ({ item, fields = [] }: Field): Field[] => (item ? [item] : fields);

/** The field and all inside it. */
export const within = (field: Field): Field[] => [field, ...insideOf(field).flatMap(within)];

/** A map must have both halves, and a key in each entry. */
export const staysMap = ({ isMap, item }: Field): boolean =>
  Boolean(isMap && item?.fields?.map(({ name }) => name).join() === "key,value" && !item.fields[0].optional);

/** The schema as a footer lists it, and its values in the order of their chunks. */
export function flatten(fields: Field[]): { schema: SchemaElement[]; leaves: Leaf[] } {
  const schema: SchemaElement[] = [{ name: "schema", num_children: fields.length }];
  const leaves: Leaf[] = [];

  function add(field: Field, above: string[], defined: number, repetition: number): void {
    const { name, optional, id, type, item } = field;
    const own = { name, repetition_type: optional ? "OPTIONAL" : "REQUIRED", field_id: id } as const;
    const [path, definition] = [[...above, name], defined + Number(optional)];
    if (type) {
      schema.push({ ...own, ...type.element });
      leaves.push({ field, type, path, definition, repetition });
    } else if (item) {
      const mark = staysMap(field) ? "MAP" : "LIST";
      const middle = mark === "MAP" ? "key_value" : "list";
      const inner = mark === "MAP" ? (item.fields as Field[]) : [{ ...item, name: "element" }];
      schema.push(
        { ...own, num_children: 1, converted_type: mark, logical_type: { type: mark } },
        { name: middle, repetition_type: "REPEATED", num_children: inner.length },
      );
      for (const each of inner) add(each, [...path, middle], definition + 1, repetition + 1);
    } else {
      schema.push({ ...own, num_children: field.fields?.length });
      for (const each of field.fields ?? []) add(each, path, definition, repetition);
    }
  }

  for (const field of fields) add(field, [], 0, 0);
  return { schema, leaves };
}
