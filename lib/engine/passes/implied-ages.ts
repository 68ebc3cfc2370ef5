/** Finds the people whose age, with a later year or a span of time, comes to 90 or more. */
import { detached, memoised } from "../../base/memoised.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { LAST_PLACEHOLDER_YEAR } from "../../privacy/safe-harbor/limits.ts";
import { OLDEST, readAge } from "../../profile/ages.ts";
import { type Excess, type Owner, ownerReader } from "../../treatments/told.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import { valueReader } from "./each-value.ts";
import type { RowFilter } from "./row-filter.ts";

export interface Span {
  column: number;
  /** How many of its units make a year. */
  perYear: number;
}

export interface AgeColumn extends Span {
  /** The dates at the earliest of which it may have been taken. */
  takenAt: number[];
  /** Its name says when. Otherwise one that stays the same in all of a person's rows is their latest. */
  isNamed: boolean;
  /** It is the person's age today. */
  isCurrent: boolean;
  /** Lengths of time that start at it. */
  spans: Span[];
}

/** The columns of a table that place its people in time. */
export interface Timeline {
  table: OpenTable;
  filter?: RowFilter;
  owner: Owner;
  ages: AgeColumn[];
  dates: { column: number; rule: "birth" | "death" | "date"; isShown: boolean }[];
}

/** By table and column, what reads the year of a date. */
export type YearReaders = Map<number, (value: string) => number>[];

/** What a column of ages says of one person. */
interface Measure {
  youngest: number;
  /** With its year. */
  born?: number;
  /** With its spans. */
  oldest: number;
}

interface Life {
  born: number;
  latest: number;
  hasDied: boolean;
  /** The file says that they are, or would be, 90 or more today. */
  isPooled: boolean;
  byAge: Map<AgeColumn, Measure>;
}

interface Row {
  whose(): string;
  /** The least of a column's values, in years, or Infinity. */
  least(span: Span): number;
  yearsIn(column: number): number[];
}

/** For each table, by column of ages. Few people are old enough to matter, so a first pass finds those, and only they are held. */
export async function findExcess(
  timelines: (Timeline | undefined)[],
  job: PacedJob & { years: YearReaders },
): Promise<Map<number, Excess>[]> {
  const now = new Date().getFullYear();
  async function eachOf(wanted: (timeline: Timeline) => boolean, visit: (row: Row, of: Timeline) => void) {
    for (const [index, timeline] of timelines.entries()) {
      if (!timeline || !wanted(timeline)) continue;
      const spans = timeline.ages.flatMap((age) => [age, ...age.spans]);
      const readers = new Map([
        ...job.years[index],
        ...spans.map(({ column, perYear }): [number, (value: string) => number] => [
          column,
          (value) => readAge(value, perYear)?.years ?? Number.NaN,
        ]),
      ]);
      for (const [column, read] of readers) readers.set(column, memoised(read));
      const whose = ownerReader(timeline.owner);
      await eachRow(timeline.table, { ...job, filter: timeline.filter }, (text, reader) => {
        const valuesIn = valueReader(timeline.table, text);
        const numbersIn = (column: number): number[] =>
          valuesIn(column).map((value) => readers.get(column)?.(value.trim()) as number);
        const row: Row = {
          whose: () => whose(text.cells()),
          least: ({ column }) => Math.min(...numbersIn(column).filter((years) => years >= 0)),
          yearsIn: (column) =>
            numbersIn(column).filter((year) => year > LAST_PLACEHOLDER_YEAR && year <= now),
        };
        return () => void (reader.fault === null && visit(row, timeline));
      });
    }
  }

  /** Undefined for an age that is tied to no year and no span. */
  function measure(row: Row, column: AgeColumn): Measure | undefined {
    const age = row.least(column);
    const taken = Math.min(...column.takenAt.flatMap(row.yearsIn));
    const span = Math.max(...column.spans.map(row.least).filter(Number.isFinite));
    if (age === Infinity || (taken === Infinity && span < 0)) return undefined;
    return {
      youngest: age,
      born: taken < Infinity ? taken - Math.floor(age) : undefined,
      oldest: Math.floor(age + span),
    };
  }

  const lives = new Map<string, Life>();
  await eachOf(
    ({ ages }) => ages.some(({ takenAt, spans }) => takenAt.length + spans.length > 0),
    (row, { ages }) => {
      const mayBeOld = (column: AgeColumn): boolean => {
        const { born = now, oldest = 0 } = measure(row, column) ?? {};
        return Math.max(now - born, oldest) >= OLDEST;
      };
      if (!ages.some(mayBeOld) || lives.has(row.whose())) return;
      const life = { born: Infinity, latest: 0, hasDied: false, isPooled: false, byAge: new Map() };
      lives.set(detached(row.whose()), life);
    },
  );
  await eachOf(
    ({ ages, dates, owner }) => lives.size > 0 && ages.length + (owner.person ? dates.length : 0) > 0,
    (row, { ages, dates }) => {
      const life = lives.get(row.whose());
      if (!life) return;
      for (const { column, rule, isShown } of dates) {
        for (const year of row.yearsIn(column)) {
          if (rule === "birth") life.born = Math.min(life.born, year);
          if (!isShown) continue;
          if (rule === "birth") life.isPooled ||= now - year >= OLDEST;
          else life.latest = Math.max(life.latest, year);
          life.hasDied ||= rule === "death";
        }
      }
      for (const column of ages) {
        life.isPooled ||= column.isCurrent && row.least(column) >= OLDEST && row.least(column) < Infinity;
        const found = measure(row, column);
        if (!found) continue;
        const { born = found.born, oldest = 0, youngest = Infinity } = life.byAge.get(column) ?? {};
        const pick = column.isNamed ? Math.min : Math.max;
        life.byAge.set(column, {
          youngest: Math.min(youngest, found.youngest),
          born: born && pick(born, found.born ?? born),
          oldest: Math.max(oldest, found.oldest),
        });
      }
    },
  );

  return timelines.map((timeline) => {
    const found = new Map<number, Excess>();
    for (const column of timeline?.ages ?? []) {
      const years = new Map<string, number>();
      for (const [whose, life] of lives) {
        const { born = Infinity, oldest = 0, youngest = 0 } = life.byAge.get(column) ?? {};
        // An exact age and its year would give back the year of birth that is pooled.
        const latest = life.isPooled && !life.hasDied && youngest < OLDEST ? now : life.latest;
        // A date of birth, kept or not, shows where an age was tied to the wrong year.
        const isYounger = life.born < Infinity && latest - life.born < OLDEST;
        const excess = Math.max(isYounger ? 0 : latest - born, oldest) - OLDEST;
        // Where "90+" says little enough, the person needs nothing of their own.
        if (excess >= 0 && youngest - excess < OLDEST) years.set(whose, excess);
      }
      if (timeline && years.size > 0) found.set(column.column, { owner: timeline.owner, years });
    }
    return found;
  });
}
