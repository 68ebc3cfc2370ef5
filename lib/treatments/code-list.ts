/** The list that makes codes and shifts last. It undoes the protection, so it is never put beside an export. */
import Papa from "papaparse";
import type { ByteSink } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { detached } from "../base/memoised.ts";
import { bomLength, exactDecoder } from "../csv/decoder.ts";
import { type Key, MOST_DAYS, throwawayKey } from "./key.ts";

export const MOST_VALUES = 5_000_000;
/** A string can hold no more. */
export const MOST_LIST_BYTES = 500_000_000;
const VERSION = 2;
/** The version stands in the header, so that the file stays a plain table of three columns. */
const headerOf = (version: number): string => `value,code,shift_days_v${version}`;
/** Stands for the rows without an ID. No value is stored so, since it is a placeholder. */
const NOBODY = "(blank)";
/** A spreadsheet that expects another separator starts a cell inside a value. Version 2 puts a `'` there too. */
const INNER_FORMULA = /[;,\t\r\n][ "]*[-=+@＝＋－＠]/;
const NEEDS_MARK = /(?<=[;,\t\r\n])(?='|[ "]*[-=+@＝＋－＠])/g;
const MARK = /(?<=[;,\t\r\n])'/g;
const ROWS_AT_ONCE = 20_000;
/** A spreadsheet would run these, or take them for numbers, dates or truth values. A leading `'` keeps them text. */
const NOT_PLAIN_TEXT =
  /^(?:\P{L}|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d)/iu;

function tooMany(): ColanderError {
  return new ColanderError(
    "limit",
    "A code list holds up to 5 million values, in up to 500 MB. Code fewer columns, or split the job.",
  );
}

export class CodeList implements Key {
  private readonly fresh = throwawayKey().drawn;
  readonly id = this.fresh.id;
  readonly seed = this.fresh.seed;
  /** Whoever keeps the file sets this, to write the list where it has `changed`. */
  save?: () => Promise<void>;
  /** It holds values that have not been written yet. */
  changed = false;
  private readonly places = new Map<string, number>();
  readonly codes: string[] = [];
  private readonly shifts: number[] = [];

  /** Refuses a damaged list whole, since a person who got a second code could no longer be followed. */
  static parse(bytes: Uint8Array, fileName: string): CodeList {
    if (bytes.length > MOST_LIST_BYTES) throw tooMany();
    const refusal = (problem: string): ColanderError =>
      new ColanderError(
        "damaged-file",
        `The code list ${JSON.stringify(fileName)} ${problem}. It was left as it is. Repair it, or use an earlier copy.`,
      );
    const decode = exactDecoder("utf-8", () => refusal("is not in UTF-8"));
    const text = decode(bytes.subarray(bomLength(bytes)));
    const [, delimiter, version = 1, newline] =
      /^"?value"?([,;\t])"?code"?\1"?shift[^\r\n]*?(?:_v(\d+))?"?(\r\n|\n|\r|$)/i.exec(text) ?? [];
    if (!delimiter) throw refusal(`does not start with the line ${headerOf(1)}`);
    if (Number(version) > VERSION) throw refusal(`has version ${version}, which needs a newer Colander`);
    const list = new CodeList();
    const used = new Set<string>();
    let row = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: (newline || "\n") as "\n",
      fastMode: false,
      step({ data, errors }) {
        if (++row === 1 || data.join("") === "") return;
        const [cell, code, days] = data;
        const value = (Number(version) > 1 ? cell.replace(MARK, "") : cell).replace(/^'/, "");
        const shift = /^[-+]?\d+$/.test(days) ? Number(days) : 0;
        if (
          errors.length > 0 ||
          data.length !== 3 ||
          value === "" ||
          !/^[\w-]+$/.test(code) ||
          shift === 0 ||
          Math.abs(shift) > MOST_DAYS
        ) {
          throw refusal(
            `is damaged in row ${row}, which needs a value, a code and a shift of 1 to ${MOST_DAYS} days either way`,
          );
        }
        if (list.places.has(value)) throw refusal(`has a value twice, the second time in row ${row}`);
        if (used.size === used.add(code).size)
          throw refusal(`uses a code twice, the second time in row ${row}`);
        list.add(value, code, shift);
      },
    });
    list.changed = false;
    return list;
  }

  get size(): number {
    return this.codes.length;
  }

  readonly code = (value: string): string => this.codes[this.placeOf(value)];

  readonly shift = (person: string): number => this.shifts[this.placeOf(person || NOBODY)];

  readonly stored = (): Iterable<string> => this.places.keys();

  /** Gives the same answers and adds nothing, for a preview of choices that may never be exported. */
  readonly peek: Key = {
    id: this.id,
    seed: this.seed,
    code: (value) => this.codes[this.places.get(value) ?? -1] ?? this.fresh.code(value),
    shift: (person) =>
      this.shifts[this.places.get(person || NOBODY) ?? -1] ?? this.fresh.shift(person || NOBODY),
    stored: this.stored,
  };

  /** The value that a code stands for. */
  lookUp(code: string): string | undefined {
    const wanted = this.codes.indexOf(code.trim());
    for (const [value, place] of wanted < 0 ? [] : this.places) if (place === wanted) return value;
    return undefined;
  }

  async write(sink: ByteSink): Promise<void> {
    const encoder = new TextEncoder();
    // A list that needs nothing of version 2 stays one that every Colander reads.
    let version = 1;
    for (const value of this.places.keys()) if (INNER_FORMULA.test(value)) version = 2;
    // The byte order mark lets Excel read accents.
    await sink.write(encoder.encode(`\ufeff${headerOf(version)}\r\n`));
    let rows: (string | number)[][] = [];
    for (const [value, place] of this.places) {
      const text = version > 1 ? value.replace(NEEDS_MARK, "'") : value;
      rows.push([NOT_PLAIN_TEXT.test(value) ? `'${text}` : text, this.codes[place], this.shifts[place]]);
      if (rows.length < ROWS_AT_ONCE && place < this.size - 1) continue;
      await sink.write(encoder.encode(`${Papa.unparse(rows, { newline: "\r\n" })}\r\n`));
      rows = [];
    }
  }

  private placeOf(value: string): number {
    return (
      this.places.get(value) ?? this.add(detached(value), this.fresh.code(value), this.fresh.shift(value))
    );
  }

  private add(value: string, code: string, shift: number): number {
    if (this.size === MOST_VALUES) throw tooMany();
    this.places.set(value, this.size);
    this.shifts.push(shift);
    this.changed = true;
    return this.codes.push(code) - 1;
  }
}
