// Paragraph (C): every element of a date but its year, and ages. It goes further than the marks, which leave a visit's date alone.
import { readAge, unitIn } from "../../profile/ages.ts";
import { monthNamed, weekdayNamed } from "../../profile/calendar-names.ts";
import { calendarDate, readDate, splitDate } from "../../profile/dates.ts";
import { dayOfEpoch, dayOfSerial } from "../../profile/serial-dates.ts";
import { anyOf, type Facts, wordsOf } from "./facts.ts";

const ORDERS = ["day-first", "month-first"] as const;
const EVENT_YEARS = 50;
const RECORDED_YEARS = 20;
const YEARS_AHEAD = 3;
const DATE_NAME =
  /(?:date|datum|dttm|dtm|dtc|tstamp|timestamp)s?\b|\b(?:dt|dte|dat|dos|dod|dob|ts|epoch|unix|fecha)\b|(?<!up|candi|vali|man)^date/;
const NOT_DATE = /\b(?:update|candidate|validate|mandate|sedate|to date)s?\b/g;
/** These may also head a length of time or an amount, so the values must be dates. */
const MOMENT_NAME = /time\b|\b(?:at|on|when|start|stop|end|from|thru|since|until|last|period|\p{L}{3,}ed)\b/u;
/** The last word says what a column holds: `birth_cert_no` is no birth. */
const NUMBER_NAME =
  /\b(?:id|identifier|no|num|nbr|nr|number|npi|mrn|ssn|phone|cert\w*|account|acct)(?: \d+)?$/;
const BIRTH_NAME = /birth|\b(?:dob|born|brth|yob)/;
const DEATH_NAME = /death|\b(?:dod|died|dead|deceased|dth|expired)/;

/** The greatest value of each part of a date. */
const PARTS: [RegExp, number][] = [
  [/^(?:\p{L}*month|mo|mon|mn?th|mm|m|mob|monat|mois|mes)$/u, 12],
  [/^(?:\p{L}*(?:quarter|qtr))$/u, 4],
  [/^(?:(?!work)\p{L}*week|wk|woy)$/u, 53],
  [/^(?:day|dy|dd|d|dom|dow|weekday|birthday|tag|jour|dia)$/, 31],
  [/^(?:doy|yday|dayofyear|julian)$/, 366],
  [/^(?:hour|hh)$/, 24],
];
/** These are as often millimetres, metres or an item of a questionnaire. */
const WEAK_PART = /^(?:mm|dd|m|d)$/;
const GLUED_PART = /(birth|dob|death|adm|admit|disch|dx|svc|visit)(mo|mon|mm|dy|day|dd)\b/;
/** A day that is counted from an event, and a rate, are no part of the calendar. */
const COUNTED =
  anyOf(`per a each age study trial post pre postop pod op cycle hospital hosp icu gest\\w* relative rel
  offset elapsed follow\\w* fu since supply stay treatment last past previous cnt count total qty avg mean score dose`);

export const isPlainDate = (value: string): boolean =>
  ORDERS.some((order) => !Number.isNaN(readDate(value, order)));

/** In any form that a year can be read from, a bare year included. */
function isDate(value: string): boolean {
  // The LOINC code 2093-3 is no month, and nor is the histology 8140/3.
  const text = /^\d{4}[-/]\d$/.test(value) ? null : splitDate(value);
  return text !== null && ORDERS.some((order) => calendarDate(text, order)) && /19|20/.test(value);
}

export const isBareYear = (value: string): boolean => /^(?:18|19|20)\d\d(?:\.0)?$/.test(value);
const isCalendarName = (value: string): boolean =>
  value.length > 2 && Boolean(monthNamed(value) ?? weekdayNamed(value));
/** A time of day, a week or a season, and a month or a day in a form that has no year to read. */
const isMoment = (value: string): boolean =>
  /^(?:spring|summer|autumn|fall|winter) \d{4}$|^(?:spring|summer|autumn|winter)$/i.test(value) ||
  /^(?:[01]?\d|2[0-3]):[0-5]\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z)?$|^\d{4}-?[WM]\d\d|^--\d\d-\d\d$/i.test(
    value,
  ) ||
  isCalendarName(/^(?:\d\d?[-/ ])?(\p{L}+)(?:[-/ ]\d\d?)?$/u.exec(value)?.[1] ?? "");

function namesPart({ words, names, name, most }: Facts): boolean {
  const all = words.replace(GLUED_PART, "$1 $2").replace("day of year", "doy").split(" ");
  // In `day_3_score` and `readmit_30_day`, the number says when something was measured.
  if (COUNTED.test(words) || /\d (?:d|w|m|h)|(?:day|week|month|hour) \d/.test(words)) return false;
  return all.some((word, at) => {
    const greatest = PARTS.find(([pattern]) => pattern.test(word))?.[1];
    // So is `drinks_week`.
    if (!greatest || /[^siu]s$/.test(all[at - 1] ?? "")) return false;
    const stem = all.toSpliced(at, 1).join(" ");
    const isBesideYear = (other: string): boolean =>
      other !== name && wordsOf(other).replace(/ ?\b(?:year|yr|y+)\b ?/, "") === stem && /y/i.test(other);
    if (WEAK_PART.test(word) && !BIRTH_NAME.test(stem) && !DEATH_NAME.test(stem) && !DATE_NAME.test(stem))
      if (!names.some(isBesideYear)) return false;
    const fits = (value: string): boolean =>
      /^Q[1-4]$/i.test(value) || (/^\d+(?:\.0)?$/.test(value) && Number(value) <= greatest);
    return (most(fits) && !most(/^[01]$/, 0.99)) || most(/^(?:19|20)\d\d[0-5]?\d$/);
  });
}

export function dateRule(facts: Facts): "birth" | "death" | "date" | "date-part" | undefined {
  const { words, values, profile, most, mark } = facts;
  if (values.length === 0) return undefined;
  const isNamed = DATE_NAME.test(words.replace(NOT_DATE, "")) || Boolean(mark?.kind.endsWith("date"));
  const isHinted = isNamed || MOMENT_NAME.test(words);
  const isBirth = mark?.kind.startsWith("birth-") || BIRTH_NAME.test(words);
  const isDeath = mark?.kind === "death-date" || DEATH_NAME.test(words);
  // Under a name that says nothing, dates from all over a lifetime are births.
  const years = values.flatMap((value) => /^(?:19|20)\d\d|(?:19|20)\d\d$/.exec(value) ?? []).map(Number);
  const isLifelong = !isHinted && !isDeath && !mark && Math.max(...years) - Math.min(...years) > EVENT_YEARS;
  const whole = isBirth || isLifelong ? "birth" : isDeath ? "death" : "date";
  // However many ways a column has of saying "not yet", its figures show what it is.
  const figures = values.filter((value) => /\d/.test(value));
  const areMost = (test: (value: string) => unknown, share = 0.5): boolean =>
    figures.filter(test).length > share * figures.length && (isNamed || 2 * figures.length >= values.length);

  if (profile.type === "date" || areMost(isPlainDate)) return whole;
  if (areMost((value) => isDate(value) && !isBareYear(value), isNamed ? 0.5 : 0.9)) return whole;
  if (isNamed && areMost(dayOfSerial)) return whole;
  // Any ten digits can be read as a time.
  const isEpoch = (value: string): boolean => dayOfEpoch(value) !== undefined;
  const isSaid = isNamed || isBirth || isDeath;
  if (!NUMBER_NAME.test(words) && (isSaid ? areMost(isEpoch) : isHinted && areRecentTimes(figures, words)))
    return whole;
  if (areMost(isBareYear, 0.9) && (isHinted || /year|\b(?:yr|yy+|fy|yob)\b/.test(words) || (mark && isBirth)))
    return whole;
  if (namesPart(facts) || (most(isMoment) && !/tit(?:er|re)|ratio|dilution|duration/.test(words)))
    return "date-part";
  if (mark?.kind === "birth-year" || (isBirth && /year|\byr\b/.test(words))) return whole;
  // No year can be read from it.
  return isNamed && !facts.isText && areMost((value) => /\d\D*\d\D*\d/.test(value)) ? "date-part" : undefined;
}

/** Times end about now and mostly lie within some years. Numbers that were handed out fill their whole range. */
function areRecentTimes(figures: string[], words: string): boolean {
  const years = figures.map((value) => Number(dayOfEpoch(value)?.slice(0, 4))).filter((year) => year >= 1990);
  if (years.length <= 0.9 * figures.length) return false;
  const [first, last] = [Math.min(...years), Math.max(...years)];
  if (/(?:time|\bat)$/.test(words)) return last < 2040;
  return last <= new Date().getFullYear() + YEARS_AHEAD && last - first <= RECORDED_YEARS;
}

export function isAge({ name, words, mark, most }: Facts): boolean {
  const isNamed =
    /\b(?:pt|pat|dx|[afm])?age(?!n)|age(?:yr|mo|mn|gr)|\b(?:years|yrs) old\b|\bdays (?:to|from|since) birth\b/.test(
      words,
    );
  const perYear = unitIn(name);
  const fits = (value: string): boolean => (readAge(value, perYear)?.years ?? Infinity) <= 130;
  return (isNamed || Boolean(mark?.kind.endsWith("age"))) && most(fits);
}
