import { memoised } from "../base/memoised.ts";
import { DateStyleLearner } from "../profile/date-style.ts";
import { calendarDate, rolesIn, splitDate } from "../profile/dates.ts";
import { dateOrderOf } from "./column-dates.ts";
import type { CellFunction, TreatmentContext } from "./treatment.ts";

const DAY = 86_400_000;
/** Databases write these for "no date". Anybody would know what they were, and so learn the person's shift. */
const PLACEHOLDERS = [Date.UTC(1753, 0, 1), Date.UTC(1899, 11, 30), Date.UTC(1900, 0, 1)];
const FIRST_YEAR = 1001;
const LAST_YEAR = 2998;

export async function shifter(context: TreatmentContext): Promise<CellFunction> {
  const personOf = await context.person();
  const order = await dateOrderOf(context);
  const style = await context.learn("date style", () => new DateStyleLearner());
  const key = await context.key();
  const read = memoised((value) => {
    const text = splitDate(value.trim());
    const date = text && calendarDate(text, order);
    if (!text || !date?.day || date.year < FIRST_YEAR || date.year > LAST_YEAR) return null;
    const time = Date.UTC(date.year, date.month - 1, date.day);
    return PLACEHOLDERS.includes(time) ? null : { time, write: style.writer(text, rolesIn(text, order)) };
  });
  const moved = new Date(0);
  return (value, cellAt) => {
    const date = read(value);
    if (!date) return "";
    moved.setTime(date.time + key.shift(personOf(cellAt)) * DAY);
    return date.write(moved);
  };
}
