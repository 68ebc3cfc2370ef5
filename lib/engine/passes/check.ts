import { isSet } from "../../base/int-arrays.ts";
import { RowText } from "../../csv/row-text.ts";
import { type Check, type CheckNotes, type CheckScope, createCheck } from "../../privacy/check.ts";
import type { CheckFacts } from "../../privacy/findings.ts";
import type { Search } from "../../privacy/search.ts";
import { withOwnKnown } from "../../privacy/text/known-values.ts";
import { type ColumnTally, Tally, type TallyPart } from "../../profile/tally.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";
import type { SharedJob } from "../parts/crew.ts";
import { runPass } from "../parts/lead.ts";
import type { PartWork } from "../parts/part-work.ts";

export interface CheckResult {
  rows: number;
  facts: CheckFacts;
  /** How full each column is, and whether it is constant. */
  tally: ColumnTally[];
  clean: Check["clean"];
}

interface CheckSetup extends Pick<CheckScope, "columns"> {
  search: Search;
  /** Also search the rows that are damaged under any plan. They are left out of an export unless the user keeps them. */
  keepsMisfits?: boolean;
  /** A bit for each row that the export leaves out. */
  skipped?: Int32Array;
}

interface Checked extends CheckNotes {
  /** With the rows that were not searched. */
  rowsRead: number;
  tally: TallyPart;
}

/** Reads every row for personal data left inside cells. What it records holds under any plan. */
export async function checkTable(
  table: OpenTable,
  search: Search,
  { columns, keepsMisfits, skipped, ...job }: Omit<CheckSetup, "search"> & SharedJob = {},
): Promise<CheckResult> {
  const setup = { search, columns, keepsMisfits, skipped };
  const work = await checkWork(table, setup);
  const { check } = work;
  check.addHeader(table.info.names, "name");
  for (const cells of table.info.labelRows) check.addHeader(cells, "label");
  const tally = new Tally(table.info.names.length);
  let rows = 0;
  const merge = (part: Checked): void => {
    rows += part.rowsRead;
    check.record(part);
    tally.absorb(part.tally);
  };
  await runPass(table, { task: "check", setup }, work, merge, job);
  // The cells of JSON were searched with their lists spread out, which is not how they are masked.
  const clean = table.info.origin.keys ? new Map() : check.clean;
  return { rows, facts: check.facts(), tally: tally.result(), clean };
}

export function helpCheck(table: OpenTable, setup: CheckSetup): Promise<PartWork<Checked>> {
  return checkWork(table, { ...setup, search: withOwnKnown(setup.search) });
}

async function checkWork(
  table: OpenTable,
  { search, columns, keepsMisfits, skipped }: CheckSetup,
): Promise<PartWork<Checked> & { check: Check }> {
  const reader = rowReader(table);
  const text = new RowText(reader);
  const skips = (row: number): boolean => skipped !== undefined && isSet(skipped, row);
  const check = await createCheck(search, { columns, skips });
  let tally = new Tally(reader.columns);
  let rows = 0;
  const { keys } = table.info.origin;
  const spread = keys && (await import("../../formats/records/inner-keys.ts")).listSpreader(keys);
  return {
    reader,
    check,
    drain(first) {
      let row = first;
      for (; reader.next(); row++) {
        const cells = text.all();
        const items = spread && search.judgement.keyed ? [] : undefined;
        const searched = spread?.(cells, items) ?? cells;
        if (!skips(row) && (reader.fault === null || keepsMisfits)) check.add(searched, row, items);
        tally.add(keys?.map(({ onlyInLists }, column) => (onlyInLists ? searched : cells)[column]) ?? cells);
      }
      rows += row - first;
      return row;
    },
    take() {
      const taken = { ...check.take(), rowsRead: rows, tally };
      rows = 0;
      tally = new Tally(reader.columns);
      return taken;
    },
  };
}
