/** What each column that could be a key says by its name, and shows by its values. */

import { detached } from "../../base/memoised.ts";
import { withoutCamelCase } from "../../base/wording.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { readHeader } from "../../privacy/columns/header.ts";
import { mayReferToPeople } from "../../privacy/columns/person-id.ts";
import { BYSTANDERS, EVENTS, includesWord, THINGS } from "../../privacy/columns/vocabulary.ts";
import { is, type Kind, keyRankOf } from "../../privacy/kinds.ts";
import { IdStyle } from "../../profile/id-style.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { looseKey } from "../../projection/names.ts";
import { idKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";
import type { JudgedTable } from "../passes/sample.ts";

/** A column of one of a job's tables. */
export interface Place {
  table: number;
  column: number;
}

/** What a column's name, or for a bare `Id` its table's, says that it is the key of. */
export interface Naming {
  subject: string[];
  bare: boolean;
  /** It has a word such as "id". */
  saysKey: boolean;
  /** Somebody beside the one whom a row is about, such as their doctor. */
  aside: boolean;
  /** Its own name could be that of a column of people's IDs. */
  mayRefer: boolean;
  isOf?: "people" | "events" | "things";
}

export interface KeyColumn extends Place, Naming {
  name: string;
  /** Its name as typed names are matched. */
  loose: string;
  /** The kind of identifier, if its values are people's. */
  kind?: Kind;
  /** Some of its values, by their `idKey`. */
  sample: Map<string, string>;
  /** One of those is distinctive. */
  isTelling: boolean;
  /** The values of other columns' samples that it holds. */
  holds: Map<KeyColumn, string[]>;
  style: IdStyle;
  /** How many different values were followed through the table. */
  seen: number;
  unique: boolean;
  /** Each value goes with one person of the table, as a visit's number does and a product's does not. */
  personal: boolean;
  /** How surely its table lists these keys, and does not just refer to them. */
  claim: number;
  /** The columns that hold keys of the same things, and those that may. */
  same: KeyColumn[];
  maybe: KeyColumn[];
}

export interface KeyedTable {
  columns: KeyColumn[];
  /** The key of its own rows. */
  home?: KeyColumn;
  /** The column that says whose row it is. */
  person?: KeyColumn;
}

export interface TableToKey {
  table: OpenTable;
  /** Absent for a table that cannot be read. */
  judgement?: JudgedTable;
  /** The columns that the user lists or codes, which are keys whatever they look like. */
  chosen: number[];
}

/** The least claim of a table that is named after its key, as `visits.csv` after `visit_id`. */
export const BY_NAME = 4;
/** Enough to tell what a column's values do, so that memory does not grow with the rows. */
const MOST_FOLLOWED = 5000;
/** Every pair is compared, and a wide table may have thousands of columns that look like keys. */
const MOST_KEYS = 100;
const FOLLOWED_ROWS = 500_000;
/** Real tables hold a row twice, or a slip. */
const NEARLY_ALL = 0.9;
const ID_WORDS = new Set("id no nr num number nummer numero key ref cod uuid guid fk pk".split(" "));

/** Every table may number its rows so, and none refers to them. */
const ROW_NUMBER = /^(?:row|line|index|idx|seq|unnamed|column|x|)$/;

/** Row numbers, quantities and years overlap by chance, and so do ordinary words. */
export const isDistinctive = (value: string): boolean =>
  /^\d+$/.test(value)
    ? value.length > 6
    : value.length > 3 && /[\d@]/.test(value) && /\p{L}|\d-\d+-\d{4}/u.test(value);

function stemsOf(text: string): string[] {
  const words =
    withoutCamelCase(text)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  // Some write "patientid" or "Bestellnr".
  return words
    .flatMap((word) => /^(.{4,}?)(id|nr|nummer)$/.exec(word)?.slice(1) ?? word)
    .map((word) => word.replace(/(?<=...)ies$/, "y").replace(/(?<=...)e?s$|(?<=...)e$/, ""));
}

const subjectIn = (text: string): string[] => stemsOf(text).filter((word) => !ID_WORDS.has(word));

const titleOf = ({ info: { origin } }: OpenTable): string =>
  origin.sheet ?? origin.name.replace(/^.*\/|(?:\.\w+)+$/g, "");

function classOf(text: string): Naming["isOf"] {
  const { words, person } = readHeader(text);
  if (words.some((word) => includesWord(EVENTS, word))) return "events";
  if (person) return "people";
  return words.some((word) => includesWord(THINGS, word)) ? "things" : undefined;
}

/** Every pair of a job's columns may ask. */
const namings = new WeakMap<OpenTable, Naming[]>();

export function namingOf(table: OpenTable, column: number): Naming {
  const known = namings.get(table) ?? [];
  namings.set(table, known);
  known[column] ??= readNaming(table, column);
  return known[column];
}

function readNaming(table: OpenTable, column: number): Naming {
  const name = table.info.names[column];
  const saysKey = stemsOf(name).some((word) => ID_WORDS.has(word));
  const bare = subjectIn(name).length === 0;
  const text = bare ? titleOf(table) : name;
  const aside = readHeader(text).words.some(
    (word) => includesWord(BYSTANDERS, word) || /^referr[ei]/.test(word),
  );
  return {
    subject: subjectIn(text),
    bare,
    saysKey,
    aside,
    mayRefer: mayReferToPeople(name),
    isOf: classOf(text),
  };
}

export const sameWords = (a: string[], b: string[]): boolean =>
  a.length > 0 && a.length === b.length && a.every((word, at) => word === b[at]);

export const isWithin = (some: string[], all: string[]): boolean =>
  some.length > 0 && some.every((word) => all.includes(word));

/** @param titles The subject of each table's title, and `firstNames` the name of its first column. */
function candidates(
  { table, judgement, chosen }: TableToKey,
  index: number,
  titles: string[][],
  firstNames: Set<string>,
): KeyColumn[] {
  return (judgement?.marks ?? []).flatMap((mark, column) => {
    if (isListKey(table.info, column)) return [];
    const { examples, profiles, text } = judgement as JudgedTable;
    const naming = namingOf(table, column);
    const kind = mark && keyRankOf(mark.kind) > 0 ? mark.kind : undefined;
    const looksLikeKey =
      naming.saysKey ||
      naming.isOf === "people" ||
      firstNames.has(table.info.names[column]) ||
      titles.some((title) => isWithin(naming.subject, title)) ||
      /^\p{L}{2,4}$/u.test(table.info.names[column]) ||
      examples[column].some(isDistinctive);
    const isOther =
      (mark?.level === "indirect" && !is(mark, "identifying")) ||
      is(mark, "noKey") ||
      text.includes(column) ||
      ["date", "boolean"].includes(profiles[column].type) ||
      (!(naming.bare && naming.saysKey) && ROW_NUMBER.test(subjectIn(table.info.names[column]).join()));
    if (!kind && !chosen.includes(column) && (isOther || !looksLikeKey)) return [];
    const sample = new Map(examples[column].map((value) => [idKey(value), value.trim()]));
    const found = {
      holds: new Map(),
      style: new IdStyle(),
      seen: 0,
      unique: false,
      personal: false,
      claim: 0,
      same: [],
      maybe: [],
    };
    return {
      ...naming,
      ...found,
      table: index,
      column,
      name: table.info.names[column],
      loose: looseKey(table.info.names[column]),
      kind,
      sample,
      isTelling: [...sample.values()].some(isDistinctive),
    };
  });
}

/** For each column whose sample has any of the values that were `met` in another, those that it has. */
export function sharedWith<Column>(met: Set<string>, samplers: Map<string, Column[]>): Map<Column, string[]> {
  const shared = new Map<Column, string[]>();
  for (const value of met)
    for (const column of samplers.get(value) ?? [])
      shared.get(column)?.push(value) ?? shared.set(column, [value]);
  return shared;
}

/** Reads a table once, for what its keys do and which of the sampled values they hold. */
async function survey(
  table: OpenTable,
  { columns, person }: KeyedTable,
  samplers: Map<string, KeyColumn[]>,
  job: PacedJob,
): Promise<void> {
  const tallies = columns.map(() => ({
    owners: new Map<string, string>(),
    repeated: new Set<string>(),
    shared: new Set<string>(),
    met: new Set<string>(),
  }));
  await eachRow(table, job, (text) => (row) => {
    for (let at = 0; at < columns.length; at++) {
      const cell = text.cell(columns[at].column);
      columns[at].style.add(cell);
      const key = idKey(cell);
      if (key === "") continue;
      const { owners, repeated, shared, met } = tallies[at];
      if (samplers.has(key)) met.add(detached(key));
      if (owners.size === MOST_FOLLOWED && row > FOLLOWED_ROWS) continue;
      const first = owners.get(key);
      if (first === undefined && owners.size === MOST_FOLLOWED) continue;
      const owner = person ? idKey(text.cell(person.column)) : "";
      if (!first) owners.set(detached(key), detached(owner));
      if (first !== undefined) repeated.add(detached(key));
      if (first && owner && first !== owner) shared.add(detached(key));
    }
  });
  for (const [at, key] of columns.entries()) {
    const { owners, repeated, shared, met } = tallies[at];
    const isRare = ({ size }: Set<string>): boolean =>
      owners.size > 0 && size <= Math.max((1 - NEARLY_ALL) * owners.size, owners.size > 3 ? 1 : 0);
    key.seen = owners.size;
    key.unique = isRare(repeated);
    key.personal = person ? isRare(shared) : key.unique;
    key.holds = sharedWith(met, samplers);
  }
}

function claimOf(key: KeyColumn, { columns }: KeyedTable, title: string): number {
  const words = subjectIn(title);
  const isNamed = key.bare ? key.unique : sameWords(key.subject, words);
  const isInName = isWithin(key.subject, words);
  const claim = isNamed ? BY_NAME : 0;
  // A few visits may each have a patient and a doctor of their own.
  const isByChance = !isInName && (key.aside || (key.kind && classOf(title) === "events"));
  if (!key.unique || (isByChance && !isNamed) || (key.kind === "name" && columns.length > 1)) return claim;
  const namesThem = key.kind && columns.some(({ kind, aside }) => kind === "name" && !aside);
  return claim + (key === columns[0] ? 2 : 1) + (isInName ? 1 : 0) + (namesThem ? 0.5 : 0);
}

export async function findKeys(tables: TableToKey[], job: PacedJob): Promise<KeyedTable[]> {
  const titles = tables.map(({ table }) => subjectIn(titleOf(table)));
  const firstNames = new Set(tables.map(({ table }) => table.info.names[0]));
  const keyed = tables.map(({ judgement }, index): KeyedTable => {
    const weight = ({ kind, saysKey, column }: KeyColumn): number =>
      kind || tables[index].chosen.includes(column) ? 0 : saysKey ? 1 : 2;
    const columns = candidates(tables[index], index, titles, firstNames)
      .sort((a, b) => weight(a) - weight(b))
      .slice(0, MOST_KEYS)
      .sort((a, b) => a.column - b.column);
    const rank = ({ kind, column }: KeyColumn): number =>
      column === judgement?.person ? 0 : keyRankOf(kind);
    const [person] = columns.filter(({ kind, aside }) => kind && !aside).sort((a, b) => rank(a) - rank(b));
    return { columns, person };
  });
  const samplers = new Map<string, KeyColumn[]>();
  for (const key of keyed.flatMap(({ columns }) => columns))
    for (const value of key.sample.keys()) samplers.get(value)?.push(key) ?? samplers.set(value, [key]);
  for (const [index, each] of keyed.entries()) {
    if (each.columns.length === 0) continue;
    await survey(tables[index].table, each, samplers, job);
    for (const key of each.columns) key.claim = claimOf(key, each, titleOf(tables[index].table));
    [each.home] = each.columns.filter(({ claim }) => claim > 0).sort((a, b) => b.claim - a.claim);
  }
  return keyed;
}
