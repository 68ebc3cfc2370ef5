import { FreeText } from "../free-text.ts";
import { is } from "../kinds.ts";
import { type Judgement, type Mark, markOf, type TableSample } from "../marks.ts";
import { addKnown, knownOf } from "./acquaintance.ts";
import { Column, MOST_VALUES, spreadOf } from "./column.ts";
import { isDistinctive } from "./distinctive.ts";
import { judge } from "./evidence.ts";
import { readHeader } from "./header.ts";
import { infer } from "./inferences.ts";
import { numbersPeople, personColumn } from "./person-id.ts";
import { comesAgain, keyOf, rowIsPerson } from "./row-is-person.ts";
import type { Seen } from "./seen.ts";
import { sensitiveTopics } from "./sensitive.ts";
import { readFileName, subjectOf } from "./subject.ts";
import { notUnderstood } from "./unknown.ts";

export function judgeColumns(sample: TableSample): Judgement {
  const { fileName, names, labels, rows, changes } = sample;
  const all = names.map((name, index): Seen => {
    const named = readHeader(name);
    const header = !labels[index] || named.claims.length > 0 ? named : readHeader(labels[index]);
    const cells = rows.map((row) => row[index] ?? "");
    const column = new Column(header, cells, changes?.[index]);
    return { column, text: header.text, cells };
  });
  const columns = all.map(({ column }) => column);
  let marks = columns.map((column) => judge(column, "people"));
  const showMarks = (): void => {
    for (const [index, seen] of all.entries()) seen.kind = marks[index]?.kind;
  };
  for (const [index, seen] of all.entries()) {
    const known = marks[index] ? null : knownOf(seen.column);
    seen.kind = known && !known.vague ? known.kind : marks[index]?.kind;
  }

  const file = readFileName(fileName);
  const { subject, ofThings, spoken } = subjectOf(file, all);
  if (subject !== "people")
    marks = all.map((seen, index) =>
      marks[index] && !ofThings.has(seen) ? judge(seen.column, subject) : null,
    );
  showMarks();
  const amongPeople = subject === "people" || (subject === "mentions people" && marks.some(Boolean));
  const topics = amongPeople || spoken || marks.some(Boolean) ? sensitiveTopics(file, columns) : [];
  const isText = columns.map((column, index) => !marks[index] && isFreeText(column));
  const again = amongPeople && comesAgain(keyOf(all), all, sample);
  if (subject === "people" || all.some(({ kind }) => kind === "age")) {
    const ids = all.map((seen) => numbersPeople(seen, all, again));
    marks = marks.map(
      (mark, index) => mark ?? (ids[index] ? markOf("id", "Each of these IDs stands for one person") : null),
    );
    addInferences(marks, columns, spreadOf(rows, MOST_VALUES));
    showMarks();
  }
  const doubts = all.map((seen, index) =>
    amongPeople && !seen.kind && !topics[index] ? notUnderstood(seen, all, isText[index]) : null,
  );
  for (const [index, seen] of all.entries()) seen.kind ??= doubts[index]?.kind;
  // A file's name alone does not make daily counts of visitors a table about people.
  const shown = all.some(
    ({ kind, column }) => kind || (subject === "people" && knownOf(column)?.vague === false),
  );
  const aboutPeople = spoken || shown || topics.some(Boolean);
  const person = personColumn(all);
  const isList = amongPeople && aboutPeople && rowIsPerson(all, sample);
  const distinctive = [...marks.keys()].filter(
    (index) => !marks[index] && !isText[index] && isDistinctive(columns[index]),
  );
  const sensitive = marks.map((mark, index) =>
    mark && mark.kind !== "background" ? null : (topics[index] ?? null),
  );
  if (amongPeople && aboutPeople) addKnown(marks, columns, { rows, rowIsPerson: isList, person });
  marks = marks.map((mark, index) =>
    doubts[index]?.kind === "id" ? doubts[index] : (mark ?? doubts[index]),
  );

  return {
    marks,
    sensitive: sensitive.map((topic, index) => (marks[index]?.kind === "ethnicity" ? "ethnicity" : topic)),
    distinctive: distinctive.filter((index) => !is(marks[index], "echoing")),
    text: [...marks.keys()].filter((index) => isText[index] && !marks[index]),
    person,
    rowIsPerson: isList,
    aboutPeople,
  };
}

function addInferences(marks: (Mark | null)[], columns: Column[], rows: string[][]): void {
  const identities = marks
    .flatMap((mark, index) => (mark?.kind === "name" || mark?.kind === "email" ? [index] : []))
    .slice(0, 4);
  /** Each guess sees only the marks from before, so the order of the columns makes no difference. */
  const guess = (): boolean => {
    const kinds = marks.map((mark) => mark?.kind);
    for (const [index, { header }] of columns.entries()) {
      const inference = marks[index] || header.notes ? null : infer(index, columns, kinds, identities, rows);
      if (inference) marks[index] = markOf(inference.kind, inference.reason);
    }
    return marks.some((mark, index) => mark?.kind === "name" && !kinds[index]);
  };
  // A surname that has just been found vouches for a column of given names.
  if (guess()) guess();
}

function isFreeText({ header, distinct, prose }: Column): boolean {
  if (header.notes) return distinct.some((value) => /\p{L}/u.test(value));
  if (prose || distinct.some((value) => /^[[{].*":/s.test(value))) return true;
  const text = new FreeText();
  for (const value of distinct) text.add(value);
  return text.found;
}
