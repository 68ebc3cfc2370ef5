/** The ways in which a column can be made less exact. */
import { ColanderError } from "../../base/errors.ts";
import { memoised } from "../../base/memoised.ts";
import { rowsByValue } from "../../privacy/groups/best-steps.ts";
import type { Combinations } from "../../privacy/groups/combinations.ts";
import { is } from "../../privacy/kinds.ts";
import type { Treatment } from "../../projection/choice.ts";
import { bandsToTry } from "../../treatments/coarsen/bands.ts";
import { coarsen } from "../../treatments/coarsen.ts";
import { namingOf } from "./key-columns.ts";
import type { PlannedTable } from "./planned-table.ts";

export interface Step {
  /** Absent where the values stay as they are. */
  treatment?: Treatment;
  apply(value: string): string;
}

/** A setting that cannot read more of a column's values than this would wipe it. */
const MOST_UNREADABLE = 0.2;
/** Fewer different numbers, in a column of no known kind, are codes for categories. */
const FEWEST_BANDED = 8;

async function stepsOf(
  planned: PlannedTable,
  column: number,
  settings: (string | undefined)[],
): Promise<Step[]> {
  const { marks, examples } = await planned.judgement();
  const steps: Step[] = [];
  for (const setting of settings) {
    if (coarsen.leaves(setting, marks[column]) !== "likeness") continue;
    const cell = await coarsen.prepare(planned.cells.contextFor(column, setting)).catch((error) => {
      if (!(error instanceof ColanderError)) throw error;
    });
    if (!cell?.ofValue) continue;
    const apply = memoised(cell.ofValue);
    const unreadable = examples[column].filter((value) => apply(value) === "").length;
    if (unreadable <= MOST_UNREADABLE * examples[column].length)
      steps.push({ treatment: { name: coarsen.name, setting }, apply });
  }
  return steps;
}

/** The steps of a date, a postcode or coordinates, which never go out as they are. The most exact comes first. */
export async function cutsFor(planned: PlannedTable, column: number): Promise<Step[]> {
  const { marks, profiles } = await planned.judgement();
  const [mark, profile] = [marks[column], profiles[column]];
  const isDate = profile.type === "date" || mark?.kind.endsWith("date");
  const isCut = is(mark, "coarsened") ? isDate || is(mark, "place") : isDate && !is(mark, "identifying");
  if (!mark || !isCut) return [];
  return stepsOf(
    planned,
    column,
    coarsen.offers({ mark, profile }).filter((setting) => setting !== "day"),
  );
}

/**
 * What to try on the column at `at` of some combinations. Its first step leaves their values as they are.
 * @param cuts Its `cutsFor`, the first of which those values have had.
 */
export async function ladderFor(
  planned: PlannedTable,
  column: number,
  cuts: Step[],
  [combinations, at]: [Combinations, number],
): Promise<Step[]> {
  const { marks, profiles } = await planned.judgement();
  const [first, ...coarser] = cuts;
  const ladder = [{ treatment: first?.treatment, apply: (value: string) => value }, ...coarser];
  const { values } = combinations.columns[at];
  const isLabel =
    namingOf(planned.table, column).saysKey ||
    (is(marks[column], "namesake") && marks[column]?.kind !== "education");
  const isMeasure = is(marks[column], "coarsened") || (values.length > FEWEST_BANDED && !isLabel);
  const isBanded = first ? first.treatment?.setting === "year" : isMeasure && profiles[column].range;
  if (!isBanded) return ladder;
  const rows = rowsByValue(combinations, at);
  const counted = values
    .map((value, id): [number, number] => [Number.parseFloat(value.replace(",", ".")), rows[id]])
    .filter(([number]) => Number.isFinite(number));
  if (counted.length === 0) return ladder;
  return [...ladder, ...(await stepsOf(planned, column, bandsToTry(counted)))];
}
