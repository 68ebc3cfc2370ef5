/** Finds the columns that hold the same IDs. */

import type { PacedJob } from "../../csv/feed.ts";
import type { Kind } from "../../privacy/kinds.ts";
import type { Mark } from "../../privacy/marks.ts";
import { idKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";
import { peoplesKeys } from "./follow.ts";
import { isDistinctive, isWithin, type KeyedTable, namingOf, type Place, sharedWith } from "./key-columns.ts";

export type { Place };

export interface Link {
  places: Place[];
  /** The kind of identifier, if these are people's. */
  kind?: Kind;
}

export interface LinkCandidate {
  table: OpenTable;
  marks: (Mark | null)[];
  /** Some of each column's values. */
  values: string[][];
  /** The columns to look for in the other tables. */
  sources: number[];
}

/** The share of a column's sampled values that must be found in the other. */
const LEAST_SHARE = 0.5;
/** A table of visits may reach far past the people in an extract, and nobody shares such an ID by chance. */
const LEAST_DISTINCTIVE = 2;
const SAMPLED = 500;

/** Small numbers are the same people's only if the columns say so too. */
function agree(tables: LinkCandidate[], source: Place, target: Place): boolean {
  const [from, to] = [tables[source.table], tables[target.table]];
  const { subject: other, mayRefer } = namingOf(to.table, target.column);
  if (from.marks[source.column]?.kind === "id" && (mayRefer || to.marks[target.column]?.kind === "id"))
    return true;
  return isWithin(other, namingOf(from.table, source.column).subject);
}

const shapeOf = (value: string): string => idKey(value).replace(/[\da-f]*\d[\da-f]*/g, "9");

/** The unmarked columns that may refer to other rows of their own table, as `referred_by` does. */
function mayReferBack({ table, marks, values, sources }: LinkCandidate): number[] {
  const ids = sources.filter((column) => (marks[column]?.kind ?? "id") === "id");
  const shapes = new Set(ids.flatMap((column) => values[column].map(shapeOf)));
  return [...(shapes.size > 0 ? values.keys() : [])].filter((column) => {
    if (marks[column]) return false;
    const { mayRefer, aside } = namingOf(table, column);
    const isNamed = /^referr[ei]/i.test(table.info.names[column]) || (mayRefer && aside);
    return values[column].some(
      (value) => (isNamed || isDistinctive(value.trim())) && shapes.has(shapeOf(value)),
    );
  });
}

/** Whether a table about people has a further key, which may be theirs too. */
const hasUnmarkedKey = ({ table, marks }: LinkCandidate): boolean =>
  marks.some((mark) => mark?.kind === "id" || mark?.kind === "name") &&
  marks.some((mark, column) => {
    const { saysKey, isOf = "people" } = namingOf(table, column);
    return !mark && saysKey && isOf === "people";
  });

/** Reads each source column once, against a sample of every other column, so memory does not grow with the rows. */
export async function findLinks(
  given: LinkCandidate[],
  relations: () => Promise<KeyedTable[] | undefined>,
  job: PacedJob,
): Promise<Link[]> {
  // Such a mark says only that a column is some key, so the links say what it is the key of.
  const isSomeKey = (mark: Mark | null): boolean => mark?.kind === "unknown" || mark?.kind === "record";
  const tables = given.map((table) => ({
    ...table,
    marks: table.marks.map((mark) => (isSomeKey(mark) ? null : mark)),
  }));
  const inOwnTable = tables.map(mayReferBack);
  if (tables.length === 1 && inOwnTable[0].length === 0) return [];
  const holders = new Map<string, Place[]>();
  const sampled = new Map<Place, number>();
  const telling = new Set<string>();
  const places = tables.map(({ values }, table) =>
    values.map((some, column) => {
      const place = { table, column };
      const keys = [...new Set(some.map(idKey))]
        .filter((key) => key !== "" && key.length < 200)
        .slice(0, SAMPLED);
      for (const key of keys) holders.get(key)?.push(place) ?? holders.set(key, [place]);
      for (const value of some) if (isDistinctive(value.trim())) telling.add(idKey(value));
      sampled.set(place, keys.length);
      return place;
    }),
  );

  const links = new Map<Place, Set<Place>>();
  const join = (some: Place[]): void => {
    const [joined, ...others] = some
      .map((place) => links.get(place) ?? new Set([place]))
      .sort((a, b) => b.size - a.size);
    for (const place of [...some, ...others.flatMap((other) => (other === joined ? [] : [...other]))])
      links.set(place, joined.add(place));
  };
  const isBatch = new Set(tables.map(({ table }) => table.info.names.join())).size === 1;
  const keys = !isBatch && tables.some(hasUnmarkedKey) ? peoplesKeys((await relations()) ?? []) : [];
  const theirs = keys.map((key) => [key, ...key.same].map(({ table, column }) => places[table][column]));
  theirs.forEach(join);
  for (const [index, { table, sources }] of tables.entries()) {
    if (sources.length === 0) continue;
    const met = sources.map(() => new Set<string>());
    await eachRow(table, job, (text) => () => {
      const cellAt = text.cells();
      for (let at = 0; at < sources.length; at++) {
        const key = idKey(cellAt(sources[at]));
        if (holders.has(key)) met[at].add(key);
      }
    });
    sources.forEach((column, at) => {
      const source = places[index][column];
      const isId = (tables[index].marks[column]?.kind ?? "id") === "id";
      for (const [target, keys] of sharedWith(met[at], holders)) {
        const isOther =
          target.table !== index || (isId && target !== source && inOwnTable[index].includes(target.column));
        if (!isOther || links.get(source)?.has(target)) continue;
        const mostly = keys.length >= LEAST_SHARE * (sampled.get(target) as number);
        const distinctive = keys.filter((key) => telling.has(key)).length;
        const holdsIds = mostly || tables[target.table].marks[target.column];
        const linked =
          distinctive >= Math.min(LEAST_DISTINCTIVE, keys.length)
            ? holdsIds
            : mostly &&
              (target.table === index ? tables[index].marks[column] : agree(tables, source, target));
        if (linked) join([source, target]);
      }
    });
  }

  return [...new Set(links.values())].map((joined) => {
    const sorted = [...joined].sort((a, b) => a.table - b.table || a.column - b.column);
    const kinds = sorted.map(({ table, column }) => tables[table].marks[column]?.kind);
    if (theirs.some(([place]) => joined.has(place))) kinds.push("id");
    const keys = sorted.map(({ table, column }) => given[table].marks[column]?.kind);
    const kind = kinds.find((kind) => kind && kind !== "id") ?? kinds.find(Boolean);
    return { places: sorted, kind: kind ?? keys.find((key) => key === "unknown") ?? keys.find(Boolean) };
  });
}
