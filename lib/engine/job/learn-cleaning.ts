/** Lets a choice's cleaning steps learn what they need of a table, before any other pass reads it. */
import { once } from "../../base/once.ts";
import type { Cleaning, LearntStep } from "../../cleaning/cleaning.ts";
import { cleanedValues, learnFrom, suits } from "../../cleaning/over-values.ts";
import { codeOf, loadSteps } from "../../cleaning/registry.ts";
import type { StepContext } from "../../cleaning/step.ts";
import type { Counted } from "../../csv/census.ts";
import { type Choice, isKept } from "../../projection/choice.ts";
import { type CleaningStep, lineage, namesWith, stepsOf } from "../../projection/made.ts";
import { displayName } from "../../projection/names.ts";
import { columnsNamedBy } from "../../projection/rows.ts";
import type { TableInfo } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";
import { type Cleaned, cellsKey, censusesOf, knownCensus, tableFor } from "./censuses.ts";
import * as facts from "./facts.ts";
import type { Fact, FindOptions, Study } from "./study.ts";

const GLANCED_ROWS = 2000;

/** What one step learns. It is kept under all that leads up to it, so a change to another column reads nothing again. */
const lesson: Fact<unknown, { learnt: unknown }, { learn(): Promise<unknown> }> = {
  find: async (_, { learn }) => ({ learnt: await learn() }),
  kept: 500,
};

export function contextOf(
  info: TableInfo,
  choice: Choice,
  column: number,
  { settings, remembered }: CleaningStep,
): StepContext {
  return {
    settings,
    remembered,
    name: displayName(namesWith(info.names, choice.made)[column], column),
    dateOrder: choice.dateOrder,
    delimiter: info.origin.format === "delimited" ? info.dialect.delimiter : undefined,
  };
}

export async function decodedPlain(plain: Study, job: FindOptions): Promise<void> {
  if (plain.table.asciiUntil === undefined) return;
  const decoded = await plain.find(facts.decoded, plain.opened, job);
  // A survey may have ended meanwhile.
  if (plain.table.asciiUntil !== undefined) plain.table = decoded;
}

/** A column's values as its steps leave them, if a census that was taken before some of those steps can teach `next`. */
function countedValues(cleaned: Cleaned, column: number, next: CleaningStep): Counted[] | undefined {
  const own = cleaned.steps.get(column) ?? [];
  for (let from = own.length; from >= (cleaned.made.has(column) ? 1 : 0); from--) {
    const steps = new Map(cleaned.steps).set(column, own.slice(0, from));
    const census = knownCensus({ ...cleaned, steps }, column);
    if (census && [...own.slice(from), next].every((step) => suits(census, step))) {
      const empty = census.empty > 0 ? [{ text: "", count: census.empty, index: -1 }] : [];
      return own.slice(from).reduce(cleanedValues, [...census.values, ...empty]);
    }
  }
  return undefined;
}

/** @param hurried What is not known yet is learnt from the first rows. */
export async function learnCleaning(
  { plain }: Study,
  choice: Choice,
  { hurried, ...job }: FindOptions & { hurried?: boolean },
): Promise<Cleaning> {
  const all = stepsOf(choice);
  await loadSteps([...all.values()].flat());
  if (!hurried) await decodedPlain(plain, job);
  const { info } = plain.table;
  const steps = new Map([...all.keys()].map((column): [number, LearntStep[]] => [column, []]));
  const cleaned = { plain, made: choice.made, steps, edits: [] };
  const nextOf = (column: number): CleaningStep | undefined =>
    all.get(column)?.[steps.get(column)?.length ?? 0];

  // One reading teaches each column's next step, if all that the column is made from is settled.
  for (;;) {
    for (const [column, known] of steps)
      for (let step = nextOf(column); step && !codeOf(step.name).learner; step = nextOf(column))
        known.push(step);
    const due = [...steps.keys()].filter(
      (column) => nextOf(column) && !lineage(choice.made, column).some(nextOf),
    );
    if (due.length === 0) return { steps, edits: choice.edits };

    const lessons = due.map((column) => {
      const step = nextOf(column) as CleaningStep;
      const context = contextOf(info, choice, column, step);
      const whole = [cellsKey(cleaned, column), step.name, context];
      const counted = once(() => countedValues(cleaned, column, step));
      const isGlance = hurried && !plain.known(lesson, whole) && !counted();
      return { column, step, context, counted, key: isGlance ? [...whole, GLANCED_ROWS] : whole };
    });
    const unknown = lessons.filter(({ key }) => !plain.known(lesson, key));
    // A made column has no cells to count before its first step.
    const uncounted = unknown.filter(
      ({ column, counted }) => !counted() && !(choice.made.has(column) && steps.get(column)?.length === 0),
    );
    if (!hurried && uncounted.length > 0) {
      await censusesOf(cleaned, { columns: uncounted.map(({ column }) => column) }, job);
      for (const each of uncounted) each.counted = once(() => countedValues(cleaned, each.column, each.step));
    }
    // Where a column has too many values for a census, its rows teach.
    const learners = new Map(
      unknown.flatMap(({ column, step, context, counted }) => {
        const learner = counted() ? undefined : codeOf(step.name).learner?.(context);
        return learner ? [[column, learner] as const] : [];
      }),
    );
    const read = once(() =>
      eachRow(tableFor(cleaned, [...learners.keys()]), job, (text, reader) => {
        const open = new Map(learners);
        return (row) => {
          if (reader.fault === null)
            for (const [column, learner] of open) if (learner.add(text.cell(column), 1)) open.delete(column);
          return open.size === 0 || (hurried && row + 1 === GLANCED_ROWS);
        };
      }),
    );
    const found: { learnt: unknown }[] = [];
    for (const { column, step, context, counted, key } of lessons)
      found.push(
        await plain.find(lesson, key, {
          ...job,
          lasting: false,
          learn: async () =>
            learners.has(column)
              ? read().then(() => learners.get(column)?.result())
              : learnFrom(counted() ?? [], step.name, context),
        }),
      );
    for (const [at, { column, step }] of lessons.entries())
      steps.get(column)?.push({ ...step, ...found[at] });
  }
}

/** The columns whose cells go out, or have a say in what does. */
function usedColumns({ names }: TableInfo, choice: Choice): Set<number> {
  const used = [
    ...[...names.keys()].filter((column) => choice.rows.distinct || isKept(choice, column)),
    ...columnsNamedBy(choice.rows),
    ...[choice.splitBy, choice.person, choice.meanOf].flatMap((column) => column ?? []),
  ];
  return new Set(used.flatMap((column) => [column, ...lineage(choice.made, column)]));
}

/** Fails on the first thing that a step must be told before an export. */
export async function requireCleaningAnswers(
  info: TableInfo,
  choice: Choice,
  isLinked: (column: number) => Promise<boolean>,
): Promise<void> {
  const used = usedColumns(info, choice);
  for (const [column, steps] of info.cleaning?.steps ?? [])
    for (const step of steps) {
      const question = codeOf(step.name).question?.(step.learnt, contextOf(info, choice, column, step));
      if (question && (used.has(column) || (await isLinked(column)))) throw question;
    }
}
