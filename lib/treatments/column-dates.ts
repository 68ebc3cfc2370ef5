import { ColanderError } from "../base/errors.ts";
import { DateOrderLearner } from "../profile/date-order.ts";
import {
  type CalendarDate,
  calendarDate,
  type DateOrder,
  type DateText,
  splitDate,
} from "../profile/dates.ts";
import { SerialCounter } from "../profile/serial-dates.ts";
import type { TreatmentContext } from "./treatment.ts";

/** The order that the column's values settle, or else the user's answer. Without either, it asks. */
export async function dateOrderOf(context: TreatmentContext): Promise<DateOrder> {
  const { finding } = await context.learn("date order", () => new DateOrderLearner());
  if (finding.state === "settled") return finding.order;
  if (context.dateOrder) return context.dateOrder === "dmy" ? "day-first" : "month-first";
  throw new ColanderError(
    "date-order",
    finding.state === "open"
      ? `No date in "${context.name}" shows whether the day or the month comes first, as in 03/04/2024.`
      : `Some dates in "${context.name}" have the day first and others the month. Those that do not fit the order you choose will be blanked.`,
  );
}

export async function dateReader(context: TreatmentContext): Promise<(value: string) => CalendarDate | null> {
  const order = await dateOrderOf(context);
  const lastYear = await lastYearOf(context);
  const split = await splitterOf(context);
  return (value) => {
    const text = split(value);
    return text && calendarDate(text, order, lastYear);
  };
}

/** Gives a date's year, or NaN. The order of day and month makes no difference to that, so it never asks. */
export async function yearReader(
  context: TreatmentContext,
  isBirth = false,
): Promise<(value: string) => number> {
  const { finding } = await context.learn("place of the year", () => new DateOrderLearner(true));
  const order = finding.state === "settled" ? finding.order : "day-first";
  const lastYear = await lastYearOf(context, isBirth);
  const split = await splitterOf(context);
  return (value) => {
    if (lastYear && /^'?\d\d$/.test(value)) return lastYear - ((lastYear - Number(value.slice(-2))) % 100);
    const text = split(value);
    if (!text) return Number.NaN;
    const other = order === "day-first" ? "month-first" : "day-first";
    return (calendarDate(text, order, lastYear) ?? calendarDate(text, other, lastYear))?.year ?? Number.NaN;
  };
}

async function splitterOf(context: TreatmentContext): Promise<(value: string) => DateText | null> {
  const dayOf = (await context.learn("serial dates", () => new SerialCounter())).reader();
  return dayOf ? (value) => splitDate(dayOf(value) ?? value) : splitDate;
}

/** Nobody is born, or has died, in the future: that settles the century of a short year. */
async function lastYearOf(context: TreatmentContext, isBirth = false): Promise<number | undefined> {
  const isPast = isBirth || /^(?:birth|death)-/.test((await context.mark())?.kind ?? "");
  return isPast ? new Date().getFullYear() : undefined;
}
