/** Dates and times as ISO text and back, over the whole range that Parquet can hold, which is far wider than `Date`'s. */

import { once } from "../../base/once.ts";

const DAY_MS = 86_400_000;
const DAY_SECONDS = 86_400;
/** The calendar repeats after 400 years. */
const CYCLE_DAYS = 146_097;
const DATE = /^(?:\d{4}|[+-]\d{6,9})-\d\d-\d\d$/;
const ZERO = 0x30;
const CLOCK = /^(\d{2,}):([0-5]\d):([0-5]\d)(?:\.(\d{1,9}))?$/;
const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, "0"));
const MOST_REMEMBERED = 100_000;

const known = new Map<number, string>();

export function dateText(days: number): string {
  let text = known.get(days);
  if (text) return text;
  const cycles = Math.floor(days / CYCLE_DAYS);
  const date = new Date((days - cycles * CYCLE_DAYS) * DAY_MS);
  const year = date.getUTCFullYear() + 400 * cycles;
  const sign = year < 0 ? "-" : year > 9999 ? "+" : "";
  text = sign + String(Math.abs(year)).padStart(sign ? 6 : 4, "0") + date.toISOString().slice(4, 10);
  if (known.size === MOST_REMEMBERED) known.clear();
  known.set(days, text);
  return text;
}

/** The first day of each month of one cycle, from the year 2000. */
const monthStarts = once(() =>
  Int32Array.from({ length: 400 * 12 + 1 }, (_, month) => Date.UTC(2000, month) / DAY_MS),
);

export function daysOf(text: string): number | undefined {
  if (!DATE.test(text)) return undefined;
  const pair = (at: number): number => 10 * text.charCodeAt(at) + text.charCodeAt(at + 1) - 11 * ZERO;
  const year = text.length === 10 ? 100 * pair(0) + pair(2) : Number(text.slice(0, -6));
  const [month, day] = [pair(text.length - 5), pair(text.length - 2)];
  const cycles = Math.floor(year / 400);
  const at = 12 * (year - 400 * cycles) + month - 1;
  const days = monthStarts()[at] + day - 1;
  return month >= 1 && month <= 12 && day >= 1 && days < monthStarts()[at + 1]
    ? days + (cycles - 5) * CYCLE_DAYS
    : undefined;
}

/** @param fraction Of a second, in `digits` places. They are written in threes, as many as it needs. */
function clockText(seconds: number, fraction: number, digits: number): string {
  const hours = Math.floor(seconds / 3600);
  const clock = `${TWO_DIGITS[hours] ?? hours}:${TWO_DIGITS[Math.floor(seconds / 60) % 60]}:${TWO_DIGITS[seconds % 60]}`;
  if (fraction === 0) return clock;
  if (fraction % 1000 === 0) return clockText(seconds, fraction / 1000, digits - 3);
  return `${clock}.${String(fraction).padStart(digits, "0")}`;
}

/** Whole units, rounded down, and the ticks that are left. */
function inUnits(ticks: number | bigint, unit: number): [number, number] {
  const near = Number(ticks);
  if (Number.isSafeInteger(near)) {
    const fraction = near % unit;
    return [(near - fraction) / unit - Number(fraction < 0), fraction < 0 ? fraction + unit : fraction];
  }
  const [whole, fraction] = [BigInt(ticks) / BigInt(unit), Number(BigInt(ticks) % BigInt(unit))];
  return fraction < 0 ? [Number(whole) - 1, fraction + unit] : [Number(whole), fraction];
}

/** @param digits 3, 6 or 9, for ticks of a milli-, micro- or nanosecond. */
export function timeText(ticks: number | bigint, digits: number): string {
  if (ticks < 0) return `-${timeText(-ticks, digits)}`;
  return clockText(...inUnits(ticks, 10 ** digits), digits);
}

export function ticksOfTime(text: string, digits: number): bigint | undefined {
  const isNegative = text[0] === "-";
  const [, hours, minutes, seconds, fraction = ""] = CLOCK.exec(isNegative ? text.slice(1) : text) ?? [];
  if (hours === undefined || /[1-9]/.test(fraction.slice(digits))) return undefined;
  const ticks = BigInt(
    `${+hours * 3600 + +minutes * 60 + +seconds}${fraction.padEnd(digits, "0").slice(0, digits)}`,
  );
  return isNegative ? -ticks : ticks;
}

export function timestampText(ticks: bigint, digits: number): string {
  const [days, time] = inUnits(ticks, DAY_SECONDS * 10 ** digits);
  return `${dateText(days)}T${timeText(time, digits)}`;
}

export const ticksInDay = (digits: number): bigint => BigInt(DAY_SECONDS * 10 ** digits);

/** A space may stand for the `T`. */
export function ticksOfTimestamp(text: string, digits: number): bigint | undefined {
  const at = text.search(/[T ]([01]\d|2[0-3]):/);
  const days = at < 0 ? undefined : daysOf(text.slice(0, at));
  const time = days === undefined ? undefined : ticksOfTime(text.slice(at + 1), digits);
  return time === undefined ? undefined : BigInt(days as number) * ticksInDay(digits) + time;
}
