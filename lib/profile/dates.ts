import { monthNamed, weekdayNamed } from "./calendar-names.ts";

/** How `03/04/05` is read. Year first applies only where all three parts are short. */
export type DateOrder = "day-first" | "month-first" | "year-first";

/** A value cut into pieces that, joined, give it back. */
export interface DateText {
  pieces: string[];
  /**
   * A letter for each piece: `y` year, `q` quarter, `m` month, `n` month's name, `d` day, `o` its ordinal ending,
   * `w` weekday, `a` and `b` day and month in an order that the column settles, and `-` anything else.
   */
  roles: string;
}

/** `month` and `day` count from 1. A part that the value does not give is 0. */
export interface CalendarDate {
  year: number;
  quarter: number;
  month: number;
  day: number;
}

// Every word is listed, because a shift passes this part on as it is.
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT|[ECMP][SD]?T|[CEWM]ES?[TZ]|[BIJ]ST|AE[SD]T))?(?: ?[-+]\d\d(?::?\d\d)?)?`;
const CLOCK = String.raw`(?:\d\d?[:.h]\d\d(?:[:.]\d\d(?:[.,]\d{1,9})?)?(?: ?[ap]\.?m\.?| Uhr)?|\d\d? ?[ap]m)`;
const TIME = `((?:(?:[T:_]|,? {1,2}| (?:at|um|à|-) )${CLOCK}${ZONE})?)`;
/** Hungarian, Korean and Croatian end a date with a stop, and Russian and Polish with their letter for "year". */
const ENDING = TIME.replace("(", String.raw`((?: ?[гр]\.?| ?r\.|\.)?`);
const WEEKDAY = String.raw`(?:(\p{L}[-\p{L}]+)(\.?,? (?:the |den |le )?))?`;
const NAME = String.raw`(\p{L}{3,10})`;
const YEAR = String.raw`(\d{4}|\d\d)`;
const PART = String.raw`(\d\d?)`;

type Layout = [roles: string, pattern: RegExp];
const layouts = (sources: [string, string][]): Layout[] =>
  sources.map(([roles, source]) => [roles, new RegExp(`^${source}$`, "iu")]);

const PLAIN_DATES = layouts([
  ["y-m-d-", String.raw`(\d{4})([-/.] ?)${PART}(\2)${PART}${ENDING}`],
  ["w-a-b-y-", String.raw`${WEEKDAY}${PART}([-/]|\. ?)${PART}(\4)${YEAR}${ENDING}`],
  [
    "w-do-n-y-",
    String.raw`${WEEKDAY}${PART}(st|nd|rd|th|er)?(\.?[-/ ]?(?:de |of )?)${NAME}(\.?,?[-/ ]?(?:de )?)${YEAR}${TIME}`,
  ],
  ["w-n-do-y-", String.raw`${WEEKDAY}${NAME}(\.?[-/ ])${PART}(st|nd|rd|th)?(,? |[-/,])${YEAR}${TIME}`],
  ["w-n-d-y", String.raw`${WEEKDAY}${NAME}( {1,2})${PART}( ${CLOCK}${ZONE} )(\d{4})`],
  ["y-n-d-", String.raw`(\d{4})([-/ ])${NAME}(\2)${PART}${TIME}`],
  ["y-m-d--", String.raw`(\d{4})([年년] ?)${PART}([月월] ?)${PART}([日일])${TIME}`],
]);
/** These are dates only where the user says that the column holds dates. */
const POSSIBLE_DATES = layouts([
  // HL7 may stop at the hour, or go on to parts of a second.
  [
    "ymd-",
    String.raw`((?:18|19|20)\d\d)(\d\d)(\d\d)((?:[T ]?[0-2]\d(?:\d\d(?:\d\d(?:\.\d{1,6})?)?)?${ZONE})?)`,
  ],
  ["a-b-y-", String.raw`${PART}( )${PART}( )(\d{4})${TIME}`],
  ["y-", String.raw`((?:18|19|20)\d\d)(\.0)?`],
]);
/** Dates without a day. */
const PERIODS = layouts([
  ["y-m", String.raw`(\d{4})([-/])${PART}`],
  ["m-y", String.raw`${PART}([-/.])(\d{4})`],
  ["n-y", String.raw`${NAME}(\.?,?[-/ ](?:de )?)(\d{4})`],
  ["y-q", String.raw`(\d{4})([- ]?Q)([1-4])`],
  ["-q-y", String.raw`(Q)([1-4])([-/ ])(\d{4})`],
]);
export const ANY_DATES: Layout[] = [...PLAIN_DATES, ...POSSIBLE_DATES, ...PERIODS];
const LONGEST_DATE = 64;
/** Spreadsheets read 29 as 2029 and 30 as 1930. */
const LAST_SHORT_YEAR = 2029;

/** Cuts up anything that might be a date, or a part of one such as `March 2024`. */
export function splitDate(value: string, known = ANY_DATES): DateText | null {
  // Compiling every layout takes a twentieth of a short command's time, and most columns need few.
  if (value.length > LONGEST_DATE || !/\d{4}|\d\D+\d\d/.test(value)) return null;
  const mayHoldName = /[^ -@]{3}/.test(value);
  // Recent browsers and phones put a narrow space before "PM".
  const spaced = value.replace(/[\u00a0\u202f]/g, " ");
  for (const [roles, pattern] of known) {
    const match = (mayHoldName || !roles.includes("n")) && pattern.exec(spaced);
    if (!match || (roles[0] === "w" && match[1] && !weekdayNamed(match[1]))) continue;
    const pieces: string[] = [];
    for (let at = 1, from = 0; at < match.length; at++) {
      const to = from + (match[at]?.length ?? 0);
      pieces.push(value.slice(from, to));
      from = to;
    }
    return { pieces, roles };
  }
  return null;
}

/** The roles, with `a` and `b` settled. */
export function rolesIn({ pieces, roles }: DateText, order: DateOrder): string {
  if (!roles.includes("a")) return roles;
  if (order === "year-first")
    return pieces[roles.indexOf("y")].length > 2 ? "" : roles.replace("a-b-y", "y-m-d");
  return roles.replace("a-b", order === "day-first" ? "d-m" : "m-d");
}

/** Null where no such day exists. A year of two digits is the latest one up to `lastYear`. */
export function calendarDate(
  text: DateText,
  order: DateOrder,
  lastYear = LAST_SHORT_YEAR,
): CalendarDate | null {
  const roles = rolesIn(text, order);
  const date = { year: 0, quarter: 0, month: 0, day: 0 };
  for (let at = 0; at < roles.length; at++) {
    const piece = text.pieces[at];
    const role = roles[at];
    if (role === "y")
      date.year = piece.length === 2 ? lastYear - ((lastYear - Number(piece)) % 100) : Number(piece);
    else if (role === "q") date.quarter = Number(piece);
    else if (role === "d") date.day = Number(piece) || -1;
    else if (role === "m") date.month = Number(piece) || -1;
    else if (role === "n") date.month = (monthNamed(piece)?.index ?? -2) + 1;
  }
  const { year, month, day } = date;
  if (year < 1000 || month < 0 || month > 12 || day < 0) return null;
  if (day > 28 && Date.UTC(year, month - 1, day) >= Date.UTC(year, month, 1)) return null;
  date.quarter ||= Math.ceil(month / 3);
  return date;
}

/** The day that a value plainly names, as milliseconds since 1970, or NaN. `order` settles `03/04/2020`. */
export function readDate(value: string, order: DateOrder): number {
  // 1.2.10 is a version.
  if (value.length < 6 || (value.length < 8 && /^[\d.]+$/.test(value))) return Number.NaN;
  const text = splitDate(value, PLAIN_DATES);
  const date = text && calendarDate(text, order);
  return date ? Date.UTC(date.year, date.month - 1, date.day) : Number.NaN;
}

/** The start of the month or quarter that a value such as `1958-01` or `Q3 2024` names, or NaN. */
export function readPeriod(value: string): number {
  // 2024-1 is a number within its year, and 4711-03 a part's.
  if (value.length < 6 || /^\d{4}-\d$/.test(value)) return Number.NaN;
  const text = splitDate(value, PERIODS);
  const date = text && calendarDate(text, "day-first");
  if (!date || date.year < 1850 || date.year > 2099) return Number.NaN;
  return Date.UTC(date.year, (date.month || 3 * date.quarter - 2) - 1);
}

/** The same for a day or a period, since a column may hold both. */
export function readDateOrPeriod(value: string, order: DateOrder): number {
  const time = readDate(value, order);
  return Number.isNaN(time) ? readPeriod(value) : time;
}
