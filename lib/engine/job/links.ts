/** Finds the columns of different tables that hold the same IDs. */
import { withoutCamelCase } from "../../base/wording.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { mayReferToPeople } from "../../privacy/columns/person-id.ts";
import type { Mark } from "../../privacy/marks.ts";
import { ruleKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";

/** A column of one of a job's tables. */
export interface Place {
  table: number;
  column: number;
}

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

/** Row numbers, quantities and years overlap by chance, and so do ordinary words. */
const isDistinctive = (value: string): boolean =>
  /^\d+$/.test(value)
    ? value.length > 6
    : value.length > 3 && /[\d@]/.test(value) && /\p{L}|\d-\d+-\d{4}/u.test(value);

function wordsOf(text: string): string[] {
  const words =
    withoutCamelCase(text)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)e?s$|(?<=...)e$/, ""));
}

const ID_WORDS = new Set(["id", "no", "nr", "num", "number", "key", "ref", "cod", "csv", "tsv", "xlsx"]);

/** What a column is the ID of: by its own name, or for a bare `Id`, by its table's. */
function subjectOf({ info }: OpenTable, column: number): string[] {
  const subject = (text: string): string[] => wordsOf(text).filter((word) => !ID_WORDS.has(word));
  const own = subject(info.names[column]);
  return own.length > 0 ? own : subject(info.origin.sheet ?? info.origin.name);
}

/** Small numbers are the same people's only if the columns say so too. */
function agree(tables: LinkCandidate[], source: Place, target: Place): boolean {
  const [from, to] = [tables[source.table], tables[target.table]];
  const mayBeId =
    to.marks[target.column]?.kind === "id" || mayReferToPeople(to.table.info.names[target.column]);
  if (from.marks[source.column]?.kind === "id" && mayBeId) return true;
  const subject = subjectOf(from.table, source.column);
  const other = subjectOf(to.table, target.column);
  return other.length > 0 && other.every((word) => subject.includes(word));
}

/** Reads each source column once, against a sample of every column of the other tables, so memory does not grow with the rows. */
export async function findLinks(tables: LinkCandidate[], job: PacedJob): Promise<Link[]> {
  const holders = new Map<string, Place[]>();
  const sampled = new Map<Place, number>();
  const places = tables.map(({ values }, table) =>
    values.map((some, column) => {
      const place = { table, column };
      const keys = [...new Set(some.map(ruleKey))]
        .filter((key) => key !== "" && key.length < 200)
        .slice(0, SAMPLED);
      for (const key of keys) holders.get(key)?.push(place) ?? holders.set(key, [place]);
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
        const key = ruleKey(cellAt(sources[at]));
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
        const distinctive = keys.filter(isDistinctive).length;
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
