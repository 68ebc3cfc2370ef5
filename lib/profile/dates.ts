/** How each month starts in English, German, French, Spanish, Portuguese, Italian and Dutch. */
const MONTHS = [
  "jan|jän|ene|gen",
  "feb|f[eé]v",
  "m[aä]r|mrz|maa|mrt",
  "a[pbv]r",
  "ma[yig]|mei",
  "jun|juin|giu",
  "jul|juil|lug",
  "aug|ao[uû]|ago",
  "se[pt]",
  "o[cktu]t",
  "nov",
  "d[eé][cz]|dic",
].map((starts) => new RegExp(`^(?:${starts})`, "i"));

const TIME = String.raw`(?:(?:T|,? )\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)?(?: ?(?:Z|UTC|GMT|[-+]\d\d(?::?\d\d)?))?)?$`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})([-/.])(\d\d?)\2(\d\d?)${TIME}`, "i");
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)${TIME}`, "i");
const DAY_THEN_NAME = new RegExp(
  String.raw`^(?:\p{L}+,? )?(\d\d?)(?:st|nd|rd|th|er|\.)?[-/ ]?(?:de )?(\p{L}{3,10})\.?,?[-/ ]?(?:de )?(\d{4}|\d\d)${TIME}`,
  "iu",
);
const NAME_THEN_DAY = new RegExp(
  String.raw`^(?:\p{L}+,? )?(\p{L}{3,10})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})${TIME}`,
  "iu",
);
const LONGEST_DATE = 48;
/** Spreadsheets read 29 as 2029 and 30 as 1930. */
const CENTURY_PIVOT = 30;

export type DateOrder = "day-first" | "month-first";

/** The day that a value names, as milliseconds since 1970, or NaN. `order` settles `03/04/2020`. */
export function readDate(value: string, order: DateOrder): number {
  if (value.length < 6 || value.length > LONGEST_DATE) return Number.NaN;
  let parts = YEAR_FIRST.exec(value);
  if (parts) return dayOf(parts[1], Number(parts[3]), parts[4]);
  parts = YEAR_LAST.exec(value);
  if (parts) {
    const [, first, separator, second, year] = parts;
    // 1.2.10 is a version.
    if (separator === "." && first.length + second.length + year.length < 6) return Number.NaN;
    return order === "day-first" ? dayOf(year, Number(second), first) : dayOf(year, Number(first), second);
  }
  parts = DAY_THEN_NAME.exec(value);
  if (parts) return dayOf(parts[3], monthOf(parts[2]), parts[1]);
  parts = NAME_THEN_DAY.exec(value);
  return parts ? dayOf(parts[3], monthOf(parts[1]), parts[2]) : Number.NaN;
}

function monthOf(name: string): number {
  return MONTHS.findIndex((month) => month.test(name)) + 1;
}

function dayOf(yearText: string, month: number, day: string): number {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < CENTURY_PIVOT ? 2000 : 1900;
  const time = Date.UTC(year, month - 1, Number(day));
  // Date.UTC rolls 31 February over into March.
  return year >= 1000 && new Date(time).getUTCMonth() === month - 1 ? time : Number.NaN;
}
