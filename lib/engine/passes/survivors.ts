/** Judges a treatment of an identifier by what it did to the values. */
import type { PacedJob } from "../../csv/feed.ts";
import { is, type Kind } from "../../privacy/kinds.ts";
import { isTruePlaceholder } from "../../privacy/text/stand-ins.ts";
import type { CellFunction } from "../../treatments/treatment.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import type { RowFilter } from "./row-filter.ts";

export interface SurvivorRequest {
  table: OpenTable;
  column: number;
  kind: Kind;
  cell: CellFunction;
  filter?: RowFilter;
}

/** Initials name nobody. */
const FEWEST_TELLING = 3;
/** By then, the count says enough. */
export const MOST_SURVIVORS = 1000;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** All of the value is left, or most of it, or a whole word of a name. */
function survives(before: string, after: string, kind: Kind): boolean {
  const own = wordsOf(kind === "email" ? before.replace(/@.*/s, "") : before);
  const left = wordsOf(after.replace(/\[[a-z-]+\]/g, (mask) => (before.includes(mask) ? mask : " ")));
  const [whole, kept] = [own.join("").length, left.join("").length];
  if (kept >= whole) return whole > 0;
  // What is left of a birth date or a place counts towards singling out.
  if (is(kind, "known")) return false;
  if (kept >= FEWEST_TELLING && 2 * kept > whole) return true;
  return is(kind, "caseless") && left.some((word) => word.length >= FEWEST_TELLING && own.includes(word));
}

export async function countSurvivors(
  { table, column, kind, cell, filter }: SurvivorRequest,
  job: PacedJob,
): Promise<number> {
  let count = 0;
  await eachRow(table, { ...job, filter }, (text) => () => {
    const before = text.cell(column);
    if (
      !isTruePlaceholder(before.trim(), kind) &&
      survives(
        before,
        cell(before, text.cells(), () => {}),
        kind,
      )
    )
      count++;
    return count === MOST_SURVIVORS;
  });
  return count;
}
