/**
 * The one pass that every job with a treatment or a verdict starts with. It settles the encoding, counts the rows,
 * notes checkpoints and samples the columns. What else it is asked to note only spares later passes: without it, they read the file.
 */
import { feed, type PacedJob } from "../../csv/feed.ts";
import { RowText } from "../../csv/row-text.ts";
import { GROUP_LIMITS } from "../../privacy/groups/limits.ts";
import { Persons } from "../../privacy/groups/persons.ts";
import type { RowShape } from "../../projection/misfit.ts";
import { type PersonColumn, personReader } from "../../treatments/told.ts";
import type { Learner } from "../../treatments/treatment.ts";
import { settledBy } from "../open/encoding.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { blankForms } from "./blank-forms.ts";
import { DigitRuns, type Runs } from "./digit-runs.ts";
import { eachRow } from "./each-row.ts";
import { NumberedColumn, RowNumbers } from "./numbered.ts";
import type { RowFilter } from "./row-filter.ts";
import { RowIndex } from "./row-index.ts";
import { type JudgedTable, mayBeWhole, Spread } from "./sample.ts";
import { teacher } from "./teach.ts";

/** Something to be learnt from a column's values. */
export interface Lesson {
  column: number;
  topic: string;
  start(): Learner;
}

/** What the job is likely to ask for next. */
export interface Wishes {
  /** Columns whose values are numbered, if they are few. */
  numbered: number[];
  lessons: Lesson[];
  /** Columns whose runs of digits are measured. */
  measured?: number[];
  person?: PersonColumn;
  /** It judges its rows on the way. */
  filter?: RowFilter;
}

export interface SurveyAids {
  /** The judgement of the first rows. */
  head(table: OpenTable): Promise<JudgedTable>;
  wishes(table: OpenTable): Promise<Wishes>;
  /** For a screen, which shows the count as it grows. */
  index?: RowIndex;
}

export interface Survey {
  /** With its encoding and its checkpoints. */
  table: OpenTable;
  index: RowIndex;
  judgement: JudgedTable;
  columns: Map<number, NumberedColumn>;
  /** Each row's person, by a number from 1. */
  people?: { of: PersonColumn; rows: RowNumbers; count: number };
  /** The rows of an odd shape. With too many, nothing is numbered. */
  odd: Map<number, RowShape>;
  learnt: Map<string, Learner>;
  digitRuns: Map<number, Runs>;
}

const MOST_NUMBERED_BYTES = 64 * 2 ** 20;
const MOST_ODD = 100_000;

const nameOf = ({ column, topic }: Lesson): string => `${column} ${topic}`;

export async function surveyTable(table: OpenTable, aids: SurveyAids & PacedJob): Promise<Survey> {
  const { numbered, lessons, measured = [], person, filter } = await aids.wishes(table);
  const reader = rowReader(table);
  const text = new RowText(reader);
  const index = aids.index ?? new RowIndex(table);
  const first = mayBeWhole(table) ? await aids.head(table) : undefined;
  const spread = first?.whole ? undefined : new Spread(table, reader);
  const room = { bytes: MOST_NUMBERED_BYTES };
  const formOf = blankForms(table, text);
  const columns = new Map(numbered.map((column) => [column, new NumberedColumn(column, room, formOf)]));
  const learnt = new Map(lessons.map((lesson) => [nameOf(lesson), lesson.start()]));
  const runs = new DigitRuns(measured);
  const odd = new Map<number, RowShape>();
  let people = person && { of: person, rows: new RowNumbers(Int32Array, room), count: 0 };

  /** Each takes a row, and returns true once it wants no more. */
  let takers: ((row: number) => boolean)[] = [...columns].map(([column, values]) => (row) => {
    return (odd.size > MOST_ODD || !values.add(row, text)) && columns.delete(column);
  });
  for (const lesson of new Map(lessons.map((each) => [nameOf(each), each])).values()) {
    const learner = learnt.get(nameOf(lesson)) as Learner;
    const { values } = columns.get(lesson.column) ?? {};
    const teach = teacher(learner, lesson.column, text);
    let told = 0;
    takers.push(() => {
      const isRepeat = told === values?.length && odd.size === 0 && columns.has(lesson.column);
      told = values?.length ?? 0;
      return !(isRepeat && learner.ignoresRepeats) && teach();
    });
  }
  if (person) {
    const persons = new Persons(GROUP_LIMITS.values);
    const whose = personReader(person);
    const cellAt = (column: number): string => text.cell(column);
    takers.push((row) => {
      if (people && persons.size < GROUP_LIMITS.values && people.rows.set(row, persons.add(whose(cellAt))))
        people.count = persons.size;
      else people = undefined;
      return !people;
    });
  }

  let { asciiUntil } = table;
  index.start(table, reader);
  const visit = (): void => {
    while (reader.next()) {
      const row = index.add();
      if ((reader.cells !== reader.width || reader.fault !== null) && odd.size <= MOST_ODD)
        odd.set(row, { cells: reader.cells, fault: reader.fault });
      filter?.keeps(row, text);
      spread?.add();
      runs.add(reader.scanner);
      for (let at = 0; at < takers.length; at++) if (takers[at](row)) takers = takers.toSpliced(at--, 1);
    }
  };
  for await (const _ of feed(table.source, reader, aids)) {
    const { bytes, length } = reader.scanner;
    const settled =
      asciiUntil !== undefined &&
      (await settledBy(table, bytes.subarray(0, length), reader.fedUntil - length));
    // What was decoded so far was ASCII, but the readers were made for UTF-8.
    if (settled && settled.dialect !== table.dialect) return surveyTable(settled, aids);
    if (settled) asciiUntil = undefined;
    visit();
    index.endSlice();
  }
  if (filter) filter.done = true;
  const surveyed = { ...table, asciiUntil: undefined, checkpoints: index.checkpoints };
  return {
    table: surveyed,
    index,
    judgement: (await spread?.judge(aids)) ?? (first as JudgedTable),
    columns,
    people,
    odd,
    learnt,
    digitRuns: runs.byColumn,
  };
}

/** Gives a learner a column's values in every sound row, from the survey's numbers if it has them. */
export async function learnFrom(survey: Survey, lesson: Lesson, job: PacedJob): Promise<Learner> {
  const known = survey.learnt.get(nameOf(lesson));
  if (known) return known;
  const { column } = lesson;
  const { values, rows } = survey.columns.get(column) ?? {};
  const learner = lesson.start();
  if (!values || !rows) await eachRow(survey.table, job, (text) => teacher(learner, column, text));
  else if (learner.ignoresRepeats && survey.odd.size === 0) values.some((value) => learner.add(value));
  else
    for (let row = 0; row < survey.index.count.rows; row++)
      if (!survey.odd.get(row)?.fault && learner.add(values[rows.at(row)])) break;
  return learner;
}
