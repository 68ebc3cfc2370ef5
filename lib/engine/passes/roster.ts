import { ColanderError } from "../../base/errors.ts";
import { HashTable, scatter } from "../../base/hash-table.ts";
import { detached } from "../../base/memoised.ts";
import { TextNumbers } from "../../base/text-numbers.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { isListKey } from "../../projection/list-keys.ts";
import type { Roster, RosterColumn } from "../../treatments/people/roster.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import { valueReader } from "./each-value.ts";

export interface RosterRequest {
  /** A table that cannot be read is undefined. */
  tables: ({ table: OpenTable; columns: Pick<RosterColumn, "column" | "name" | "mark">[] } | undefined)[];
  /** Read no more than so many of each. */
  rows?: number;
}

const MOST_CELLS = 5_000_000;
const OF_A_PERSON = ["name", "email", "credential"];

/** Reads the rows that are left out too, since no stand-in may be one of their values. */
export async function readRoster({ tables, rows }: RosterRequest, job: PacedJob): Promise<Roster> {
  let room = MOST_CELLS;
  function placeIn({ cells, places }: RosterColumn, cell: string): number {
    const place = places.add(cell);
    if (place < cells.length) return place;
    if (room-- === 0)
      throw new ColanderError(
        "limit",
        "Made-up values, and codes in text, are given to up to 5 million different values. Use plain codes or masks for some columns, or split the job.",
      );
    return cells.push(detached(cell)) - 1;
  }

  const roster: Roster = [];
  for (const given of tables) {
    const columns = (given?.columns ?? []).map(
      (each): RosterColumn => ({ ...each, cells: [], places: new TextNumbers() }),
    );
    roster.push(columns);
    if (!given || columns.length === 0) continue;
    const inLists = columns.filter(({ column }) => isListKey(given.table.info, column));
    const inCells = columns.filter((column) => !inLists.includes(column));
    const personal = inCells.filter(({ mark }) => OF_A_PERSON.includes(mark?.kind ?? ""));
    const others = inCells.filter((column) => !personal.includes(column));
    const byRow = personal.map((column) => (column.rows = [] as number[]));
    const places = new Int32Array(personal.length);
    const seen = new HashTable();
    await eachRow(given.table, job, (text) => {
      const valuesOf = valueReader(given.table, text);
      return (row) => {
        for (const column of others) placeIn(column, text.cell(column.column));
        for (const column of inLists) for (const value of valuesOf(column.column)) placeIn(column, value);
        let [low, high] = [0, 0];
        for (let at = 0; at < places.length; at++) {
          places[at] = placeIn(personal[at], text.cell(personal[at].column));
          low = scatter(low + places[at]);
          high = (Math.imul(high, 0x01000193) + places[at]) | 0;
        }
        if (seen.size < MOST_CELLS && seen.add(low, high, 1))
          for (let at = 0; at < places.length; at++) byRow[at].push(places[at]);
        return row + 1 === rows;
      };
    });
  }
  return roster;
}
