import { ColanderError } from "../../base/errors.ts";
import type { CalendarDate } from "../../profile/dates.ts";
import { dateReader, yearReader } from "../column-dates.ts";
import { byValue, type CellFunction, type TreatmentContext } from "../treatment.ts";
import { agePooler, bander, OLDEST, rounder } from "./numbers.ts";
import { areaReader, zipPrefixReader } from "./postcodes.ts";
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

export async function coarsener(context: TreatmentContext): Promise<CellFunction> {
  const how = parseCoarseness(context.setting);
  if (!how)
    throw new ColanderError(
      "invalid-input",
      `"${context.setting}" is no way to make "${context.name}" less exact.`,
    );
  const coarsen = await coarsenerFor(how, context);
  return byValue((text) => coarsen(text.trim()));
}

async function coarsenerFor({ form, size, top }: Coarseness, context: TreatmentContext): Promise<Coarsener> {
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
      return bander(context, size, top);
    case "round":
      return rounder(context, size);
    case "age90":
      return agePooler(context);
    case "postcode":
      return areaReader(context);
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
