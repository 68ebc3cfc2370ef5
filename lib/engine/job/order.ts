/** What the order of a table's rows gives away. */
import { readHeader } from "../../privacy/columns/header.ts";
import { topicOf } from "../../privacy/columns/sensitive.ts";
import { namesQuantity } from "../../privacy/columns/unknown.ts";
import { HandedOut, HIGHEST_ROW, isWhole } from "../../profile/running.ts";
import { namingOf } from "./key-columns.ts";
import type { PlannedTable } from "./planned-table.ts";

/** A list from which some people have been taken has gaps. */
const MOST_GAPS = 2;
/** Fewer rows rise by chance. */
const FEWEST_ROWS = 5;
/** What programs call a row's number, in their own spelling or none. */
const ROW_LABEL =
  /^(?:[^\p{L}]|unnamed|orig(?:inal)?|index(?:_level)?|level_|idx|row(?:name|id)?s?|rn|line|seq|num(?:ber)?|n[or])*$/iu;

/** The dropped, changed or blanked columns that the user has sorted the rows by. */
export function withheldSort({ job, index, choice }: PlannedTable, blanked: number[]): number[] {
  return (choice.rows.sort ?? []).flatMap(({ column }) =>
    job.isRemoved(index, column) || blanked.includes(column) ? column : [],
  );
}

/** The dropped, changed or blanked columns that the rows are in the order of. */
export async function withheldOrder(planned: PlannedTable, blanked: number[]): Promise<number[]> {
  const { ranked, aboutPeople } = await planned.judgement();
  const isWithheld = (column: number): boolean =>
    planned.job.isRemoved(planned.index, column) || blanked.includes(column);
  const sorted = withheldSort(planned, blanked);
  return ranked.flatMap(({ leadsOrder }, column) =>
    aboutPeople && ((leadsOrder && isWithheld(column)) || sorted.includes(column)) ? column : [],
  );
}

/** Whether a column only numbers the rows, as they stand or as they once stood. */
async function isRunning(planned: PlannedTable, column: number): Promise<boolean> {
  const { ranked, profiles, marks } = await planned.judgement();
  const { ranks, different, filled, rises, countsUp, leadsOrder } = ranked[column];
  const [low, high] = profiles[column].range ?? [0, Infinity];
  if (different < 3 || low < 0 || high > HIGHEST_ROW) return false;
  const name = planned.table.info.names[column];
  // Tables that were put end to end count anew in each, but never stand still as a sorted measure does.
  const countsAnew = leadsOrder && ranks.every((rank, row) => rank !== ranks[row - 1]);
  // Of a few rows that were drawn from many, the values prove nothing.
  if (ROW_LABEL.test(name) && (different === filled || countsAnew)) return true;
  if (different < filled) return false;
  const isDense = high - low < MOST_GAPS * ((await planned.survey())?.index.count.rows ?? Infinity);
  const { bare, saysKey } = namingOf(planned.table, column);
  if (rises && isDense && (column === 0 || bare || saysKey)) return true;
  if (namesQuantity(readHeader(name))) return false;
  // A table that is sorted by name is not sorted by a measure too.
  const isByName = ranked.some((other, at) => other.leadsOrder && marks[at]?.kind === "name");
  if (rises && different >= FEWEST_ROWS && (isByName || (countsUp && isDense))) return true;
  return (await planned.learn(column, "handed out", () => new HandedOut())).isProven;
}

/** The columns that go out and only number the rows, so that sorting by one undoes a shuffle. */
export async function runningNumbers(planned: PlannedTable): Promise<number[]> {
  const { examples, marks, sensitive, aboutPeople } = await planned.judgement();
  const found: number[] = [];
  for (const { source: column } of aboutPeople ? planned.plan.columns : []) {
    // Rising with the pay that a table is sorted by does not make a number an amount.
    const isSensitive = sensitive[column] && topicOf(readHeader(planned.table.info.names[column]));
    const isSpokenFor = marks[column] || isSensitive || planned.choice.marks.has(column);
    if (isSpokenFor || !planned.shows(column, null) || !examples[column].every(isWhole)) continue;
    if (await isRunning(planned, column)) found.push(column);
  }
  return found;
}
