/** Each of Parquet's types as a mapping between its stored values and text, which loses nothing either way. */
import type { SchemaElement } from "hyparquet";
import { parseFloat16 } from "hyparquet/src/convert.js";
import { viewOf } from "../../base/bytes.ts";
import { once } from "../../base/once.ts";
import { isJson } from "../json/spans.ts";
import {
  dateText,
  daysOf,
  ticksInDay,
  ticksOfTime,
  ticksOfTimestamp,
  timestampText,
  timeText,
} from "./times.ts";

/** A value as it is stored. A string stands for its UTF-8. */
export type Stored = number | bigint | boolean | Uint8Array | string;

export type Annotated = Pick<
  SchemaElement,
  "type" | "type_length" | "converted_type" | "logical_type" | "scale" | "precision"
>;

export interface ValueType {
  element: Annotated;
  /** What it is in JSON and in a workbook. */
  cell: "text" | "number" | "boolean";
  /** For a workbook, which would otherwise take `12.50` and a date for text. */
  form?: "date" | "number";
  /** Its bytes are its text. */
  isString?: boolean;
  text(value: never): string;
  /** Undefined unless the text stands for exactly one value that can be stored. */
  value(text: string): Stored | undefined;
  /** What the type demands besides. New values must meet it, while a file's own are kept as they are. */
  allows?(text: string): boolean;
}

type Mapping = Omit<ValueType, "element">;

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const FIXED_POINT = /^(-?)(0|[1-9]\d*)(?:\.(\d+))?$/;
const NOT_FINITE = ["NaN", "Infinity", "-Infinity"];
export const DIGITS = { MILLIS: 3, MICROS: 6, NANOS: 9 };
/** The Julian day of 1 January 1970. */
const EPOCH = 2_440_588n;

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const unhex = (digits: string): Uint8Array =>
  Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

const within = (value: bigint | undefined, bits: number): bigint | undefined =>
  value !== undefined && BigInt.asIntN(bits, value) === value ? value : undefined;

const STRING: Mapping = {
  cell: "text",
  isString: true,
  text: (bytes: Uint8Array) => utf8.decode(bytes),
  value: (text) => text,
};

/** Words or figures among other bytes, when each byte is read as one character. */
const READABLE = /(?:[!-[\]-~]|[\xc3-\xdf][\x80-\xbf]|[\xe1-\xec][\x80-\xbf]{2}| (?! |\\)){6,}/g;
const WORDY = /[a-z]{3}|[A-Z]{4}|\d{4}|[\x80-\xff]{6}/;

/**
 * Older programs write text with no mark that it is text. What is not text is `\x` and its bytes, as in PostgreSQL.
 * Words among such bytes stand between spaces, so that they can be seen, found and masked.
 */
function binary(length?: number): Mapping {
  const loose = new TextDecoder("utf-8", { ignoreBOM: true });
  return {
    cell: "text",
    text(bytes: Uint8Array) {
      const text = loose.decode(bytes);
      if (!/^\\x|\uFFFD|[^\P{Cc}\t\r\n]/u.test(text)) return text;
      let [shown, done] = ["\\x", 0];
      // Bytes of a fixed length are a hash or a key.
      const characters = length ? "" : Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
      for (const { 0: run, index } of characters.matchAll(READABLE)) {
        if (!WORDY.test(run)) continue;
        shown += `${hex(bytes.subarray(done, index))} ${loose.decode(bytes.subarray(index, index + run.length))} \\x`;
        done = index + run.length;
      }
      return shown + hex(bytes.subarray(done));
    },
    value(text) {
      const parts = text.startsWith("\\x") ? text.split(/(?:^| )\\x((?:[\da-f]{2})*)(?: |$)/) : [text];
      const bytes = parts.flatMap((part, at) => [...(at % 2 ? unhex(part) : new TextEncoder().encode(part))]);
      return bytes.length === (length ?? bytes.length) ? Uint8Array.from(bytes) : undefined;
    },
  };
}

/** The digits of a fixed-point number at a scale, as one whole number. */
function unscaled(text: string, scale: number): string | undefined {
  const [, sign, whole, fraction = ""] = FIXED_POINT.exec(text) ?? [];
  if (whole === undefined || /[1-9]/.test(fraction.slice(scale))) return undefined;
  const digits = whole + fraction.padEnd(scale, "0").slice(0, scale);
  return sign && !/[1-9]/.test(digits) ? undefined : sign + digits;
}

function integer(stored: 32 | 64, bits: number, signed: boolean): Mapping {
  const [least, limit] = signed ? [-(2 ** (bits - 1)), 2 ** (bits - 1)] : [0, 2 ** bits];
  const [lowest, beyond] = signed ? [-(2 ** (stored - 1)), 2 ** (stored - 1)] : [0, 2 ** stored];
  return {
    cell: "number",
    text: signed
      ? String
      : (value: number | bigint) =>
          String(typeof value === "number" ? value >>> 0 : BigInt.asUintN(64, value)),
    value(text) {
      const near = Number(text);
      const digits = Number.isSafeInteger(near) && String(near) === text ? text : unscaled(text, 0);
      if (digits === undefined) return undefined;
      const value = Number.isSafeInteger(near) ? near : BigInt(digits);
      return value >= lowest && value < beyond ? value : undefined;
    },
    allows: bits < stored ? (text) => +text >= least && +text < limit : undefined,
  };
}

function decimal({ type, type_length }: Annotated, precision: number, scale: number): Mapping {
  return {
    cell: "number",
    form: "number",
    text(stored: number | bigint | Uint8Array) {
      const value =
        stored instanceof Uint8Array ? BigInt.asIntN(8 * stored.length, BigInt(`0x0${hex(stored)}`)) : stored;
      const digits = String(value < 0 ? -value : value).padStart(scale + 1, "0");
      return (value < 0 ? "-" : "") + (scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits);
    },
    value(text) {
      const digits = unscaled(text, scale);
      if (digits === undefined) return undefined;
      const value = BigInt(digits);
      if (type === "INT32" || type === "INT64") return within(value, type === "INT32" ? 32 : 64);
      const length = (type === "BYTE_ARRAY" ? 0 : type_length) || (value.toString(2).length >> 3) + 1;
      if (within(value, 8 * length) === undefined) return undefined;
      return unhex(
        BigInt.asUintN(8 * length, value)
          .toString(16)
          .padStart(2 * length, "0"),
      );
    },
    allows: (text) => (unscaled(text, scale) ?? "").replace(/^-?0*/, "").length <= precision,
  };
}

const significant = (text: string): string =>
  text
    .replace(/e.*|\D/gi, "")
    .replace(/^0+/, "")
    .replace(/0{1,400}$/, "");

/** The text of a value is the shortest that gives it back. */
function floating(round: (value: number) => number): Mapping {
  const text = (value: number): string => {
    if (value === 0) return Object.is(value, -0) ? "-0.0" : "0";
    for (let digits = round === Number || !Number.isFinite(value) ? 10 : 6; digits < 10; digits++) {
      const shorter = Number(value.toPrecision(digits));
      if (round(shorter) === value) return String(shorter);
    }
    return String(value);
  };
  return {
    cell: "number",
    text,
    value(given) {
      if (!NUMBER.test(given)) return NOT_FINITE.includes(given) ? Number(given) : undefined;
      const value = round(Number(given));
      // A double holds any 15 digits.
      if (round === Number && given.length <= 15 && Math.abs(value) > 1e-300 && Math.abs(value) < 1e300)
        return value;
      const own = text(value);
      return own === given || significant(own) === significant(given) ? value : undefined;
    },
  };
}

const halfText = (bytes: Uint8Array): string => DOUBLE.text(parseFloat16(bytes) as never);
const halves = once(() => {
  const all = Array.from({ length: 65_536 }, (_, bits) => Uint8Array.of(bits & 255, bits >> 8));
  return new Map(all.map((bytes) => [halfText(bytes), bytes]));
});

/** DuckDB and PostgreSQL keep the highest value, and its negative, for a time before or after all others. */
function endless(
  bits: number,
  text: (value: never) => string,
  value: (text: string) => bigint | undefined,
): Mapping {
  const last = bits === 32 ? 2 ** 31 - 1 : 2n ** 63n - 1n;
  const first = -last;
  return {
    cell: "text",
    form: "date",
    text: (stored: never) => (stored === last ? "infinity" : stored === first ? "-infinity" : text(stored)),
    value: (given) =>
      given === "infinity" ? last : given === "-infinity" ? first : within(value(given), bits),
  };
}

const withoutZone = (text: string, zone: string): string =>
  text.endsWith(zone) ? text.slice(0, text.length - zone.length) : "";

const timestamp = (digits: number, zone: string): Mapping =>
  endless(
    64,
    (ticks: bigint) => timestampText(ticks, digits) + zone,
    (text) => ticksOfTimestamp(withoutZone(text, zone), digits),
  );

const time = (digits: number, zone: string): Mapping => ({
  cell: "text",
  text: (ticks: number | bigint) => timeText(ticks, digits) + zone,
  value: (text) => within(ticksOfTime(withoutZone(text, zone), digits), digits === 3 ? 32 : 64),
});

const DATE = endless(32, dateText, (text) => {
  const days = daysOf(text);
  return days === undefined ? undefined : BigInt(days);
});

/** Impala's and Spark's timestamp: a Julian day above 64 bits of nanoseconds. */
const INT96: Mapping = {
  cell: "text",
  form: "date",
  text: (value: bigint) =>
    timestampText(((value >> 64n) - EPOCH) * ticksInDay(9) + BigInt.asIntN(64, value), 9),
  value(text) {
    const ticks = ticksOfTimestamp(text, 9);
    if (ticks === undefined) return undefined;
    const nanos = ((ticks % ticksInDay(9)) + ticksInDay(9)) % ticksInDay(9);
    return within((((ticks - nanos) / ticksInDay(9) + EPOCH) << 64n) | nanos, 96);
  },
};

const INTERVAL: Mapping = {
  cell: "text",
  text(bytes: Uint8Array) {
    const [months, days, milliseconds] = [0, 4, 8].map((at) => viewOf(bytes).getUint32(at, true));
    return `P${months}M${days}DT${milliseconds / 1000}S`;
  },
  value(text) {
    const parts = /^P(\d+)M(\d+)DT([\d.]+)S$/.exec(text) ?? [];
    const bytes = new Uint8Array(12);
    for (const [at, scale] of [1, 1, 1000].entries())
      viewOf(bytes).setUint32(4 * at, Math.round(Number(parts[at + 1]) * scale), true);
    return INTERVAL.text(bytes as never) === text ? bytes : undefined;
  },
};

const UUID: Mapping = {
  cell: "text",
  text: (bytes: Uint8Array) => hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
  value: (text) =>
    /^[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}$/.test(text) ? unhex(text.replaceAll("-", "")) : undefined,
};

/** What the marks of older files mean. */
function logicalTypeOf(
  element: Annotated,
): NonNullable<Annotated["logical_type"]> | { type: "INTERVAL" | "" } {
  const { logical_type, converted_type = "", precision = 0, scale = 0 } = element;
  if (logical_type) return logical_type;
  const [type, detail] = converted_type.split("_");
  if (type === "INT" || type === "UINT")
    return { type: "INTEGER", bitWidth: +detail, isSigned: type === "INT" };
  if (type === "TIME" || type === "TIMESTAMP")
    return { type, unit: detail as "MILLIS", isAdjustedToUTC: true };
  return type === "DECIMAL"
    ? { type, precision, scale }
    : { type: (type === "UTF8" ? "STRING" : type) as "" };
}

function mappingOf(element: Annotated): Mapping | false | undefined {
  const { type, type_length } = element;
  const logical = logicalTypeOf(element);
  const stored = type === "INT32" ? 32 : type === "INT64" && 64;
  const fixed = type === "FIXED_LEN_BYTE_ARRAY" ? type_length : undefined;
  switch (logical.type) {
    case "STRING":
    case "ENUM":
      return type === "BYTE_ARRAY" ? STRING : fixed !== undefined && binary(fixed);
    case "JSON":
      return type === "BYTE_ARRAY" && { ...STRING, allows: isJson };
    case "INTEGER":
      return stored && integer(stored, logical.bitWidth, logical.isSigned);
    case "DECIMAL":
      return logical.scale >= 0 && logical.scale < 400 && decimal(element, logical.precision, logical.scale);
    case "DATE":
      return stored === 32 && DATE;
    case "TIME":
      return stored && time(DIGITS[logical.unit], logical.isAdjustedToUTC ? "Z" : "");
    case "TIMESTAMP":
      return stored === 64 && timestamp(DIGITS[logical.unit], logical.isAdjustedToUTC ? "Z" : "");
    case "INTERVAL":
      return fixed === 12 && INTERVAL;
    case "UUID":
      return fixed === 16 && UUID;
    case "FLOAT16":
      return fixed === 2 && { cell: "number", text: halfText, value: (text) => halves().get(text) };
    case "NULL":
      return { cell: "text", text: () => "", value: () => undefined };
    case "GEOMETRY":
    case "GEOGRAPHY":
    case "":
      if (stored) return integer(stored, stored, true);
      if (type === "FLOAT" || type === "DOUBLE") return floating(type === "FLOAT" ? Math.fround : Number);
      if (type === "INT96") return INT96;
      if (type !== "BOOLEAN") return binary(fixed);
      return {
        cell: "boolean",
        text: (value: boolean | number) => String(Boolean(value)),
        value: (text) => (/^(true|false)$/i.test(text) ? text.length === 4 : undefined),
      };
  }
  return undefined;
}

/** Undefined for a type whose values cannot be shown, and so cannot be checked. */
export function valueTypeOf(given: Annotated): ValueType | undefined {
  const { type, type_length, converted_type, logical_type, scale, precision } = given;
  const element = { type, type_length, converted_type, logical_type, scale, precision };
  const mapping = mappingOf(element);
  return mapping ? { ...mapping, element } : undefined;
}

export const DOUBLE = valueTypeOf({ type: "DOUBLE" }) as ValueType;
