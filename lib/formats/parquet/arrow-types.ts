/** Types that only Arrow's schema tells of. Without it, a birthday would be a day early, or a bare number. */
import { dateText, daysOf, ticksInDay, ticksOfTimestamp, timestampText } from "./times.ts";
import { DIGITS, type ValueType } from "./value-types.ts";

const DAY_MINUTES = 1440;
/** Zones have no history before this many minutes from 1970, and `Date` has no days long after. */
const FURTHEST = 10_000 * 365 * DAY_MINUTES;
const MOST_REMEMBERED = 100_000;
const OFFSET = /([+-])(\d\d):(\d\d)/;

function minutesOf(text: string): number {
  const [, sign = "+", hours = 0, minutes = 0] = OFFSET.exec(text) ?? [];
  return Number(`${sign}1`) * (60 * Number(hours) + Number(minutes));
}

/** A zone's offset at a moment, both in minutes. It throws for a zone that is not known. */
function offsetsIn(zone: string): (moment: number) => number {
  if (OFFSET.test(zone) && /^[+-]/.test(zone)) return () => minutesOf(zone);
  const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  const at = (moment: number): number =>
    minutesOf(format.format(60_000 * Math.max(-FURTHEST, Math.min(FURTHEST, moment))));
  const known = new Map<number, number>();
  const onDay = (day: number): number => {
    if (known.size > MOST_REMEMBERED) known.clear();
    return known.get(day) ?? (known.set(day, at(day * DAY_MINUTES)).get(day) as number);
  };
  return (moment) => {
    const day = Math.floor(moment / DAY_MINUTES);
    return onDay(day) === onDay(day + 1) ? onDay(day) : at(moment);
  };
}

/** Timestamps as the zone's clocks show them, with their offset. */
export function inZone(utc: ValueType, zone: string): ValueType {
  const logical = utc.element.logical_type;
  if (logical?.type !== "TIMESTAMP" || !logical.isAdjustedToUTC || /^(Etc\/)?UTC$|^\+00:00$/.test(zone))
    return utc;
  let offsets: (moment: number) => number;
  try {
    offsets = offsetsIn(zone);
  } catch {
    return utc;
  }
  const digits = DIGITS[logical.unit];
  const minute = ticksInDay(digits) / BigInt(DAY_MINUTES);
  const offsetAt = (ticks: bigint): number =>
    offsets(Number((ticks - (ticks < 0 ? minute - 1n : 0n)) / minute));
  return {
    ...utc,
    text(ticks: bigint) {
      const offset = offsetAt(ticks);
      const parts = [Math.floor(Math.abs(offset) / 60), Math.abs(offset) % 60].map((part) =>
        String(part).padStart(2, "0"),
      );
      return `${timestampText(ticks + BigInt(offset) * minute, digits)}${offset < 0 ? "-" : "+"}${parts.join(":")}`;
    },
    value(text) {
      const clock = OFFSET.test(text.slice(-6)) ? ticksOfTimestamp(text.slice(0, -6), digits) : undefined;
      if (clock === undefined) return utc.value(text);
      // A date that was shifted into summer time keeps its time of day, and not its old offset.
      const ticks = clock - BigInt(offsetAt(clock - BigInt(minutesOf(text.slice(-6))) * minute)) * minute;
      return BigInt.asIntN(64, ticks) === ticks ? ticks : undefined;
    },
  };
}

type Period = [text: (count: number) => string, count: (text: string) => number | undefined];

const inYear = (parts: number, mark: string): Period => [
  (count) =>
    `${1970 + Math.floor(count / parts)}-${String((((count % parts) + parts) % parts) + 1).padStart(2, mark)}`,
  (text) => (Number(text.slice(0, -3)) - 1970) * parts + Number(text.slice(-2).replace("Q", "")) - 1,
];
const YEARS: Period = [(count) => String(1970 + count), (text) => Number(text) - 1970];

const WEEK_ENDS = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];

/** A week is written as its first day. Quarters and years are numbered as pandas does, whichever month ends them. */
function periodOf(frequency: string): Period | undefined {
  const [unit, end] = frequency.split("-");
  const first = WEEK_ENDS.indexOf(end) - 10;
  if (unit === "W" && WEEK_ENDS.includes(end))
    return [(count) => dateText(7 * count + first), (text) => ((daysOf(text) ?? Number.NaN) - first) / 7];
  if (unit === "M" || unit === "Q") return unit === "M" ? inYear(12, "0") : inYear(4, "Q");
  return unit === "D" ? [dateText, daysOf] : unit === "Y" || unit === "A" ? YEARS : undefined;
}

/** pandas counts days, months and so on from 1970. Undefined for a frequency that has no such text here. */
export function asPeriods({ element }: ValueType, frequency: string): ValueType | undefined {
  const period = periodOf(frequency);
  if (!period) return undefined;
  const [textOf, countOf] = period;
  return {
    element,
    cell: "text",
    text: (count: bigint) => textOf(Number(count)),
    value(text) {
      const count = countOf(text);
      return Number.isSafeInteger(count) && textOf(count as number) === text ? count : undefined;
    },
    // A reader other than pandas sees only the counts, so new values become dates or text.
    allows: () => false,
  };
}
