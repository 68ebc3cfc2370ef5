import { format, getFormatDateInfo, getFormatFromId, isDateFormat, type Token, tokenize } from "numfmt";
import type { NumberFormat } from "../cell-types.ts";
import { dateText, durationText, toSerial } from "./dates.ts";
import type { SheetRow } from "./workbook.ts";

/** Fifteen significant digits, as Excel shows them. A whole number that is stored exactly stays whole. */
function numberText(value: number): string {
  const shortest = String(value);
  if (shortest.length <= 15 || Number.isSafeInteger(value)) return shortest;
  return String(Number(value.toPrecision(15)));
}

const NOT_PADDING = new Set(["PERCENT", "EXP", "SCALE", "GROUP", "QMARK"]);

/** Formats such as `00000` and `000-00-0000`, whose zeros are part of a code. */
function padsWithZeros(tokens: Token[]): boolean {
  if (tokens.some(({ type }) => NOT_PADDING.has(type))) return false;
  const end = tokens.findIndex(({ type }) => type === "POINT" || type === "BREAK");
  const digits = tokens
    .slice(0, end < 0 ? undefined : end)
    .filter(({ type }) => type === "ZERO" || type === "HASH");
  return digits.slice(0, -1).some(({ type }) => type === "ZERO");
}

function kindOf(code: string): NumberFormat["kind"] {
  try {
    const tokens = tokenize(code);
    if (tokens.some(({ type }) => type === "DURATION")) return "duration";
    if (!isDateFormat(code)) return padsWithZeros(tokens) ? "padded" : "number";
    const { type } = getFormatDateInfo(code);
    return type === "none" ? "date" : type;
  } catch {
    // A format that cannot be read leaves the number as it is stored.
    return "number";
  }
}

/** The numbers that padded text could stand for: its dots and dashes may be arithmetic or decoration. */
const unpadded = (text: string) => [
  Number(text),
  Number(text.replace(/\D/g, "")),
  Number(text.replace(/[^\d.]/g, "")),
];

function createFormat(code: string): NumberFormat {
  const kind = kindOf(code);
  const styled = (value: number): string | undefined => {
    if (kind === "number") return undefined;
    if (kind === "duration" || (kind === "time" && value < 0)) return durationText(value);
    if (kind !== "padded") return dateText(value, kind !== "date");
    // Padding applies only where it loses nothing: `00000` would round 12.5.
    const text = format(code, value, { throws: false, nbsp: false });
    return unpadded(text).includes(value) ? text : undefined;
  };
  const toText = (value: number) => styled(value) ?? numberText(value);
  return {
    code,
    kind,
    toText,
    toNumber(text) {
      const values =
        kind === "number"
          ? [Number(text)]
          : kind === "padded"
            ? unpadded(text)
            : [toSerial(text), Number(text)];
      return values.find((value) => Number.isFinite(value) && toText(value) === text);
    },
  };
}

/** One workbook's formats. Equal codes give the same object, so that a column of them is one run. */
export class NumberFormats {
  readonly #formats = new Map<string, NumberFormat>();
  readonly general = this.byCode("General");

  byCode(code: string): NumberFormat {
    const known = this.#formats.get(code) ?? createFormat(code);
    this.#formats.set(code, known);
    return known;
  }

  /** By Excel's number for a format, which is either one of the file's own or built in. */
  byId(id: number, codes: Map<number, string>): NumberFormat {
    // 14 and 22 follow the reader's region, so no code stands for them. numfmt wraps ids past 58 around.
    const regional = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm" }[id];
    const thaiDate =
      id >= 71 && id <= 81 ? (id >= 75 && id <= 80 && id !== 77 ? "h:mm:ss" : "yyyy-mm-dd") : undefined;
    return this.byCode(
      codes.get(id) || regional || thaiDate || (id <= 58 && getFormatFromId(id)) || "General",
    );
  }

  /** Sets a cell that is stored as ISO 8601 text. Its own format is kept if that is one for dates or times. */
  setMoment(row: SheetRow, column: number, iso: string, own: NumberFormat): void {
    const serial = toSerial(iso);
    if (Number.isNaN(serial)) {
      row.set(column, iso.replace(/T00:00:00$/, own.kind === "date" ? "" : "$&"));
      return;
    }
    const isDay = /^\d{4}-/.test(iso);
    const fits = isDay ? ["date", "datetime", "time"] : serial < 1 ? ["time", "duration"] : ["duration"];
    const fallback = isDay ? (serial % 1 ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd") : "[hh]:mm:ss";
    row.setNumber(column, serial, fits.includes(own.kind) ? own : this.byCode(fallback));
  }
}
