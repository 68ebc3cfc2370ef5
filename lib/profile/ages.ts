// Ages and other spans of time, as people write them.
import { withoutCamelCase } from "../base/wording.ts";

/** The age from which Safe Harbor pools people. */
export const OLDEST = 90;

export interface Age {
  /** The least that it may be. */
  years: number;
  /** It has no upper end, as `90+` has none. */
  isOpen: boolean;
}

/** How many of each make a year. */
const UNITS: [RegExp, number][] = [
  [/^(?:y|yo|yrs?|years?|jahren?|ans|a[nñ]os)$/, 1],
  [/^(?:m|mos?|mons?|mn?ths?|months?|monaten?|mois|meses)$/, 12],
  [/^(?:w|wks?|weeks?|wochen|semaines|semanas)$/, 365.25 / 7],
  [/^(?:d|dys?|days?|tagen?|jours|d[ií]as)$/, 365.25],
  [/^(?:h|hrs?|hours?)$/, 365.25 * 24],
];
const BELOW = /^(?:[<≤]|under|below|less|younger|up)$/;
const ABOVE = /^(?:[>≥+]|over|above|more|older|plus)$/;
const FILLER = /^(?:[-–_=~,.()[\]]|aged?|ages|old|of|to|than|or|and)$/;
const LONGEST_AGE = 40;

const unitOf = (word: string): number | undefined => UNITS.find(([pattern]) => pattern.test(word))?.[1];

/** How many of a column's units make a year, if its name gives one. A lone letter counts only as the last word. */
export function unitIn(name: string): number | undefined {
  const words =
    withoutCamelCase(name)
      .toLowerCase()
      .replace(/\bage(?=mo|day|w[ek])/, "age ")
      .match(/\p{L}+/gu) ?? [];
  // In `age_on_day_1` and `age_6_month_visit`, the unit says when the age was taken.
  if (/(?:day|week|month)[\W_]*\d|age\D*\d+[\W_]*(?:d|w|mo)/i.test(name)) return undefined;
  const when = words.findIndex((word) => /^(?:at|on|when)$/.test(word));
  const isUnit = (word: string, at: number): boolean =>
    word.length === 1 ? at === words.length - 1 : when < 0 || at < when || !/^(?:day|week|month)$/.test(word);
  return words.filter(isUnit).map(unitOf).findLast(Boolean);
}

/**
 * Reads `53`, `14 months`, `067Y`, `[70-80)` or `65 and over`. Null for a value with anything else in it.
 * @param perYear The unit of a value that names none.
 */
export function readAge(value: string, perYear = 1): Age | null {
  if (value.length > LONGEST_AGE) return null;
  // Only a count of days or hours runs to thousands.
  const text = perYear > 100 ? value.replace(/(?<=\d)[,. ](?=\d{3}(?!\d))/g, "") : value;
  const pieces: string[] = text.toLowerCase().match(/\d+(?:[.,]\d+)?|\p{L}+|\S/gu) ?? [];
  const numbers = pieces.filter((piece) => /^\d/.test(piece));
  const words = pieces.filter((piece) => !numbers.includes(piece));
  const isKnown = (word: string): boolean =>
    [BELOW, ABOVE, FILLER].some((pattern) => pattern.test(word)) || unitOf(word) !== undefined;
  const units = words.flatMap((word) => unitOf(word) ?? []);
  if (numbers.length === 0 || numbers.length > Math.max(2, units.length) || !words.every(isKnown))
    return null;
  const first = pieces.indexOf(numbers[0]);
  // Days are also counted back to the birth. Otherwise a minus is a code for a missing age.
  const isLess = pieces.slice(0, first).some((word) => BELOW.test(word) || (word === "-" && perYear < 100));
  return {
    years: isLess ? 0 : Number(numbers[0].replace(",", ".")) / (units[0] ?? perYear),
    isOpen: numbers.length === 1 && words.some((word) => ABOVE.test(word)),
  };
}

/**
 * The most that Safe Harbor lets be told of an age, as "that or more", or undefined if it may be told whole.
 * @param excess By how many years the oldest age that the file implies of this person passes 90, if it reaches that.
 */
export function ceilingOf({ years }: Age, excess?: number): number | undefined {
  if (excess === undefined) return years >= OLDEST ? OLDEST : undefined;
  return Math.max(0, Math.min(OLDEST, Math.floor(years) - excess));
}
