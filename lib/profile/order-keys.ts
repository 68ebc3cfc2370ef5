/**
 * Turns values into keys whose plain order is the values' own. They are the same in every browser and in Node, which a
 * collator's order is not. The key of a blank, and of a value that cannot be read, is "".
 */
import { readAmount } from "./amounts.ts";
import { calendarName } from "./calendar-names.ts";
import { type ComparedType, isTime, TIME_OF_DAY, withoutUnit } from "./column-reading.ts";
import { calendarDate, type DateOrder, splitDate } from "./dates.ts";
import { type DecimalMark, isBoolean } from "./spelling.ts";

/** A column's reading, with all that was open settled. */
export interface Comparison {
  type: ComparedType;
  /** In a column of text, the values of this type come first, in their own order. */
  within?: ComparedType;
  units?: string[];
  mark: DecimalMark;
  order: DateOrder;
  /** The latest that a year of two digits may be. */
  lastYear?: number;
}

/** The magnitude comes from the number, and the digits from the text, so that none is lost past the fifteenth. */
function numberKey(given: string, { mark, units }: Comparison): string {
  const value = withoutUnit(given, units);
  let number = readAmount(value, mark);
  if (Number.isNaN(number)) number = readAmount(value, mark === "." ? "," : ".");
  if (Number.isNaN(number)) return "";
  if (number === 0) return "1";
  const digits = value.replace(/(?<=\d)e[-+]?\d+|\D/gi, "").replace(/^0+|0+$/g, "");
  const [rounded, power] = Math.abs(number).toExponential().split("e");
  const scale = { k: 3, m: 6 }[given.slice(value.length).trim().toLowerCase()] ?? 0;
  const size = `${Number(power) + scale + 500 - Number(rounded === "1" && digits[0] === "9")}${digits}`;
  return number > 0 ? `2${size}` : `0${size.replace(/\d/g, (digit) => String(9 - Number(digit)))}~`;
}

const two = (number: number): string => String(number).padStart(2, "0");

/** As many of hour, minute, second and its parts as are given, and the zone's minutes east of Greenwich. */
function clockOf(text: string): { digits: string; east?: number } {
  const [, hour, minute = "", second = "", parts = "", half, utc, sign, hours, minutes = 0] =
    TIME_OF_DAY.exec(text) ?? [];
  if (!hour) return { digits: "" };
  const hours24 = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const east = sign ? Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) : utc ? 0 : undefined;
  return { digits: two(hours24) + minute + second + parts, east };
}

/** The digits of a moment from its year down, as far as they are given. */
function dateDigits(value: string, { order, lastYear }: Comparison, inUtc: boolean): string {
  const iso = /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.exec(value);
  if (iso) return iso[1] + iso[2] + iso[3];
  const text = splitDate(value);
  const date =
    text &&
    (calendarDate(text, order, lastYear) ??
      calendarDate(text, order === "day-first" ? "month-first" : "day-first", lastYear));
  if (!text || !date) return "";
  const { year, quarter, month, day } = date;
  if (day === 0) return `${year}${quarter ? two(month || 3 * quarter - 2) : ""}`;
  const time = text.pieces.at(text.roles.endsWith("-") ? -1 : -2) ?? "";
  const hasColons = text.roles.startsWith("ymd") ? time.replace(/(\d\d)(\d\d)(\d\d)?/, "$1:$2:$3") : time;
  const { digits, east } = clockOf(hasColons.replace(/[\u00a0\u202f]/g, " ").replace(/:(?!\d)/, ""));
  if (!inUtc || !east) return `${year}${two(month)}${two(day)}${digits}`;
  const moment = Date.UTC(
    year,
    month - 1,
    day,
    Number(digits.slice(0, 2)),
    Number(digits.slice(2, 4)) - east,
  );
  return new Date(moment).toISOString().replace(/\D/g, "").slice(0, 12) + digits.slice(4);
}

/** What is not given is the first of its kind. */
const START = "00000101000000000000000";

/** Without case. Accents count only between words that are otherwise equal, and a run of digits counts as a number. */
function textKey(value: string): string {
  const lower = value.toLowerCase();
  const bare = /^[ -~]*$/.test(lower)
    ? lower
    : lower.normalize("NFKD").replace(/[\u0300-\u036f]|[ßæœøłđı]/g, (letter) => SPELT_OUT[letter] ?? "");
  const key = bare.replace(/0*(\d+)/g, (_, digits) => `0${String.fromCharCode(48 + digits.length)}${digits}`);
  return bare === lower && !/(?<!\d)0\d/.test(bare) ? key : `${key}\0${lower.normalize()}`;
}

/** The letters that Unicode does not take apart. */
const SPELT_OUT: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

const ORDERED_WITHIN: ComparedType[] = ["number", "date", "month", "weekday"];

/** @param inUtc Times that name their zone are moments. Otherwise they count as they are written. */
export function orderKey(cell: string, how: Comparison, inUtc = true): string {
  const value = cell.trim();
  if (value === "") return "";
  switch (how.type) {
    case "number":
      return numberKey(value, how);
    case "date": {
      const digits = dateDigits(value, how, inUtc);
      return digits && digits + START.slice(digits.length);
    }
    case "time":
      return isTime(value) ? clockOf(value).digits.padEnd(15, "0") : "";
    case "boolean":
      return /^[01]$/.test(value) ? value : isBoolean(value) ? (/^(?:n|f|on)/i.test(value) ? "0" : "1") : "";
    case "month":
    case "weekday":
      return calendarName(value, how.type)?.place.toString().padStart(6, "0") ?? "";
    default: {
      if (!how.within || !ORDERED_WITHIN.includes(how.within)) return textKey(value);
      const key = orderKey(value, { ...how, type: how.within });
      return key ? `\0${key}` : textKey(value);
    }
  }
}

/**
 * Compares cells with one value: below 0, 0 or above, and NaN for a cell without a key. Undefined if the value has none.
 * A date stands for all of its year, quarter, month, day or minute.
 * @param order That of the value itself.
 */
export function comparer(
  given: string,
  how: Comparison,
  order = how.order,
): ((cell: string) => number) | undefined {
  const value = given.trim();
  const inUtc = how.type === "date" && /\d:\d\d.*(?:Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)$/i.test(value);
  const from = how.type === "date" ? dateDigits(value, { ...how, order }, inUtc) : orderKey(value, how);
  if (from === "") return undefined;
  const isQuarter = how.type === "date" && splitDate(value)?.roles.includes("q");
  const to = isQuarter ? String(Number(from) + 2) : from;
  return (cell) => {
    const whole = orderKey(cell, how, inUtc);
    const key = how.type === "date" ? whole.slice(0, from.length) : whole;
    return key === "" ? Number.NaN : key < from ? -1 : Number(key > to);
  };
}
