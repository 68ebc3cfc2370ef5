/** Which rows of linked tables are one person's, and which of their columns say the same of that person. */
import { IntList } from "../../base/int-list.ts";
import { detached } from "../../base/memoised.ts";
import { TextNumbers } from "../../base/text-numbers.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { sameValue } from "../../privacy/same-value.ts";
import { isCopy, settles } from "../../privacy/twins.ts";
import type { ColumnProfile } from "../../profile/profile.ts";
import { rankColumn } from "../../profile/ranks.ts";
import { idKey } from "../../projection/rows.ts";
import type { PersonColumn } from "../../treatments/told.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";

export interface TableToJoin {
  table: OpenTable;
  /** The linked columns in which each value is one person's, as their ID or a visit's number is. */
  keys: (PersonColumn & { link: number })[];
  /** A `detail` helps to recognise a person, and a `secret` is what they stand to lose. */
  columns: { column: number; holds?: "detail" | "secret" }[];
  profiles: ColumnProfile[];
}

export interface Joined {
  /** By row: whose it is, from 1. Rows with no key have 0. */
  persons: Int32Array;
  /** The columns that give away one of an earlier table, which is named by its place among those given. */
  twins: { column: number; at: number; of: number }[];
}

const MOST_COMPARED = 1000;

/** @param tables Each after one that it is linked to. */
export async function joinTables(tables: TableToJoin[], job: PacedJob): Promise<Joined[]> {
  const { persons, compared } = await numberPersons(tables, job);
  const wanted = new Set(compared.flatMap((people) => [...people]));
  const sources: { at: number; of: number; isDetail: boolean; cellsOf(people: number[]): string[] }[] = [];
  const joined: Joined[] = [];
  for (const [at, { table, columns, profiles }] of tables.entries()) {
    const firstRows = new Map<number, string[]>();
    await eachRow(table, job, (text) => (row) => {
      const person = persons[at][row];
      if (wanted.has(person) && !firstRows.has(person))
        firstRows.set(
          person,
          columns.map(({ column }) => detached(text.cell(column))),
        );
    });
    const people = [...compared[at]];
    const rows = [...people.keys()];
    const earlier = sources.map(({ cellsOf, ...source }) => {
      const cells = cellsOf(people);
      return { ...source, cells, ranked: rankColumn(cells, tables[source.at].profiles[source.of]) };
    });
    const twins = columns.flatMap(({ column, holds }, place) => {
      const cellsOf = (some: number[]): string[] => some.map((each) => firstRows.get(each)?.[place] ?? "");
      const cells = cellsOf(people);
      const own = rankColumn(cells, profiles[column]);
      const copied = earlier.filter((source) => isCopy(source.cells, cells));
      if (holds && copied.length === 0)
        sources.push({ at, of: column, isDetail: holds === "detail", cellsOf });
      // Amounts and findings are what a table is shared for, whatever they go with.
      const recoded = earlier.filter(
        ({ isDetail, ranked }) =>
          isDetail && holds !== "secret" && (settles(own, ranked, rows) || settles(ranked, own, rows)),
      );
      return [...copied, ...recoded].map((source) => ({ column, at: source.at, of: source.of }));
    });
    joined.push({ persons: persons[at], twins });
  }
  return joined;
}

/** @returns Also, for each table, some of its people whom an earlier one has too. */
async function numberPersons(tables: TableToJoin[], job: PacedJob) {
  const values = new TextNumbers();
  const owners: number[] = [];
  const [persons, compared]: [Int32Array[], Set<number>[]] = [[], []];
  let count = 0;
  for (const { table, keys } of tables) {
    const [byRow, met, before] = [new IntList(), new Set<number>(), count];
    const plain = keys.map(({ mark, name }) => sameValue(mark, name));
    await eachRow(table, job, (text) => () => {
      const numbers: number[] = [];
      let person = 0;
      for (const [at, { column, link }] of keys.entries()) {
        const value = plain[at](text.cell(column));
        if (value === "") continue;
        numbers.push(values.add(`${link} ${idKey(value)}`));
        person ||= owners[numbers[numbers.length - 1]] ?? 0;
      }
      if (numbers.length > 0) person ||= ++count;
      for (const number of numbers) owners[number] ??= person;
      if (person > 0 && person <= before && met.size < MOST_COMPARED) met.add(person);
      const row = byRow.extend(1);
      byRow.ints[row] = person;
    });
    persons.push(byRow.ints.slice(0, byRow.length));
    compared.push(met);
  }
  return { persons, compared };
}
