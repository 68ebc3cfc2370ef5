/** The schema of an export: its columns in their structs, and its lists without the keys that are dropped. */
import { keyInList, type Member, nest } from "../records/members.ts";
import type { RecordColumn } from "../records/record-types.ts";
import type { Field } from "./fields.ts";
import type { ParquetFile } from "./file.ts";

export interface OutputField extends Field {
  fields?: OutputField[];
  /** Set for a value or a list: the output column that it is. */
  column?: number;
  /** For a struct: how many keys led to it in the input. */
  depth?: number;
}

/** What became of the output columns. */
export interface Written {
  sources: number[];
  isChanged(column: number): boolean;
  /** Whether the dictionaries of a value still give its categories in their order. */
  isOrdered(field: Field): boolean;
}

/**
 * A column of a Parquet file as it was, less the keys that are not kept. Undefined for a list that is left with none.
 * @param kept The name of every kept column and key, by its position in the input.
 */
export function keptField(
  file: ParquetFile,
  source: number,
  kept: ReadonlyMap<number, string>,
): Field | undefined {
  const column = file.columns[source];
  if (!column?.field.item) return column?.field;
  const keys = new Map<Field, number>();
  for (let key = source + 1; file.columns[key]?.list === source; key++)
    keys.set(file.columns[key].field, key);

  function pruned(field: Field): Field | undefined {
    const key = keys.get(field);
    if (key !== undefined && !kept.has(key)) return undefined;
    const name = key === undefined ? field.name : keyInList(kept.get(key) as string, file.columns[key].path);
    const [item, fields] = [
      field.item && pruned(field.item),
      field.fields?.flatMap((each) => pruned(each) ?? []),
    ];
    return field.type || item || fields?.length ? { ...field, name, item, fields } : undefined;
  }
  return pruned(column.field);
}

/** Numbers a name that a field before it has, as a key that was joined to its object's may. */
function apart(fields: OutputField[]): OutputField[] {
  const taken = new Set<string>();
  return fields.map((field) => {
    let { name } = field;
    for (let copy = 2; taken.has(name); copy++) name = `${field.name} (${copy})`;
    taken.add(name);
    return { ...field, name };
  });
}

export interface Nesting {
  names: string[];
  sources: number[];
  /** Of an input that has nested names. */
  paths?: RecordColumn[];
  file?: ParquetFile;
}

/**
 * @param fields One for each column.
 * @param isChanged Whether a column may be empty where it was not, or filled where its struct was null.
 * @returns With `isMoved`, some column has left its struct, so that its pages no longer suit it.
 */
export function nestFields(
  { names, sources, paths, file }: Nesting,
  fields: Field[],
  isChanged: (column: number) => boolean = () => false,
): { fields: OutputField[]; isMoved: boolean } {
  let isMoved = false;
  const columnsIn = ({ column, children }: Member): number[] => [
    ...(column < 0 ? [] : [column]),
    ...[...children.values()].flatMap(columnsIn),
  ];
  const structsOf = (column: number): Field[] | undefined => file?.columns[sources[column]]?.structs;

  function fieldsFor(name: string, member: Member, depth: number, isLoose: boolean): OutputField[] {
    const { column, children } = member;
    const inner = (prefix: string, below: number): OutputField[] =>
      [...children].flatMap(([key, child]) => fieldsFor(prefix + key, child, below, isLoose));
    if (column < 0) {
      const { optional = true, id, arrow } = structsOf(columnsIn(member)[0])?.[depth] ?? {};
      return [{ name, optional, id, arrow, depth: member.depth, fields: apart(inner("", depth + 1)) }];
    }
    const hasMoved = (structsOf(column)?.length ?? depth) !== depth;
    isMoved ||= hasMoved;
    const optional = fields[column].optional || hasMoved || (isLoose && depth > 0);
    // In JSON, a key may hold a value in some records and an object in others. No field can be both.
    return [{ ...fields[column], name, optional, column }, ...inner(`${name}.`, depth)];
  }

  const nested = [...nest(names, sources, paths).children].flatMap(([name, member]) =>
    fieldsFor(name, member, 0, columnsIn(member).some(isChanged)),
  );
  return { fields: apart(nested), isMoved };
}
