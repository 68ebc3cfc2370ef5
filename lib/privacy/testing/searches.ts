import { ALL_ROWS } from "../../projection/rows.ts";
import { createCheck } from "../check.ts";
import { type CheckFacts, type Finding, findingsFor } from "../findings.ts";
import type { Kind } from "../kinds.ts";
import { type Judgement, markOf } from "../marks.ts";
import { createMasker } from "../mask.ts";
import { type Search, searchedColumns, type Words } from "../search.ts";
import { KnownNotes } from "../text/known-notes.ts";
import { KnownValues } from "../text/known-values.ts";

interface Details
  extends Partial<Judgement>,
    Partial<Words>,
    Partial<Pick<Search, "names" | "known" | "table" | "usual">> {}

/** A search of a table whose columns have marks of these kinds. */
export function searchOf(kinds: (Kind | null)[], details: Details = {}): Search {
  const {
    names = kinds.map(() => ""),
    mask = [],
    exempt = [],
    here,
    known,
    table,
    usual,
    ...judged
  } = details;
  const marks = kinds.map((kind) => (kind ? markOf(kind, "") : null));
  const sensitive = kinds.map(() => null);
  const judgement = { marks, sensitive, distinctive: [], text: [], aboutPeople: true, ...judged };
  return { names, judgement, words: { mask, exempt, here }, known, table, usual };
}

/** What is known of one value in the first column. */
export function knowing(kind: Kind, value: string): KnownValues {
  const known = new KnownValues();
  const notes = new KnownNotes();
  notes.reader(known.admit({ table: 0, column: 0, kind }) as number, kind)(value);
  known.learn(notes.take());
  return known;
}

/** The last cell of a row, masked, when every other column is dropped. */
export async function maskLast(search: Search, cells: string[]): Promise<string> {
  const last = cells.length - 1;
  const masker = await createMasker(search, searchedColumns(search.judgement));
  return masker.mask(cells[last], last, (source) => cells[source]);
}

export async function checkRows(search: Search, rows: string[][]): Promise<CheckFacts> {
  const check = await createCheck(search);
  check.addHeader(search.names, "name");
  for (const [row, cells] of rows.entries()) check.add(cells, row);
  return check.facts();
}

/** A plan that keeps some columns of a table as they are. */
export function keeping(width: number, ...sources: number[]) {
  return { width, columns: sources.map((source) => ({ source, name: `c${source}` })), rows: ALL_ROWS };
}

/** What is found when only the last column is kept. */
export async function findingsInLast(search: Search, rows: string[][]): Promise<Finding[]> {
  const { length } = search.names;
  return findingsFor(await checkRows(search, rows), keeping(length, length - 1));
}
