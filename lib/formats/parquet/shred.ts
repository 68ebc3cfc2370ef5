/** Takes rows apart into the entries of each value's chunk. */
import type { EntryWriter } from "./chunk-writer.ts";
import { type Exact, parseExact, STRING, scalarText } from "./exact-json.ts";
import type { Field } from "./fields.ts";
import type { OutputField } from "./output-fields.ts";

/** The row that is being written. */
export interface Row {
  /** Null where it has no value. */
  cell(column: number): string | null;
  /** For an empty cell: whether the struct that so many keys lead to was there. */
  hasStruct(column: number, depth: number): boolean;
}

const columnsIn = ({ column, fields = [] }: OutputField): number[] =>
  column === undefined ? fields.flatMap(columnsIn) : [column];

/** @param chunks In the order of the fields' values. */
export function shredder(fields: OutputField[], chunks: EntryWriter[], row: Row): () => void {
  let next = 0;

  /** Builds a field's writer, and gives it with a function that writes the field as null. */
  function withNull<Writer>(defined: number, build: () => Writer): [Writer, (repetition: number) => void] {
    const first = next;
    const writer = build();
    const own = chunks.slice(first, next);
    return [
      writer,
      (repetition) => {
        for (const chunk of own) chunk.addNull(defined, repetition);
      },
    ];
  }

  /** For what stands in a cell of JSON. */
  function nested(field: Field, defined: number, depth: number): (value: Exact, repetition: number) => void {
    const definition = defined + Number(field.optional);
    const [put, putNull] = withNull(defined, (): ((value: never, repetition: number) => void) => {
      if (field.item) {
        const [item, putEmpty] = withNull(definition, () =>
          nested(field.item as Field, definition + 1, depth + 1),
        );
        return (items: Exact[], repetition) => {
          if (items.length === 0) putEmpty(repetition);
          for (let at = 0; at < items.length; at++) item(items[at], at === 0 ? repetition : depth + 1);
        };
      }
      if (field.fields) {
        const members = field.fields.map(
          (each) => [STRING + each.name, nested(each, definition, depth)] as const,
        );
        return (object: Record<string, Exact>, repetition) => {
          for (const [key, member] of members) member(object[key] ?? null, repetition);
        };
      }
      const chunk = chunks[next++];
      return (value: string | boolean, repetition) => chunk.add(scalarText(value), repetition);
    });
    return (value, repetition) => (value === null ? putNull(repetition) : put(value as never, repetition));
  }

  function outer(field: OutputField, defined: number): () => void {
    const { column, optional, depth = 0 } = field;
    if (column === undefined) {
      const columns = columnsIn(field);
      const [members, putNull] = withNull(defined, () =>
        (field.fields ?? []).map((each) => outer(each, defined + Number(optional))),
      );
      return () => {
        if (optional && !columns.some((each) => row.cell(each) !== null || row.hasStruct(each, depth)))
          putNull(0);
        else for (const member of members) member();
      };
    }
    if (!field.type) {
      const put = nested(field, defined, 0);
      return () => put(parseExact(row.cell(column) ?? "null"), 0);
    }
    const chunk = chunks[next++];
    return () => {
      const cell = row.cell(column);
      if (cell === null && optional) chunk.addNull(defined, 0);
      else chunk.add(cell ?? "", 0);
    };
  }

  const writers = fields.map((field) => outer(field, 0));
  return () => {
    for (const write of writers) write();
  };
}
