import { ColanderError } from "../../base/errors.ts";
import { type Choice, isKept } from "../../projection/choice.ts";
import { fitted } from "../../projection/fitted.ts";
import { sentenceFor } from "../../projection/list-names.ts";
import { namesWith } from "../../projection/made.ts";
import { resolvePlan } from "../../projection/plan.ts";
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

/** An import needs its whole header, so a template's column that has been dropped since stays in its place, empty. */
export function withWholeHeader(
  { study, choice }: JobTable,
  before: Choice,
  width: number,
  notes: string[],
): Choice {
  const { names } = study.table.info;
  const columnsOf = (each: Choice) => resolvePlan(namesWith(names, each.made), each).columns;
  const now = new Map(columnsOf(choice).map(({ source, name }) => [source, name]));
  const wanted = columnsOf(before).slice(0, width);
  const gone = wanted.filter(({ source }) => !now.has(source)).map(({ name }) => name);
  if (gone.length === 0) return choice;
  notes.push(...sentenceFor("Left in place for the template, but empty", gone));
  const header = wanted.map(({ source, name }) => now.get(source) ?? name);
  const sources = wanted.map(({ source }) => (now.has(source) ? source : undefined));
  return fitted(choice, names, header, sources, [...now.keys()]);
}
