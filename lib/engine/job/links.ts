/** Finds the columns of different tables that hold the same IDs. */
import type { PacedJob } from "../../csv/feed.ts";
import { mayReferToPeople } from "../../privacy/columns/person-id.ts";
import type { Mark } from "../../privacy/marks.ts";
import { idKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";
import { isDistinctive, namingOf, type Place } from "./key-columns.ts";

export type { Place };

export interface Link {
  places: Place[];
  /** The kind of identifier, if these are people's. */
  kind?: string;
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
  const mayBeId =
    to.marks[target.column]?.kind === "id" || mayReferToPeople(to.table.info.names[target.column]);
  if (from.marks[source.column]?.kind === "id" && mayBeId) return true;
  const subject = namingOf(from.table, source.column).subject;
  const other = namingOf(to.table, target.column).subject;
  return other.length > 0 && other.every((word) => subject.includes(word));
}

/** Reads each source column once, against a sample of every column of the other tables, so memory does not grow with the rows. */
export async function findLinks(tables: LinkCandidate[], job: PacedJob): Promise<Link[]> {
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
      const hits = new Map<Place, string[]>();
      for (const key of met[at]) {
        for (const target of holders.get(key) ?? []) {
          if (target.table !== index) hits.get(target)?.push(key) ?? hits.set(target, [key]);
        }
      }
      for (const [target, keys] of hits) {
        const mostly = keys.length >= LEAST_SHARE * (sampled.get(target) as number);
        const distinctive = keys.filter((key) => telling.has(key)).length;
        const isId = mostly || tables[target.table].marks[target.column];
        const linked =
          distinctive >= Math.min(LEAST_DISTINCTIVE, keys.length)
            ? isId
            : mostly && agree(tables, source, target);
        if (!linked) continue;
        const joined = new Set([source, target, ...(links.get(source) ?? []), ...(links.get(target) ?? [])]);
        for (const place of joined) links.set(place, joined);
      }
    });
  }

  return [...new Set(links.values())].map((joined) => {
    const sorted = [...joined].sort((a, b) => a.table - b.table || a.column - b.column);
    const kinds = sorted.map(({ table, column }) => tables[table].marks[column]?.kind);
    return { places: sorted, kind: kinds.find((kind) => kind && kind !== "id") ?? kinds.find(Boolean) };
  });
}
