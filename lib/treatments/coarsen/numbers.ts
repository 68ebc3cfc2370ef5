import { amountAmongWords, DecimalMarkLearner, readAmount } from "../../profile/amounts.ts";
import { calendarDate, splitDate } from "../../profile/dates.ts";
import type { DecimalMark } from "../../profile/spelling.ts";
import { yearReader } from "../column-dates.ts";
import type { TreatmentContext } from "../treatment.ts";
import type { Coarseness } from "./setting.ts";

/** Above this, whole numbers are no longer exact. */
const LARGEST = Number.MAX_SAFE_INTEGER;
/** `42.3601, -71.0589`, bare, in brackets or as a `POINT`. */
const POINT = /^(?:point ?)?[([]?-?\d{1,3}\.\d+(?:[,;] ?| )-?\d{1,3}\.\d+[)\]]?$/i;

export async function bander(
  context: TreatmentContext,
  { size: width, top, bottom = Number.NEGATIVE_INFINITY }: Coarseness,
): Promise<(value: string) => string> {
  const isYears =
    /^birth-|date$/.test((await context.mark())?.kind ?? "") ||
    (await context.learn("dates or numbers", () => new DateCounter())).mostAreDates;
  const read = isYears ? await yearReader(context) : await amountReader(context);
  return (value) => {
    // Statisticians write a date as a year and a fraction.
    const number = read(isYears ? value.replace(/^((?:19|20)\d\d)\.\d+$/, "$1") : value);
    if (!(Math.abs(number) < LARGEST)) return "";
    if (top !== null && number >= top) return `${top}+`;
    if (number < bottom) return `${isYears ? "before" : "under"} ${bottom}`;
    const start = Math.floor(number / width) * width;
    const from = Math.max(start, bottom);
    const to = Math.min(start + width, top ?? Number.POSITIVE_INFINITY) - 1;
    return from === to ? String(from) : `${from} to ${to}`;
  };
}

export async function rounder(
  context: TreatmentContext,
  decimals: number,
): Promise<(value: string) => string> {
  const mark = await decimalMarkOf(context);
  return (value) => {
    const number = readAmount(value, mark);
    if (Math.abs(number) < LARGEST)
      return rounded(number, decimals).replace(".", mark) + (value.endsWith("%") ? "%" : "");
    return POINT.test(value) ? value.replace(/-?\d+\.\d+/g, (part) => rounded(Number(part), decimals)) : "";
  };
}

/** Gives the highest amounts their mean. Words stay, and a number that cannot be read may be the highest, so it goes. */
export async function topPooler(context: TreatmentContext): Promise<(value: string) => string> {
  const mark = await decimalMarkOf(context);
  const { from, mean, isWhole } = await context.highest(mark);
  const [whole, ...cents] = rounded(mean, isWhole ? 0 : 2).split(".");
  return (value) => {
    const number = amountAmongWords(value, mark);
    if (!(number >= from)) return Number.isNaN(number) && /\d/.test(value) ? "" : value;
    const [between = ""] = /(?<=\d)[^\d](?=\d{3}(?!\d))/.exec(value.split(mark)[0]) ?? [];
    const pooled = [whole.replace(/\B(?=(?:\d{3})+$)/g, between), ...cents].join(mark);
    // Words would tell the pooled rows apart, and may hold a second amount.
    return Number.isNaN(readAmount(value.trim(), mark)) || Math.min(number, mean) < 0
      ? pooled
      : value.replace(/\d(?:.*\d)?/, pooled);
  };
}

/** Halves go away from zero, as in a spreadsheet. Moving the point in the text keeps 1.005 from becoming 1.00. */
function rounded(number: number, decimals: number): string {
  const [digits, exponent] = Math.abs(number).toExponential().split("e");
  const units = BigInt(Math.round(Number(`${digits}e${Number(exponent) + decimals}`)));
  const text = String(units).padStart(decimals + 1, "0");
  const sign = number < 0 && units > 0 ? "-" : "";
  return decimals === 0 ? sign + text : `${sign}${text.slice(0, -decimals)}.${text.slice(-decimals)}`;
}

async function amountReader(context: TreatmentContext): Promise<(value: string) => number> {
  const mark = await decimalMarkOf(context);
  return (value) => readAmount(value, mark);
}

export async function decimalMarkOf(context: TreatmentContext): Promise<DecimalMark> {
  const learnt = await context.learn("decimal mark", () => new DecimalMarkLearner());
  if (learnt.mark) return learnt.mark;
  const kind = (await context.mark())?.kind;
  if (kind === "coordinates" || kind === "age") return learnt.markIfFractions;
  // Spreadsheets separate by semicolons where the comma is the decimal mark.
  return context.delimiter === ";" ? "," : ".";
}

/** A column is banded as dates or as numbers, never both: a day's serial number must not pass as a narrow band. */
class DateCounter {
  private dates = 0;
  private numbers = 0;

  add(value: string): boolean {
    const text = splitDate(value.trim());
    // 2024 and 12.2024 are as good as numbers as they are as dates.
    if (text && /^\s*\d+(?:\.\d+)?\s*$/.test(value) && !text.roles.includes("d")) return false;
    if (text && (calendarDate(text, "day-first") || text.roles.includes("a"))) this.dates++;
    else if (/\d/.test(value)) this.numbers++;
    return this.dates + this.numbers >= 1000;
  }

  gist(): boolean {
    return this.mostAreDates;
  }

  get mostAreDates(): boolean {
    return this.dates > 0 && this.dates >= this.numbers;
  }
}
