/** Reads columns as they would be exported, in every row, for a value that a rule does not allow. */

import { CellMemo } from "../../csv/cell-memo.ts";
import type { PacedJob } from "../../csv/feed.ts";
import type { SafeHarborRule } from "../../privacy/kinds.ts";
import { allows } from "../../privacy/safe-harbor/limits.ts";
import { hasDate } from "../../privacy/text/dates-and-ages.ts";
import { ceilingOf, readAge } from "../../profile/ages.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { type Excess, excessReader } from "../../treatments/told.ts";
import type { CellAt, CellFunction } from "../../treatments/treatment.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import { valueReader } from "./each-value.ts";
import type { RowFilter } from "./row-filter.ts";

export interface Watched {
  column: number;
  /** One of Safe Harbor's, or only that text holds no date. */
  rule: SafeHarborRule | "no-date";
  cell?: CellFunction;
  /** For ages. */
  perYear?: number;
  excess?: Excess;
}

export interface Watch {
  table: OpenTable;
  filter?: RowFilter;
  columns: Watched[];
}

const ignore = (): void => {};

function testFor({ rule, cell, perYear, excess }: Watched): (value: string, cellAt: CellAt) => boolean {
  const excessOf = excess && excessReader(excess);
  return (value, cellAt) => {
    const exported = (): string => (cell?.(value, cellAt, ignore) ?? value).trim();
    if (value === "") return true;
    // No treatment brings a date into text, and masking is slow.
    if (rule === "no-date") return !hasDate(value) || !hasDate(exported());
    if (rule === "text") return allows(rule, value, value) || allows(rule, exported(), value);
    if (rule !== "age") return allows(rule, exported(), value.trim());
    const output = exported();
    const told = readAge(output, perYear);
    if (!told) return !/\d/.test(output);
    const ceiling = ceilingOf(readAge(value.trim(), perYear) ?? told, excessOf?.(cellAt)) ?? Infinity;
    return told.years < ceiling || (Math.floor(told.years) === ceiling && told.isOpen);
  };
}

/** The columns that hold such a value. */
export async function findBreaches({ table, filter, columns }: Watch, job: PacedJob): Promise<number[]> {
  const found: number[] = [];
  await eachRow(table, { ...job, filter }, (text, reader) => {
    const valuesIn = valueReader(table, text);
    const cellAt: CellAt = (source) => text.cell(source);
    let open = columns.map((watched) => {
      const { column, cell, excess } = watched;
      const test = testFor(watched);
      if (excess || (cell && !cell.ofValue) || isListKey(table.info, column))
        return { column, passes: () => valuesIn(column).every((value) => test(value, text.cells())) };
      const memo = new CellMemo(column, (value) => test(value, cellAt));
      return { column, passes: () => memo.of(text) };
    });
    return () => {
      for (const each of reader.fault === null ? open : []) {
        if (each.passes()) continue;
        found.push(each.column);
        open = open.filter((other) => other !== each);
      }
      return open.length === 0;
    };
  });
  return found;
}
