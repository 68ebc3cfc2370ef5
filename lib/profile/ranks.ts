/** A sample's columns as numbers that keep only order and equality, to compare columns with each other by. */
import { readDateOrPeriod } from "./dates.ts";
import type { ColumnProfile } from "./profile.ts";
import { countsUp, rises } from "./running.ts";
import { readNumber } from "./spelling.ts";

export interface RankedColumn {
  /** For each sampled row, its value's place among the column's different values, from 1. A blank is 0. */
  ranks: Uint16Array;
  different: number;
  filled: number;
  /** The rows are sorted by it, or those with one value stand together. */
  leadsOrder: boolean;
  /** As running.ts defines them. */
  rises: boolean;
  countsUp: boolean;
}

const NEARLY_ALL = 0.9;
/** Fewer steps go one way by chance. */
const FEWEST_STEPS = 5;

type SortKey = (value: string) => number | string;

/** The ways in which a column may have been sorted, the likeliest first. */
function sortKeys({ type }: ColumnProfile, values: string[]): SortKey[] {
  const surest = (reads: ((value: string) => number)[]): SortKey[] => {
    const read = reads.find((each) => values.every((value) => !Number.isNaN(each(value)))) ?? reads[0];
    return [(value) => read(value) || 0];
  };
  if (type === "date")
    return surest([
      (value) => readDateOrPeriod(value, "day-first"),
      (value) => readDateOrPeriod(value, "month-first"),
    ]);
  if (type === "integer" || type === "decimal")
    return surest([(value) => readNumber(value, "."), (value) => readNumber(value, ",")]);
  const padded = (value: string): string =>
    value.slice(0, 40).replace(/\d+/g, (digits) => digits.padStart(12));
  return [padded, (value) => value.slice(value.lastIndexOf(" ") + 1)];
}

function isSorted(keys: (number | string)[]): boolean {
  let [up, down] = [0, 0];
  for (let at = 1; at < keys.length; at++) {
    if (keys[at] > keys[at - 1]) up++;
    else if (keys[at] < keys[at - 1]) down++;
  }
  return up + down >= FEWEST_STEPS && Math.max(up, down) >= NEARLY_ALL * (up + down);
}

/** @param cells In the file's order. */
export function rankColumn(cells: string[], profile: ColumnProfile): RankedColumn {
  const plain = cells.map((cell) => cell.trim().toLowerCase());
  const values = [...new Set(plain)].filter(Boolean);
  const [keyOf, ...others] = sortKeys(profile, values);
  const sorted = values
    .map((value) => ({ value, key: keyOf(value) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  const places = new Map(sorted.map(({ value }, at) => [value, at + 1]));
  const ranks = new Uint16Array(plain.map((value) => places.get(value) ?? 0));
  const filled = [...ranks].filter(Boolean);
  const runs = filled.filter((rank, at) => rank !== filled[at - 1]).length;
  const standsTogether = values.length > 1 && NEARLY_ALL * runs <= values.length && filled.length >= 3 * runs;
  const leadsOrder =
    standsTogether || isSorted(filled) || others.some((other) => isSorted(plain.filter(Boolean).map(other)));
  return {
    ranks,
    different: values.length,
    filled: filled.length,
    leadsOrder,
    rises: rises(cells),
    countsUp: countsUp(cells),
  };
}
