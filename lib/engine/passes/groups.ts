import type { PacedJob } from "../../csv/feed.ts";
import type { CountedRows } from "../../privacy/groups/blanking.ts";
import { Combinations } from "../../privacy/groups/combinations.ts";
import { SharedValues } from "../../privacy/groups/shared-values.ts";
import type { RowShape } from "../../projection/misfit.ts";
import { type PersonColumn, personReader } from "../../treatments/told.ts";
import { blankForms } from "./blank-forms.ts";
import { eachRow } from "./each-row.ts";
import type { NumberedColumn } from "./numbered.ts";
import { type Changes, Rewriter } from "./rewriter.ts";
import type { RowFilter } from "./row-filter.ts";
import type { Survey } from "./survey.ts";

export interface GroupRequest {
  survey: Survey;
  /** Source positions, read as `changes` would export them. */
  columns: number[];
  sensitive: number[];
  /** Those of `columns` whose blanks may go out in several forms, each of which is then a value of its own. */
  asWritten: number[];
  changes: Pick<Changes, "cells" | "blanks">;
  person?: PersonColumn;
  filter?: RowFilter;
  /** The shapes of the rows that are left out as damaged: a fault, or else a number of cells. */
  damaged: (string | number)[];
}

export interface CountedGroups extends CountedRows {
  rows: number;
  /** By combination. */
  firstRows: number[];
  /** For each sensitive column. */
  shared: SharedValues[];
}

/** The row that a count has come to. */
interface RowValues {
  reader(column: number): () => string;
  person(): string | number | undefined;
  /** Undefined for a row of the usual shape. */
  shape(): RowShape | undefined;
}

const SLICE = 2 ** 14;

/** Sorts the rows that would be exported by their values in some columns. It reads no file if the survey has numbered them. */
export async function countGroups(request: GroupRequest, job: PacedJob): Promise<CountedGroups> {
  const { survey, columns, sensitive, changes, filter } = request;
  const { rows } = survey.index.count;
  const combinations = new Combinations(columns.length);
  const counted = {
    combinations,
    rows: 0,
    firstRows: [] as number[],
    shared: sensitive.map(() => new SharedValues()),
    byRow: new Int32Array(rows).fill(-1),
    persons: request.person && new Int32Array(rows),
  };
  const damaged = new Set(request.damaged);
  const counter = ({ reader, person, shape }: RowValues): ((row: number) => void) => {
    const readers = columns.map(reader);
    const sensitiveReaders = sensitive.map(reader);
    const values = columns.map(() => "");
    return (row) => {
      const odd = damaged.size > 0 ? shape() : undefined;
      if (odd && damaged.has(odd.fault ?? odd.cells)) return;
      for (let at = 0; at < readers.length; at++) values[at] = readers[at]();
      const who = person() ?? 0;
      const number = typeof who === "string" ? combinations.persons.add(who) : who;
      const index = combinations.add(values, number);
      if (counted.persons) counted.persons[row] = number;
      counted.rows++;
      counted.byRow[row] = index;
      if (index === counted.firstRows.length) counted.firstRows.push(row);
      for (let at = 0; at < sensitiveReaders.length; at++)
        counted.shared[at].add(index, sensitiveReaders[at]());
    };
  };

  let row = 0;
  if (request.asWritten.length === 0 && isNumbered(request)) {
    const count = counter(numberedValues(request, () => row));
    for (; row < survey.index.count.rows; row++) {
      if (!filter?.skips(row)) count(row);
      if (row % SLICE > 0) continue;
      job.signal?.throwIfAborted();
      await job.pace?.();
    }
    return counted;
  }
  const whose = request.person && personReader(request.person);
  await eachRow(survey.table, { ...job, filter }, (text, reader) => {
    const rewriter = new Rewriter(changes, text, () => row);
    const formOf = blankForms(survey.table, text);
    const count = counter({
      reader(column) {
        const read = rewriter.reader(column);
        if (!request.asWritten.includes(column)) return read;
        let usual: string | undefined;
        return () => {
          const value = read();
          if (value.trim() !== "") return value;
          const form = formOf(column, value);
          usual ??= form;
          return form === usual ? "" : `\0${form}\0`;
        };
      },
      person: () => whose?.(text.cells()),
      shape: () => reader,
    });
    return (number) => {
      row = number;
      count(row);
    };
  });
  return counted;
}

function isNumbered({ survey, columns, sensitive, changes, person, filter }: GroupRequest): boolean {
  const { of } = survey.people ?? {};
  const isTheirs = of?.column === person?.column && of?.mark?.kind === person?.mark?.kind;
  const isByValue = (column: number): boolean =>
    survey.columns.has(column) && (!changes.cells.has(column) || Boolean(changes.cells.get(column)?.ofValue));
  return (
    (!person || isTheirs) &&
    !changes.blanks &&
    filter?.done !== false &&
    [...columns, ...sensitive].every(isByValue)
  );
}

function numberedValues({ survey, changes, person }: GroupRequest, row: () => number): RowValues {
  const people = person && survey.people;
  // Somebody whose rows are all left out is nobody, so people are numbered anew.
  const renumbered = new Int32Array((people?.count ?? 0) + 1);
  let met = 0;
  return {
    reader(column) {
      const { values, rows } = survey.columns.get(column) as NumberedColumn;
      const treat = changes.cells.get(column)?.ofValue;
      const treated = treat ? values.map((value) => treat(value)) : values;
      return () => treated[rows.at(row())];
    },
    person() {
      const number = people?.rows.at(row()) ?? 0;
      if (number > 0) renumbered[number] ||= ++met;
      return renumbered[number];
    },
    shape: () => survey.odd.get(row()),
  };
}
