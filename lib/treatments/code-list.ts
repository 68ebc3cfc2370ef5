/** The list that makes codes, shifts and stand-ins last. It undoes the protection, so it is never put beside an export. */
import Papa from "papaparse";
import type { ByteSink } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { detached } from "../base/memoised.ts";
import { bomLength, exactDecoder } from "../csv/decoder.ts";
import { type Key, MOST_DAYS, type StandIn, throwawayKey } from "./key.ts";

export const MOST_VALUES = 5_000_000;
/** A string can hold no more. */
export const MOST_LIST_BYTES = 500_000_000;
/** The version stands in the header, so that the file stays a plain table. */
const HEADERS = ["value,code,shift_days_v1", "value,code,shift_days_v2,spelling,kind,stand_in"];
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

/** What stands in an export for a real value. */
export interface Replacement {
  /** A code or a stand-in. */
  text: string;
  /** The real value as it was first spelt. A list of version 1 has names and emails in lower case, and phones as digits. */
  spelling: string;
  /** Of a stand-in. */
  kind?: string;
}

/** One value may have a code, and a stand-in of each kind. No kind has a colon. */
const keyOf = ({ kind, value }: StandIn): string => `${kind}:${value}`;

export class CodeList implements Key {
  readonly id: number;
  readonly seed: Key["seed"];
  /** Whoever keeps the file sets this, to write the list where it has `changed`. */
  save?: () => Promise<void>;
  /** It holds values that have not been written yet. */
  changed = false;
  private readonly places = new Map<string, number>();
  readonly codes: string[] = [];
  private readonly shifts: number[] = [];
  /** By place: "" for the value itself. A list of version 1, or a shift, knows a value without one. */
  private readonly spellings: (string | undefined)[] = [];
  /** Each has a place too: its code is in no export, and lets a recipe know the list again. */
  private readonly madeUp = new Map<string, StandIn & { place: number }>();
  /** Gives the same answers and adds nothing, for a preview of choices that may never be exported. */
  readonly peek: Key;

  /** @param fresh Gives the answers for values that the list lacks. */
  constructor(private readonly fresh: Key = throwawayKey().drawn) {
    this.id = fresh.id;
    this.seed = fresh.seed;
    this.peek = {
      id: this.id,
      seed: this.seed,
      code: (value) => this.codes[this.places.get(value) ?? -1] ?? fresh.code(value),
      shift: (person) =>
        this.shifts[this.places.get(person || NOBODY) ?? -1] ?? fresh.shift(person || NOBODY),
      stored: this.stored,
      standIns: this.standIns,
    };
  }

  /**
   * A key that gives the answers of `fresh` and puts them in a new list. Unlike a list, it has no past, so an export
   * with it is the one that `fresh` would make.
   */
  static recording(fresh: Key): { key: Key; list: CodeList } {
    const list = new CodeList({ ...fresh, shift: (person) => fresh.shift(person === NOBODY ? "" : person) });
    const { code, shift, keep, seed } = list;
    return { key: { id: Math.random(), code, shift, keep, seed }, list };
  }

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
      /^"?value"?([,;\t])"?code"?\1"?shift(?:[^\r\n]*?_v(\d+))?[^\r\n]*(\r\n|\n|\r|$)/i.exec(text) ?? [];
    if (!delimiter) throw refusal(`does not start with the line ${HEADERS[0]}`);
    if (Number(version) > HEADERS.length)
      throw refusal(`has version ${version}, which needs a newer Colander`);
    const list = new CodeList();
    const used = new Set<string>();
    const width = Number(version) > 1 ? 6 : 3;
    const textOf = (cell = ""): string => (width > 3 ? cell.replace(MARK, "") : cell).replace(/^'/, "");
    let row = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: (newline || "\n") as "\n",
      fastMode: false,
      step({ data, errors }) {
        if (++row === 1 || data.join("") === "") return;
        const [, code, days, , kind = ""] = data;
        const [value, spelling, standIn] = [data[0], data[3], data[5]].map(textOf);
        const shift = /^[-+]?\d+$/.test(days) ? Number(days) : 0;
        if (
          errors.length > 0 ||
          data.length !== width ||
          value === "" ||
          !/^[\w-]+$/.test(code) ||
          shift === 0 ||
          Math.abs(shift) > MOST_DAYS
        ) {
          throw refusal(
            `is damaged in row ${row}, which needs a value, a code and a shift of 1 to ${MOST_DAYS} days either way`,
          );
        }
        if (!kind !== !standIn)
          throw refusal(`is damaged in row ${row}, which needs a kind with its made-up value`);
        const madeUp = { kind, value, spelling: spelling || value, standIn };
        if (kind ? list.madeUp.has(keyOf(madeUp)) : list.places.has(value))
          throw refusal(`has a value twice, the second time in row ${row}`);
        if (used.size === used.add(code).size)
          throw refusal(`uses a code twice, the second time in row ${row}`);
        const place = list.add(code, shift);
        if (kind) list.madeUp.set(keyOf(madeUp), { ...madeUp, place });
        else list.places.set(value, place);
        if (width > 3 && !kind) list.spellings[place] = spelling;
      },
    });
    list.changed = false;
    return list;
  }

  get size(): number {
    return this.codes.length;
  }

  readonly code = (value: string, spelling?: string): string => this.codes[this.placeOf(value, spelling)];

  readonly shift = (person: string): number => this.shifts[this.placeOf(person || NOBODY)];

  readonly stored = (): Iterable<string> => this.places.keys();

  readonly standIns = (): Iterable<StandIn> => this.madeUp.values();

  readonly keep = (standIn: StandIn): void => {
    const key = keyOf(standIn);
    if (this.madeUp.has(key)) return;
    this.madeUp.set(key, { ...standIn, place: this.add(this.fresh.code(key), this.fresh.shift(key)) });
  };

  /** All that an export may hold in place of a value. Spellings that differ in layout alone have like stand-ins. */
  *replacements(): Iterable<Replacement> {
    for (const [value, place] of this.places)
      yield { text: this.codes[place], spelling: this.spellings[place] || value };
    for (const { standIn, spelling, kind } of this.madeUp.values()) yield { text: standIn, spelling, kind };
  }

  /** The value that a code or a stand-in stands for. */
  lookUp(code: string): string | undefined {
    const wanted = code.trim();
    for (const { text, spelling } of this.replacements()) if (text === wanted) return spelling;
    return undefined;
  }

  async write(sink: ByteSink): Promise<void> {
    const encoder = new TextEncoder();
    // A list that needs nothing of version 2 stays one that every Colander reads.
    let isWide = this.madeUp.size > 0 || this.spellings.some(Boolean);
    for (const value of this.places.keys()) isWide ||= INNER_FORMULA.test(value);
    const cellOf = (value = ""): string => {
      const text = isWide ? value.replace(NEEDS_MARK, "'") : value;
      return NOT_PLAIN_TEXT.test(value) ? `'${text}` : text;
    };
    // The byte order mark lets Excel read accents.
    await sink.write(encoder.encode(`\ufeff${HEADERS[Number(isWide)]}\r\n`));
    const rows: (string | number)[][] = [];
    const flush = (): Promise<void> | void =>
      sink.write(encoder.encode(`${Papa.unparse(rows.splice(0), { newline: "\r\n" })}\r\n`));
    for (const { value, place, spelling, kind, standIn } of this.rows()) {
      const row = [cellOf(value), this.codes[place], this.shifts[place]];
      if (isWide) row.push(spelling === value ? "" : cellOf(spelling), kind ?? "", cellOf(standIn));
      if (rows.push(row) === ROWS_AT_ONCE) await flush();
    }
    if (rows.length > 0) await flush();
  }

  private *rows(): Iterable<Partial<StandIn> & { value: string; place: number }> {
    for (const [value, place] of this.places) yield { value, place, spelling: this.spellings[place] };
    yield* this.madeUp.values();
  }

  private placeOf(value: string, spelling?: string): number {
    let place = this.places.get(value);
    if (place === undefined) {
      place = this.add(this.fresh.code(value), this.fresh.shift(value));
      this.places.set(detached(value), place);
    }
    if (spelling !== undefined && this.spellings[place] === undefined) {
      this.spellings[place] = spelling === value ? "" : detached(spelling);
      this.changed ||= spelling !== value;
    }
    return place;
  }

  private add(code: string, shift: number): number {
    if (this.size === MOST_VALUES) throw tooMany();
    this.shifts.push(shift);
    this.spellings.push(undefined);
    this.changed = true;
    return this.codes.push(code) - 1;
  }
}
