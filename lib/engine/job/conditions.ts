/** Reads columns by their type, and makes tests of conditions. */
import { ColanderError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import type { LearntNumbers } from "../../cleaning/number.ts";
import type { NumberStyle } from "../../formats/xlsx/written-number.ts";
import { calendarName } from "../../profile/calendar-names.ts";
import {
  ColumnReader,
  type ColumnReading,
  type ComparedType,
  isDate,
  isNumber,
} from "../../profile/column-reading.ts";
import type { DateOrder } from "../../profile/dates.ts";
import { type Comparison, comparer, orderKey } from "../../profile/order-keys.ts";
import { type DecimalMark, isBoolean, isMissing } from "../../profile/spelling.ts";
import { quoteNames } from "../../projection/names.ts";
import { ALL_ROWS, type RowRule, type RowTest, ruleKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { findDecimalMarks } from "../passes/decimal-marks.ts";
import { eachRow, finishFilter } from "../passes/each-row.ts";
import { FINDS, type ReadyRule, RowFilter } from "../passes/row-filter.ts";
import { cleanedForms } from "./cleaned-values.ts";
import type { PlannedTable } from "./planned-table.ts";
import { asKey, type Fact } from "./study.ts";

const GLANCED_ROWS = 2000;

/** What one value of each type is, and an example of how to write it. */
const TYPE_WORDS: Record<ComparedType, [what: string, example?: string]> = {
  number: ["number", "30"],
  date: ["date", "2024-03-09"],
  time: ["time of day", "14:30"],
  month: ["month", "March"],
  weekday: ["day of the week", "Monday"],
  boolean: ["yes or no", "yes"],
  email: ["text"],
  text: ["text"],
};

export const whatIs = (type: ComparedType): string => TYPE_WORDS[type][0];

/** A survey changes nothing that is read, so the table as it was opened is the key. */
const reading: Fact<
  { opened: OpenTable; encoding: string; column: number; rows?: number },
  ColumnReading,
  { table: OpenTable }
> = {
  async find({ column, rows }, { table, ...job }) {
    const values = new ColumnReader();
    await eachRow(table, job, (text, reader) => (row) => {
      return row === rows || (reader.fault === null && values.add(text.cell(column)));
    });
    return values.result();
  },
  kept: 100,
};

/** In a hurry, of the first rows. */
export async function readingOf(planned: PlannedTable, column: number): Promise<ColumnReading> {
  await planned.readsText();
  const { study, job, table } = planned;
  const inputs = { opened: study.opened, encoding: table.dialect.encoding, column };
  const pass = { ...job.pass, lasting: false, table };
  const isWhole = !job.options.hurried || study.known(reading, inputs);
  return study.find(reading, isWhole ? inputs : { ...inputs, rows: GLANCED_ROWS }, pass);
}

function answeredOrder({ choice, job }: PlannedTable, question: string): DateOrder {
  // A later row may yet settle it.
  if (!choice.dateOrder && !job.options.hurried) throw new ColanderError("date-order", question);
  return choice.dateOrder === "mdy" ? "month-first" : "day-first";
}

const numberStyles: Fact<OpenTable, NumberStyle[]> = { find: findDecimalMarks, kept: 1 };

/** What a column's own values leave open, the rest of the file settles, as it does for a workbook. */
async function markOf(
  planned: PlannedTable,
  column: number,
): Promise<{ mark: DecimalMark; isGuess?: boolean }> {
  const { mark, isMarkOpen } = await readingOf(planned, column);
  if (!isMarkOpen) return { mark: mark ?? "." };
  const { job, study, cleaning } = planned;
  const step = cleaning?.steps.get(column)?.find(({ name }) => name === "number");
  if ((step?.learnt as LearntNumbers | undefined)?.mark) return { mark: "." };
  // Cleaning may give the other columns a mark that the file does not use.
  const own = column < planned.plan.width ? study.plain : study;
  const settled = (await job.fact(own, numberStyles, asKey(own.table)))?.[column].mark;
  if (settled) return { mark: settled };
  return { mark: own.table.dialect.delimiter === ";" ? "," : (mark ?? "."), isGuess: true };
}

/** How a column's numbers were read, where nothing in the file says. */
export async function noteOnMark(planned: PlannedTable, column: number): Promise<string | undefined> {
  const { mark, isGuess } = await markOf(planned, column);
  if (!isGuess) return undefined;
  const [decimal, thousands] = mark === "," ? ["comma", "point"] : ["point", "comma"];
  return `the numbers in ${planned.nameOf(column)} could be read two ways, and were compared with a ${decimal} before decimals and a ${thousands} between thousands`;
}

export async function comparisonOf(planned: PlannedTable, column: number): Promise<Comparison> {
  const { type, within, units, dates, hasShortYears } = await readingOf(planned, column);
  const name = quoteNames([planned.nameOf(column)]);
  const order =
    !dates || dates.state === "settled"
      ? (dates?.order ?? "day-first")
      : answeredOrder(
          planned,
          dates.state === "open"
            ? `No date in ${name} shows whether the day or the month comes first, as in 03/04/2024.`
            : `Some dates in ${name} have the day first and others the month, so 03/04/2024 could be either.`,
        );
  // Nobody is born, or has died, in the future.
  const isPast =
    hasShortYears && /^(?:birth|death)-/.test((await planned.judgement()).marks[column]?.kind ?? "");
  return {
    type,
    within,
    units,
    mark: (await markOf(planned, column)).mark,
    order,
    lastYear: isPast ? new Date().getFullYear() : undefined,
  };
}

async function validityIn(planned: PlannedTable, column: number) {
  const { validityOf } = await import("../../privacy/valid.ts");
  return validityOf((await readingOf(planned, column)).type, (await planned.judgement()).marks[column]?.kind);
}

const PASSES: Partial<Record<RowTest, (sign: number) => boolean>> = {
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
};

/** The type under which a column is compared with a value. */
function typeFor({ type, within }: ColumnReading, value = ""): ComparedType {
  if (within === "month" || within === "weekday") return calendarName(value, within) ? within : type;
  const fits =
    within === "boolean"
      ? isBoolean(value)
      : within !== "text" && /\d/.test(value) && !/^\p{L}+\d+$/u.test(value);
  return fits ? within : type;
}

/** Below 0, 0 or above as a cell stands to a condition's value, and NaN where it cannot be read. With what that is made of. */
async function signsFor(
  planned: PlannedTable,
  { column, test = "=", values: [given] }: RowRule,
): Promise<[(cell: string) => number, unknown?]> {
  const name = planned.nameOf(column);
  if (test === "filled") return [() => 0];
  if (test === "valid") {
    const validity = await validityIn(planned, column);
    return [(cell) => (validity?.fits(cell) === false ? Number.NaN : 0), validity?.what];
  }
  const isEquality = test === "=" || test === "!=";
  if (given === undefined || (given.trim() === "" && !isEquality))
    throw new ColanderError("invalid-input", `The condition on ${name} needs a value to compare with.`);
  const value = ruleKey(given);
  if (test.includes("~")) return [(cell) => Number(!ruleKey(cell).includes(value))];
  const asWritten = (cell: string): number => Number(ruleKey(cell) !== value);
  const found = await readingOf(planned, column);
  const { dates, strays, startsWithDigits } = found;
  const type = typeFor(found, given);
  if (isEquality && (value === "" || whatIs(type) === "text")) return [asWritten];

  const how = { ...(await comparisonOf(planned, column)), type };
  const [byDay, byMonth] = (["day-first", "month-first"] as const).map((order) =>
    orderKey(given, { ...how, order }),
  );
  const order =
    byDay !== byMonth && (!dates || planned.choice.dateOrder)
      ? answeredOrder(planned, `In ${quoteNames([given])}, either the day or the month could come first.`)
      : how.order;
  const compare = comparer(given, how, order);
  // As text, every word would be more than 30.
  const needsDigits = whatIs(type) === "text" && (isNumber(value) || isDate(value));
  if (compare && !needsDigits) return [compare, [how, order]];
  if (compare && startsWithDigits && isNumber(value))
    return [(cell) => (/^\s*\d/.test(cell) ? compare(cell) : Number.NaN), how];
  if (isEquality && (isMissing(value) || strays.includes(value) || found.type === "text")) return [asWritten];
  const [what, example] = TYPE_WORDS[type];
  throw new ColanderError(
    "invalid-input",
    `${quoteNames([given])} cannot be compared with ${name}, where most values are ${what === "text" ? what : `a ${what}`}.${example ? ` Write one such as ${example}.` : ""}`,
  );
}

/** A blank, or a cell that cannot be read, passes only "is not" and "does not contain". */
async function readyRule(planned: PlannedTable, rule: RowRule): Promise<ReadyRule> {
  const { test = "=" } = rule;
  await planned.readsText(rule.values);
  const forms = await cleanedForms(planned, rule);
  if (rule.kind !== "where") return { ...rule, values: [...rule.values, ...forms.values()], forms };
  const values = rule.values.map((value) => forms.get(value) ?? value);
  const [signOf, madeOf] = await signsFor(planned, { ...rule, values });
  const passes = PASSES[test] ?? ((sign: number) => (sign === 0) !== test.startsWith("!"));
  const seeksBlanks = values[0]?.trim() === "";
  const judge = (cell: string): number => {
    const isBlank = !seeksBlanks && cell.trim() === "";
    const sign = isBlank ? Number.NaN : signOf(cell);
    const found = isBlank ? FINDS.blank : Number.isNaN(sign) ? FINDS.unread : sign === 0 ? FINDS.equal : 0;
    return found | (passes(sign) ? FINDS.passes : 0);
  };
  return { ...rule, judge: asKey(judge, [madeOf ?? null, values]) };
}

export async function readyRules(planned: PlannedTable): Promise<ReadyRule[]> {
  const rules: ReadyRule[] = [];
  for (const rule of planned.choice.rows.rules) rules.push(await readyRule(planned, rule));
  return rules;
}

/** What became of the cells that a condition could not compare, once every row has been judged. It holds no values. */
async function noteOnUnread(
  planned: PlannedTable,
  filter: RowFilter,
  rule: RowRule,
): Promise<string | undefined> {
  const { column, test } = rule;
  const name = planned.nameOf(column);
  const validity = test === "valid" ? await validityIn(planned, column) : undefined;
  if (test === "valid" && !validity)
    return `any text is valid in ${name}, so only blanks fail that condition`;
  const type = typeFor(await readingOf(planned, column), rule.values[0]);
  const what = validity ? `valid ${validity.what}` : whatIs(type === "text" ? "number" : type);
  const [blank, unread] = [filter.found(rule, FINDS.blank), filter.found(rule, FINDS.unread)];
  const parts = [
    ...(blank > 0 ? [`blank in ${counted(blank, "row")}`] : []),
    ...(unread > 0 ? [`not a ${what} in ${counted(unread, "row")}`] : []),
  ];
  if (parts.length === 0 || test === "filled") return undefined;
  const verb = (test?.startsWith("!") ? "meet" : "fail") + (blank + unread === 1 ? "s" : "");
  return `the column ${name} is ${parts.join(" and ")}, which ${verb} the condition`;
}

export async function notesOnCondition(
  planned: PlannedTable,
  filter: RowFilter,
  rule: RowRule,
): Promise<string[]> {
  const compares = /[<>=]/.test(rule.test ?? "=") && /\d/.test(rule.values[0] ?? "");
  const notes = [
    await noteOnUnread(planned, filter, rule),
    compares && (await noteOnMark(planned, rule.column)),
  ];
  return notes.filter((note) => typeof note === "string");
}

/** How many of all a table's rows would meet a condition. */
export async function tryCondition(
  planned: PlannedTable,
  rule: RowRule,
): Promise<{ meeting: number; rows: number; note?: string }> {
  const filter = new RowFilter({ ...ALL_ROWS, rules: [await readyRule(planned, rule)] });
  await finishFilter(planned.table, { ...planned.job.pass, filter });
  const note = (await notesOnCondition(planned, filter, rule)).join("; ") || undefined;
  return { meeting: filter.kept, rows: filter.judged, note };
}
