/**
 * Rows are chosen after blanks are filled from above, so that a group keeps its heading when its first row goes.
 * But what a row that is left out says of its person must not go out in another's. This finds those blanks.
 */
import { ColanderError } from "../../base/errors.ts";
import { withRoom } from "../../base/int-arrays.ts";
import { type Cleaning, carries } from "../../cleaning/cleaning.ts";
import { type CleanedRows, FILLED } from "../../csv/cleaned-rows.ts";
import { keyRankOf } from "../../privacy/kinds.ts";
import type { Choice } from "../../projection/choice.ts";
import { namesWith } from "../../projection/made.ts";
import { misfitRule } from "../../projection/misfit.ts";
import { resolvePlan } from "../../projection/plan.ts";
import { ALL_ROWS, leavesRowsOut, type RowRule, ruleKey } from "../../projection/rows.ts";
import { eachRow } from "../passes/each-row.ts";
import { RowFilter } from "../passes/row-filter.ts";
import type { PlannedTable, PlanOptions } from "./planned-table.ts";
import type { Fact, FindOptions, Study } from "./study.ts";

interface Table {
  study: Study;
  choice: Choice;
  cleaning?: Cleaning;
}

/** Plans the tables with every blank filled. */
type PlanFilled = (pass: FindOptions) => PlannedTable[];

const ANYBODY = (_person: string): boolean => true;
const NOBODY = (): boolean => false;

async function unfilledIn(planned: PlannedTable): Promise<Cleaning["unfilled"]> {
  const { job, choice, plan, index } = planned;
  const filled = [...(planned.cleaning?.steps ?? [])].flatMap(([column, steps]) =>
    carries(steps) ? column : [],
  );
  if (filled.length === 0) return undefined;
  const filter = await planned.filter();
  const isMisfit = choice.misfits === "skip" ? misfitRule(plan) : undefined;
  if (!filter && !isMisfit) return undefined;

  const { marks, text: prose, sensitive } = await planned.judgement();
  const rules = await job.readyRules(index);
  const namesPeople = ({ kind, test, column }: RowRule): boolean =>
    kind === "list" || ((kind === "without" || test === "!=") && keyRankOf(marks[column]?.kind) > 0);
  const named = new RowFilter({
    ...ALL_ROWS,
    rules: rules.filter(namesPeople),
    linked: filter?.linked.flatMap(({ rule }) => (rule.kind === "list" ? rule : [])),
  });
  const isKey = (column: number): boolean =>
    keyRankOf(marks[column]?.kind) > 0 || rules.some((rule) => rule.column === column && namesPeople(rule));
  // The first column that says whose row it is. As in any outline, those before it head groups.
  const who = [...marks.keys()].find((column) => isKey(column) && !filled.includes(column));
  const front = filled.filter((column) => column < (who ?? Infinity));
  // An email before a name is that person's, unless the groups are people's too, as a manager's or a customer's are.
  const groupsArePeople =
    who === undefined ||
    front.some((column) => ["name", marks[who]?.kind].includes(marks[column]?.kind ?? ""));
  const isPrivate = (column: number): boolean =>
    marks[column]?.level === "direct" ||
    isKey(column) ||
    prose.includes(column) ||
    Boolean(sensitive[column]);
  const columns = filled.map((column) => ({
    column,
    heads:
      (front.includes(column) && (groupsArePeople || marks[column]?.level !== "direct")) ||
      column === choice.splitBy ||
      rules.some((rule) => rule.column === column && (rule.kind === "only" || rule.test === "=")),
    isPrivate: isPrivate(column),
    /** Whether the value that is being carried may go into a row of this person. */
    mayGoTo: ANYBODY,
    lines: new Int32Array(0) as Int32Array,
    count: 0,
  }));

  await eachRow(planned.table, job.pass, (text, reader) => (row) => {
    const { line, fates } = reader as CleanedRows;
    const isNamed = !named.keeps(row, text);
    const isSkipped = reader.cells !== reader.width && isMisfit?.(reader.cells, reader.fault);
    const stays = (filter?.keeps(row, text) ?? true) && !isSkipped;
    const person = who === undefined ? "" : ruleKey(text.cell(who));
    for (const each of columns) {
      const { column, heads, isPrivate } = each;
      if (!(fates[column] & FILLED)) {
        if (stays) each.mayGoTo = ANYBODY;
        else if (isSkipped || (isNamed && (isPrivate || !heads))) each.mayGoTo = NOBODY;
        else each.mayGoTo = isPrivate && !heads ? (other) => other === person || other === "" : ANYBODY;
      } else if (stays && !each.mayGoTo(person)) {
        each.lines = withRoom(each.lines, (line >>> 5) + 1);
        each.lines[line >>> 5] |= 1 << line;
        each.count++;
      }
    }
  });
  const found = columns.filter(({ count }) => count > 0);
  return found.length > 0
    ? new Map(found.map(({ column, lines, count }) => [column, { lines, count }]))
    : undefined;
}

const unfilled: Fact<unknown, Cleaning["unfilled"][], { plan: PlanFilled }> = {
  async find(_, { plan, ...pass }) {
    const found: Cleaning["unfilled"][] = [];
    for (const planned of plan(pass))
      found.push(
        // The export of that table meets the same failure.
        await unfilledIn(planned).catch((error) =>
          error instanceof ColanderError ? undefined : Promise.reject(error),
        ),
      );
    return found;
  },
};

/** In a hurry, every blank is filled unless more is known. */
export async function withUnfilled(
  tables: Table[],
  plan: PlanFilled,
  options: PlanOptions,
): Promise<Table[]> {
  if (!tables.some(({ choice }) => leavesRowsOut(choice.rows) || choice.misfits === "skip")) return tables;
  // A tick or a treatment counts only where it decides which rows are damaged, or which columns are linked.
  const inputs = tables.map(({ study: { plain }, choice, cleaning }) => [
    [plain.opened, plain.table.dialect.encoding, cleaning],
    [
      choice.made,
      choice.rows,
      choice.marks,
      choice.person,
      choice.splitBy,
      choice.dateOrder,
      choice.spellings,
    ],
    choice.misfits === "skip" && resolvePlan(namesWith(plain.table.info.names, choice.made), choice),
    tables.length > 1 && choice.treatments,
  ]);
  const { plain } = tables[0].study;
  const found = options.hurried
    ? plain.known(unfilled, inputs)
    : await plain.find(unfilled, inputs, { ...options, plan });
  return tables.map((table, at) =>
    table.cleaning && found?.[at]
      ? { ...table, cleaning: { ...table.cleaning, unfilled: found[at] } }
      : table,
  );
}
