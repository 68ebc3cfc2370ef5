import { ColanderError } from "../../base/errors.ts";
import { OLDEST } from "../../profile/ages.ts";
import type { CalendarDate } from "../../profile/dates.ts";
import { dateReader, yearReader } from "../column-dates.ts";
import { byValue, type CellFunction, type TreatmentContext } from "../treatment.ts";
import { agePooler } from "./ages.ts";
import { bander, rounder, topPooler } from "./numbers.ts";
import { areaReader, shortened, zipPrefixReader } from "./postcodes.ts";
import { type Coarseness, parseCoarseness } from "./setting.ts";

/** Gives "" for a value that it cannot read. */
type Coarsener = (value: string) => string;

const twoDigits = (part: number): string => String(part).padStart(2, "0");
const PERIODS = {
  quarter: ({ year, quarter }: CalendarDate) => (quarter ? `${year}-Q${quarter}` : ""),
  month: ({ year, month }: CalendarDate) => (month ? `${year}-${twoDigits(month)}` : ""),
  day: ({ year, month, day }: CalendarDate) => (day ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : ""),
};
/** One address, alone or as `Ann <ann@example.com>`. */
const EMAIL = /^(?:[^@<>]*<)?[^@\s<>]+@((?:[-\p{L}\p{N}]+\.)+[-\p{L}\p{N}]{2,})>?$/u;
const LONGEST_EMAIL = 400;
const DASH = 0x2d;

export async function coarsener(context: TreatmentContext): Promise<CellFunction> {
  const how = parseCoarseness(context.setting);
  if (!how)
    throw new ColanderError(
      "invalid-input",
      `"${context.setting}" is no way to make "${context.name}" less exact.`,
    );
  if (how.form === "age90") return agePooler(context);
  const coarsen = await coarsenerFor({ ...how, form: how.form }, context);
  if (how.form === "top") return byValue(coarsen);
  const cell = byValue((text) => coarsen(text.trim()));
  return how.form === "year" ? Object.assign(cell, { ofBytes: appendIsoYear }) : cell;
}

/** For a date such as 1984-03-28. Whether a later day of a month exists is left to the reader of dates. */
const appendIsoYear: CellFunction["ofBytes"] = (view, start, end, out) => {
  if (end - start !== 10) return false;
  const year = view.getInt32(start, true);
  const [month, day] = [view.getUint16(start + 5), view.getUint16(start + 8)];
  const isIso =
    view.getUint8(start + 4) === DASH &&
    view.getUint8(start + 7) === DASH &&
    areDigits(year) &&
    areDigits((month << 16) | day);
  // Digits in ASCII are in the order of their numbers.
  if (!isIso || (year & 15) === 0 || month < 0x3031 || month > 0x3132 || day < 0x3031 || day > 0x3238)
    return false;
  out.reserve(4);
  out.view.setInt32(out.length, year, true);
  out.length += 4;
  return true;
};

const areDigits = (four: number): boolean =>
  ((four & 0xf0f0f0f0) | (((four + 0x06060606) & 0xf0f0f0f0) >>> 4)) === 0x33333333;

async function coarsenerFor(
  how: Coarseness & { form: Exclude<Coarseness["form"], "age90"> },
  context: TreatmentContext,
): Promise<Coarsener> {
  const { form, size } = how;
  switch (form) {
    case "year":
    case "year90": {
      const yearOf = await yearReader(context, form === "year90");
      // Some who were born in the last of these years are still 89, but the year alone would not say so.
      const lastPooled = form === "year90" ? new Date().getFullYear() - OLDEST : 0;
      return (value) => {
        const year = yearOf(value);
        return year <= lastPooled ? `${OLDEST}+` : String(year || "");
      };
    }
    case "quarter":
    case "month":
    case "day": {
      const dateOf = await dateReader(context);
      return (value) => {
        const date = dateOf(value);
        return date ? PERIODS[form](date) : "";
      };
    }
    case "band":
      return bander(context, how);
    case "top":
      return topPooler(context);
    case "round":
      return rounder(context, size);
    case "postcode": {
      const areaOf = await areaReader(context);
      return size === 0 ? areaOf : (value) => shortened(areaOf(value), size);
    }
    case "zip3":
      return zipPrefixReader(context);
    case "domain":
      return (value) => (value.length > LONGEST_EMAIL ? "" : (EMAIL.exec(value)?.[1].toLowerCase() ?? ""));
    case "first": {
      // An accent stays with its letter.
      const start = new RegExp(`^(?:\\P{M}\\p{M}*){1,${size}}`, "u");
      return (value) => start.exec(value)?.[0].trimEnd() ?? "";
    }
  }
}
