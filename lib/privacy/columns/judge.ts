import { FreeText } from "../free-text.ts";
import { type Judgement, type Mark, markOf, type TableSample } from "../marks.ts";
import { Column, MOST_VALUES, spreadOf } from "./column.ts";
import { isDistinctive } from "./distinctive.ts";
import { judge } from "./evidence.ts";
import { readHeader } from "./header.ts";
import { infer } from "./inferences.ts";
import { columnsOfThings } from "./listing.ts";
import { numbersPeople, personColumn } from "./person-id.ts";
import { sensitiveTopics } from "./sensitive.ts";
import { readFileName, subjectOf } from "./subject.ts";

const VOICE =
  /\b(?:feedback|complaint|transcript|(?:customer|patient|client|case|call) (?:note|comment|message))s?\b/;

export function judgeColumns({ fileName, names, labels, rows, changes }: TableSample): Judgement {
  const columns = names.map((name, index) => {
    const named = readHeader(name);
    const header = !labels[index] || named.claims.length > 0 ? named : readHeader(labels[index]);
    const cells = rows.map((row) => row[index] ?? "");
    return new Column(header, cells, changes?.[index]);
  });
  const file = readFileName(fileName);
  const subject = subjectOf(file, columns);
  const marks = columns.map((column) => judge(column, subject));
  if (subject === "people") {
    for (const index of marks.keys()) {
      if (marks[index] || !numbersPeople(index, file, columns, marks, rows)) continue;
      marks[index] = markOf("id", "Each of these IDs stands for one person");
    }
    addInferences(marks, columns, spreadOf(rows, MOST_VALUES));
  }
  for (const index of columnsOfThings(file, columns, marks)) marks[index] = null;

  // Comments are written by people and about them, even where no column says who.
  const spoken =
    subject !== "things" && columns.some((column) => VOICE.test(column.header.text) && column.prose);
  const aboutPeople = marks.some(Boolean) || spoken;
  const topics = aboutPeople ? sensitiveTopics(file, columns) : [];
  const unmarked = [...marks.keys()].filter((index) => !marks[index]);
  const text = new Set(unmarked.filter((index) => isFreeText(columns[index])));
  return {
    marks,
    sensitive: marks.map((mark, index) => {
      if (mark?.kind === "ethnicity") return "ethnicity";
      return mark && mark.kind !== "background" ? null : (topics[index] ?? null);
    }),
    distinctive: unmarked.filter((index) => !text.has(index) && isDistinctive(columns[index])),
    text: [...text],
    person: personColumn(file, columns, marks),
    rowIsPerson:
      subject === "people" &&
      marks.every(
        (mark, index) => mark?.kind !== "id" || columns[index].different === columns[index].values.length,
      ),
    aboutPeople,
  };
}

function addInferences(marks: (Mark | null)[], columns: Column[], rows: string[][]): void {
  const kinds = marks.map((mark) => mark?.kind);
  const identities = kinds
    .flatMap((kind, index) => (kind === "name" || kind === "email" ? [index] : []))
    .slice(0, 4);
  const guess = (index: number): void => {
    const open = !marks[index] && !columns[index].header.notes;
    const inference = open ? infer(index, columns, kinds, identities, rows) : null;
    if (!inference) return;
    marks[index] = markOf(inference.kind, inference.reason);
    kinds[index] = inference.kind;
  };
  for (const index of marks.keys()) {
    const known = kinds[index];
    guess(index);
    // A surname that has just been found vouches for the given name before it.
    if (index > 0 && !known && kinds[index] === "name") guess(index - 1);
  }
}

function isFreeText({ header, distinct, prose }: Column): boolean {
  if (header.notes) return distinct.some((value) => /\p{L}/u.test(value));
  if (prose || distinct.some((value) => /^[[{].*":/s.test(value))) return true;
  const text = new FreeText();
  for (const value of distinct) text.add(value);
  return text.found;
}
