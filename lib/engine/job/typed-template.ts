import { ColanderError } from "../../base/errors.ts";
import { type Choice, isKept } from "../../projection/choice.ts";
import { fitted, templateColumns, withWholeHeader } from "../../projection/fitted.ts";
import { sentenceFor } from "../../projection/list-names.ts";
import { matchesFor, matchNotes } from "../template/template.ts";
import { type JobTable, PlannedJob, type PlanOptions } from "./planned-job.ts";

/** `select --like`. The columns that were selected by name come after the template's, unless it takes them. */
export async function withTemplate(
  { study, choice }: JobTable,
  template: readonly string[],
  notes: string[],
  {
    signal,
    hiddenColumns,
    select = [],
  }: PlanOptions & { hiddenColumns?: boolean; select?: readonly string[] },
): Promise<JobTable["choice"]> {
  const [planned] = (await PlannedJob.of([{ study, choice }], { signal, hurried: true })).tables;
  const { names, origin } = planned.table.info;
  const hidden = new Set(hiddenColumns ? [] : origin.hiddenColumns);
  const columns = [...names.keys()].filter(
    (column) => !hidden.has(column) || isKept(choice, column) || choice.renames.has(column),
  );
  const matches = await matchesFor(planned, template, columns);
  const sources = matches.map(({ source }) => source);
  if (sources.every((source) => source === undefined))
    throw new ColanderError(
      "invalid-input",
      "No column of the template matches one of this file, so every row would be empty. Check that it is the right template, or name the matches with --rename OLD=NEW.",
    );
  const more = planned.plan.columns
    .map(({ source }) => source)
    .filter((column) => !choice.made.has(column) || select.includes(names[column]));
  const result = fitted(choice, study.table.info.names, template, sources, more);
  const unused = columns.filter((column) => !isKept(result, column)).map((column) => planned.nameOf(column));
  notes.push(...matchNotes(planned, template, matches), ...sentenceFor("Not used, and dropped", unused));
  return result;
}

/** Leaves the template's columns that have been dropped since `before` in place, and says so. */
export function withHeaderKept({ study, choice }: JobTable, before: Choice, notes: string[]): Choice {
  const { names } = study.table.info;
  const gone = [...templateColumns(before, names)].flatMap(([column, name]) =>
    isKept(choice, column) ? [] : name,
  );
  notes.push(...sentenceFor("Left in place for the template, but empty", gone));
  return withWholeHeader(choice, before, names);
}
