// Tells birth dates from other dates by their values.
import type { Kind } from "../../kinds.ts";
import type { Column } from "../column.ts";
import { MOST_COMPARED } from "../seen.ts";
import { isDate, timeOf } from "../shapes.ts";
import { isUnexplained } from "./pieces.ts";

const YEAR = 365.25 * 86_400_000;
/** Fewer dates show no pattern in their days. */
const ENOUGH = 20;
/** Later dates are far more often those of recent events than of infants' births. */
const LAST_BIRTH = 2022;

const yearOf = (value: string): number => 1970 + timeOf(value) / YEAR;
export const hasYear = (value: string): boolean => !Number.isNaN(timeOf(value));

/** Gives the number below which a share of them lie. */
export function quantilesOf(numbers: number[]): (share: number) => number {
  const sorted = numbers.filter(Number.isFinite).sort((a, b) => a - b);
  return (share) => sorted[Math.round((sorted.length - 1) * share)];
}

function spanOf(numbers: number[]): number {
  const at = quantilesOf(numbers);
  return at(0.95) - at(0.05);
}

/** A birth and an age add up to the time when the age was taken, which is much the same for all. */
function goesWithAge(column: number, age: number, rows: string[][]): boolean {
  const pairs = rows
    .map((row) => [yearOf((row[column] ?? "").trim()), Number.parseFloat(row[age])])
    .filter((pair) => pair.every(Number.isFinite));
  const ages = spanOf(pairs.map(([, age]) => age));
  return pairs.length >= 5 && ages >= 3 && spanOf(pairs.map(([year, age]) => year + age)) <= 1 + ages / 4;
}

/** Children are born on Sundays too, and a list does not have them in that order. */
function spreadLikeChildren(column: Column): boolean {
  const { values, varied } = column;
  if (values.length < ENOUGH || !varied || column.share(isDate) < 0.9) return false;
  if (values.some((value) => /\d:\d/.test(value))) return false;
  const times = values.map(timeOf);
  const weekends = times.filter((time) => new Date(time).getUTCDay() % 6 === 0).length / times.length;
  const rising = times.filter((time, at) => time >= times[at - 1]).length / times.length;
  return weekends >= 0.15 && Math.abs(rising - 0.5) < 0.25;
}

/** @param kinds What each column has been marked as so far. */
export function holdsBirthDates(
  index: number,
  columns: Column[],
  kinds: (Kind | undefined)[],
  rows: string[][],
): boolean {
  const column = columns[index];
  if (column.share(hasYear) < 0.9 || kinds.includes("birth-date")) return false;
  const ages = kinds.flatMap((kind, at) => (kind === "age" ? at : [])).slice(0, MOST_COMPARED);
  if (ages.some((age) => goesWithAge(index, age, rows))) return true;
  const { header } = column;
  if (!isUnexplained(header)) return false;
  const aged = ages.length > 0 || kinds.includes("birth-year");
  if (aged && !header.blank) return false;
  const at = quantilesOf(column.values.map(yearOf));
  const span = at(0.95) - at(0.05);
  // Dates of hire and of sale cluster in recent years. Births spread over a decade or more, further back.
  if (at(0.05) >= 1900 && at(0.25) < 1997 && span >= 10) return true;
  // Without names, old dates are as likely to be those of a study.
  return !aged && kinds.includes("name") && at(1) < LAST_BIRTH && span >= 2 && spreadLikeChildren(column);
}
