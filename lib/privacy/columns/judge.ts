import type { Mark, TableSample } from "../marks.ts";
import { Column } from "./column.ts";
import { infer } from "./inferences.ts";
import { subjectOf } from "./subject.ts";
import { judge, kindCalled, markOf } from "./verdict.ts";

/** The values tested in all, so that a wide table takes no longer than a narrow one. */
const VALUES_IN_ALL = 40_000;
const MOST_VALUES = 200;
const FEWEST_VALUES = 4;

export function judgeTable({ fileName, names, labels, rows }: TableSample): (Mark | null)[] {
  const mostValues = Math.max(FEWEST_VALUES, Math.min(MOST_VALUES, Math.floor(VALUES_IN_ALL / names.length)));
  const columns = names.map(
    (name, index) =>
      new Column(
        name,
        labels[index] ?? "",
        rows.map((row) => row[index] ?? ""),
        mostValues,
      ),
  );
  const subject = subjectOf(fileName, columns);
  const marks = columns.map((column) => judge(column, subject));
  if (subject !== "people") return marks;
  const kinds = marks.map((mark) => mark?.kind);
  const identities = kinds
    .flatMap((kind, index) => (kind === "name" || kind === "email" ? [index] : []))
    .slice(0, 4);
  return marks.map((mark, index) => {
    const guess = mark ? null : infer(index, columns, kinds, identities, rows.slice(0, mostValues));
    return guess ? markOf(kindCalled(guess.kind), guess.reason) : mark;
  });
}
