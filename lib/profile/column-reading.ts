/** How a column's values are read in order to compare them. Unlike a profile's type, it goes by most of them, however many strays there are. */
import { memoised } from "../base/memoised.ts";
import { DecimalMarkLearner, readAmount } from "./amounts.ts";
import { type CalendarUnit, calendarUnitOf } from "./calendar-names.ts";
import { DateOrderLearner, type OrderFinding } from "./date-order.ts";
import { calendarDate, readDateOrPeriod, splitDate } from "./dates.ts";
import { type DecimalMark, isBoolean, isMissing } from "./spelling.ts";

export type ValueType = "number" | "date" | "time" | "boolean" | "email" | "text";
/** Months and weekdays are text, but have an order of their own. */
export type ComparedType = ValueType | CalendarUnit;

export interface ColumnReading {
  type: ValueType;
  /** The type of the values with digits, or of the months or weekdays, in a column of text, or `boolean` for one of 0 and 1, or mostly of yes and no. */
  within: ComparedType;
  /** What follows those, if they are numbers: one unit, or `k` and `m`. In lower case. */
  units: string[];
  /** Null where the values leave it open. */
  mark: DecimalMark | null;
  /** Its numbers read both ways, as `1,250` does. */
  isMarkOpen: boolean;
  /** Undefined where no date shows an order, and none needs one. */
  dates?: OrderFinding;
  hasShortYears: boolean;
  /** Some value does, or there is none. */
  startsWithDigits: boolean;
  /** Some of the values that are of another type, in lower case. */
  strays: string[];
}

export const TIME_OF_DAY =
  /(\d\d?)(?:[:.h](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)?)?(?: ?([ap])\.?m\.?| Uhr)?(?: ?(Z|UTC|GMT))?(?: ?([-+])(\d\d):?(\d\d)?)?/i;
const WHOLE_TIME = new RegExp(`^(?=\\d\\d?(?::| ?[ap]))${TIME_OF_DAY.source}$`, "i");
const UNIT = /(?<=\d) ?\p{L}{1,10}$/u;
const TYPED_BY = 2000;
const MOST_STRAYS = 100;

export function withoutUnit(value: string, units: readonly string[] = []): string {
  return units.length === 0
    ? value
    : value.replace(UNIT, (unit) => (units.includes(unit.trim().toLowerCase()) ? "" : unit));
}

export function isNumber(value: string): boolean {
  return !Number.isNaN(readAmount(value, ".")) || !Number.isNaN(readAmount(value, ","));
}

export function isDate(value: string): boolean {
  const dashed = value.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, "$1-$2-$3");
  return (["day-first", "month-first", "year-first"] as const).some(
    (order) => !Number.isNaN(readDateOrPeriod(dashed, order)),
  );
}

export function isTime(value: string): boolean {
  const [, hour = 99, minute = 0] = WHOLE_TIME.exec(value) ?? [];
  return Number(hour) <= 24 && Number(minute) < 60;
}

function typeOfValue(value: string): ValueType {
  if (isNumber(value)) return "number";
  if (isDate(value)) return "date";
  if (isTime(value)) return "time";
  if (isBoolean(value)) return "boolean";
  return /^\S+@\S+$/.test(value) ? "email" : "text";
}

const isValue = (value: string): boolean => value !== "" && !isMissing(value);

/** The type of at least half of some cells. */
export function typeOf(cells: readonly string[]): ValueType {
  const values = cells.map((cell) => cell.trim()).filter(isValue);
  const types = values.map(memoised(typeOfValue));
  const of = (type: ValueType): string[] => values.filter((_, at) => types[at] === type);
  const isMost = (some: string[], share = 0.5): boolean =>
    some.length > 0 && some.length >= share * values.length;
  const numbers = of("number");
  const digits = numbers.filter((value) => /^\d+$/.test(value));
  const compact = digits.filter(isDate);
  // The F of a column of F and M is no answer, and a word that often stands beside yes and no is a third one.
  const words = of("text");
  const isCategory =
    words.some((word) => word.length === 1) ||
    (isMost(words, 0.1) && new Set(words).size <= words.length / 2);
  const answers = [...of("boolean"), ...digits.filter((value) => /^[01]$/.test(value))];
  if (of("boolean").length > 0 && isMost(answers, 0.6) && !isCategory) return "boolean";
  if (isMost([...of("date"), ...(compact.length >= 0.9 * digits.length ? compact : [])])) return "date";
  // One code such as 00501 shows that its neighbours are codes too.
  const areCodes = digits.length === numbers.length && digits.some((value) => /^0\d\d/.test(value));
  if (isMost(numbers) && !areCodes) return "number";
  return (["time", "email"] as const).find((type) => isMost(of(type))) ?? "text";
}

/** The first values give the type. The rest are read only for as long as they could change a date's order or a number's mark. */
export class ColumnReader {
  private readonly first: string[] = [];
  private type?: ValueType;
  private within: ComparedType = "text";
  private units: string[] = [];
  private readonly marks = new DecimalMarkLearner();
  private readonly order = new DateOrderLearner();
  private needsOrder = false;
  private hasShortYears = false;

  private readonly addDate = memoised((value: string): boolean => {
    const text = this.needsOrder || /^\d{4}-/.test(value) ? null : splitDate(value);
    if (text?.roles.includes("a"))
      this.needsOrder = calendarDate(text, "day-first")?.day !== calendarDate(text, "month-first")?.day;
    this.hasShortYears ||= !/\d{4}/.test(value) && isDate(value);
    return this.order.add(value);
  });

  /** True once it needs no more. */
  add(cell: string): boolean {
    const value = cell.trim();
    if (!isValue(value)) return false;
    if (this.type && this.within === "date") return this.addDate(value);
    if (this.type) return this.within !== "number" || this.marks.add(withoutUnit(value, this.units));
    if (this.first.push(value) === TYPED_BY) this.settle();
    return false;
  }

  private settle(): ValueType {
    if (this.type) return this.type;
    this.type = this.within = typeOf(this.first);
    if (this.type === "number" && this.first.every((value) => /^[01]$/.test(value))) this.within = "boolean";
    if (this.type === "text") {
      const figures = this.first.filter((value) => /\d/.test(value));
      const answers = this.first.filter(isBoolean);
      const units = new Set(figures.flatMap((value) => UNIT.exec(value)?.[0].trim().toLowerCase() ?? []));
      if (units.size === 1 || (units.size === 2 && units.has("k") && units.has("m"))) this.units = [...units];
      const type = typeOf(figures.map((value) => withoutUnit(value, this.units)));
      if (type === "number" || (type === "date" && this.units.length === 0)) this.within = type;
      else if (2 * answers.length >= this.first.length && answers.some(({ length }) => length > 1))
        this.within = "boolean";
      this.within = calendarUnitOf(this.first) ?? this.within;
    }
    for (const value of this.first) this.add(value);
    return this.type;
  }

  result(): ColumnReading {
    const type = this.settle();
    const strays = [...new Set(this.first)].filter((value) => typeOfValue(value) !== type);
    const { finding } = this.order;
    const isYearFirst = finding.state === "settled" && finding.order === "year-first";
    return {
      type,
      within: this.within,
      units: this.units,
      startsWithDigits: this.first.length === 0 || this.first.some((value) => /^\d/.test(value)),
      mark: this.marks.mark,
      isMarkOpen: this.marks.isOpen,
      dates: this.needsOrder || isYearFirst ? finding : undefined,
      hasShortYears: this.hasShortYears,
      strays: strays.slice(0, MOST_STRAYS).map((value) => value.toLowerCase()),
    };
  }
}
