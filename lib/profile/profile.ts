import { readDateOrPeriod, readPeriod } from "./dates.ts";
import {
  commonestValues,
  cutShort,
  type Distribution,
  histogram,
  isFlat,
  MOST_BARS,
  rangeOf,
} from "./distribution.ts";
import { isBoolean, isMissing, readNumber } from "./spelling.ts";

export type ColumnType = "integer" | "decimal" | "boolean" | "date" | "text" | "empty";

export interface ColumnProfile {
  type: ColumnType;
  /** Up to three different values, cut short. */
  samples: string[];
  /** The share of cells that are not empty, from 0 to 1. */
  filled: number;
  /** Truth values, or text that repeats a few values. */
  categorical: boolean;
  /** Its values name things and measure nothing, as IDs do, so a chart of them would be flat. */
  labelling: boolean;
  /** Some value has spaces around it. */
  padded?: boolean;
  distribution: Distribution;
  /** The least and the greatest of a column of numbers. */
  range?: [number, number];
  /** What most of a column's dates name, where that is not a day. */
  period?: "month" | "quarter";
}

/** One stray value in fifty, such as a total or a typo, does not make a column text. */
const STRAY_SHARE = 0.02;
const MOST_CATEGORIES = 60;
const LONGEST_REMARK = 30;
const MOST_REMARKS = 12;
/** A column of remarks with fewer dates than this share is text. */
const FEWEST_DATES = 0.1;
const DAY = 86_400_000;

/** Describes each column of a sample of rows. */
export function profileColumns(rows: string[][], width: number): ColumnProfile[] {
  return Array.from({ length: width }, (_, column) => profile(rows.map((row) => row[column] ?? "")));
}

function profile(written: string[]): ColumnProfile {
  const cells = written.map((cell) => cell.trim());
  const filled = cells.filter((cell) => cell !== "");
  const counts = new Map<string, number>();
  for (const value of filled) counts.set(value, (counts.get(value) ?? 0) + 1);
  const { type, numbers } =
    filled.length === 0 ? { type: "empty" as const, numbers: [] } : readColumn(filled);
  const repeats = counts.size <= MOST_CATEGORIES && counts.size <= filled.length * 0.7;
  const distribution =
    numbers.length > 0 && counts.size > MOST_BARS ? spread(type, numbers) : commonestValues(counts);
  const isSerial = type === "integer" && counts.size === filled.length && isFlat(distribution);
  return {
    type,
    samples: [...counts.keys()].slice(0, 3).map(cutShort),
    filled: filled.length / (cells.length || 1),
    categorical: type === "boolean" || (type === "text" && repeats),
    labelling: isSerial || (type === "text" && counts.size > filled.length * 0.7),
    distribution,
    ...(cells.some((cell, row) => cell !== written[row]) && { padded: true }),
    ...((type === "integer" || type === "decimal") && { range: rangeOf(numbers) }),
    ...(type === "date" && periodOf(withoutRemarks(filled))),
  };
}

function periodOf(dates: string[]): Pick<ColumnProfile, "period"> {
  const periods = dates.filter((value) => !Number.isNaN(readPeriod(value)));
  if (periods.length * 2 <= dates.length) return {};
  return { period: periods.some((value) => /q\d/i.test(value)) ? "quarter" : "month" };
}

function readColumn(filled: string[]): { type: ColumnType; numbers: number[] } {
  const values = filled.filter((value) => !isMissing(value));
  // One code such as 00501 shows that its neighbours, such as 10001, are codes too.
  if (values.length === 0 || values.some((value) => /^0\d+$/.test(value)))
    return { type: "text", numbers: [] };
  if (values.every(isBoolean)) return { type: "boolean", numbers: [] };
  for (const mark of [".", ","] as const) {
    const numbers = readAll(values, (value) => readNumber(value, mark));
    if (!numbers) continue;
    const whole = numbers.every(Number.isInteger) && !values.some((value) => value.includes(mark));
    return { type: whole ? "integer" : "decimal", numbers };
  }
  const dated = withoutRemarks(values);
  for (const order of ["day-first", "month-first"] as const) {
    const numbers = readAll(dated, (value) => readDateOrPeriod(value, order));
    if (numbers) return { type: "date", numbers };
  }
  return { type: "text", numbers: [] };
}

/** Leaves out the few words, such as "pending", that people write where there is no date yet. */
export function withoutRemarks(values: string[]): string[] {
  const isRemark = (value: string): boolean => value.length <= LONGEST_REMARK && !/\d/.test(value);
  const rest = values.filter((value) => !isRemark(value));
  if (rest.length < Math.max(2, values.length * FEWEST_DATES)) return values;
  const remarks = new Set(values.filter(isRemark).map((value) => value.toLowerCase()));
  return remarks.size <= Math.min(MOST_REMARKS, rest.length) ? rest : values;
}

function readAll(values: string[], read: (value: string) => number): number[] | null {
  const numbers: number[] = [];
  let strays = 0;
  for (const value of values) {
    const number = read(value);
    if (!Number.isNaN(number)) numbers.push(number);
    else if (++strays > values.length * STRAY_SHARE) return null;
  }
  return numbers;
}

function spread(type: ColumnType, numbers: number[]): Distribution {
  if (type === "date") return histogram(numbers, (time) => new Date(time).toISOString().slice(0, 10), DAY);
  if (type === "integer") return histogram(numbers, String, 1);
  return histogram(numbers, (edge) => String(Number(edge.toPrecision(6))));
}
