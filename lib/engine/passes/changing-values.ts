import { Cell } from "../../csv/cell.ts";
import { type Decode, decoderFor } from "../../csv/decoder.ts";
import type { RowReader } from "../../csv/row-reader.ts";

/** How many recent values of a column are remembered. A power of two. */
const RECENT = 64;
/** Values are kept apart by whether they start with a letter, end with one, and are long. */
const FORMS = 8;
const LONG = 9;
/** A shorter cell names nobody, so it is enough to look at such cells in some rows. */
const SHORT = 3;
const SHORT_EVERY = 7;
/** Values that agree in this many bytes, in their last four and in length count as one. */
const TELLING_BYTES = 24;
const LETTER = 0x40;
const VALUES_IN_ALL = 20_000;
/** Of one form in one column. */
const MOST_VALUES = 256;
/** However wide the table, enough to show a stretch of identifiers. */
const FEWEST_VALUES = 16;
/** Enough to tell a sentence from an identifier. */
const LONGEST_VALUE = 600;

/**
 * An even spread of the values that each column has not held lately. Blanks, placeholders and categories repeat,
 * so they crowd out nothing, and a few names among a million of them are all kept.
 * Each form of value has a list of its own, so neither do a million codes. Only kept cells are decoded.
 */
export class ChangingValues {
  /** For each form in each column, in the order of the file. */
  private readonly kept: string[][];
  private readonly reader: RowReader;
  private readonly cell: Cell;
  private readonly decode: Decode;
  private readonly most: number;
  private readonly recent: Int32Array;
  /** After a value is kept, this many of its form pass before the next. It doubles whenever the list is full. */
  private readonly strides: Int32Array;
  private readonly waits: Int32Array;
  /** Each column's longest value, which is where a lone sentence shows, and its length in bytes. */
  private readonly longest: string[][];
  private readonly lengths: Int32Array;
  private rows = 0;

  constructor(reader: RowReader) {
    const width = reader.columns;
    this.reader = reader;
    this.cell = new Cell(reader.scanner);
    this.decode = decoderFor(reader.dialect.encoding);
    this.most = Math.max(FEWEST_VALUES, Math.min(MOST_VALUES, Math.floor(VALUES_IN_ALL / width)));
    this.kept = Array.from({ length: width * FORMS }, () => []);
    this.longest = Array.from({ length: width }, () => []);
    this.lengths = new Int32Array(width).fill(LONG);
    this.recent = new Int32Array(width * RECENT);
    this.strides = new Int32Array(width * FORMS).fill(1);
    this.waits = new Int32Array(width * FORMS).fill(1);
  }

  /** For each column. */
  get values(): string[][] {
    return Array.from({ length: this.reader.columns }, (_, column) =>
      this.kept
        .slice(column * FORMS, (column + 1) * FORMS)
        .flat()
        .concat(this.longest[column]),
    );
  }

  /** Looks at the reader's current row. */
  add(): void {
    const { recent, waits, lengths } = this;
    const { bytes, view, ends, count, quote } = this.reader.scanner;
    const width = Math.min(count, this.reader.columns);
    const shortest = this.rows++ % SHORT_EVERY === 0 ? 1 : SHORT;
    let end = ends[0];
    for (let column = 0; column < width; column++) {
      const start = end + 1;
      end = ends[column + 1];
      const length = end - start;
      if (length < shortest) continue;
      if (length > lengths[column]) {
        lengths[column] = length;
        this.longest[column] = [this.read(column)];
      }
      const inside = bytes[start] === quote ? 1 : 0;
      const letters = ((bytes[start + inside] & LETTER) >> 6) | ((bytes[end - 1 - inside] & LETTER) >> 5);
      const list = column * FORMS + letters + (length < LONG ? 0 : 4);
      if (waits[list] > 1) {
        waits[list]--;
        continue;
      }
      let print = view.getInt32(length < 4 ? start : end - 4, true);
      if (length < 4) print <<= 32 - 8 * length;
      const until = Math.min(end - 4, start + TELLING_BYTES);
      for (let at = start; at < until; at += 4)
        print = Math.imul(print, 0x297a2d39) ^ view.getInt32(at, true);
      print = (Math.imul(print ^ (print >>> 15), 0x2c1b3c6d) + length) | 0;
      // Two places for each, or two placeholders that shared one would look new for ever.
      const place = column * RECENT + ((print >>> 24) & (RECENT - 2));
      if (recent[place] === print || recent[place + 1] === print) continue;
      recent[place + 1] = recent[place];
      recent[place] = print;
      this.keep(column, list);
    }
  }

  private read(column: number): string {
    return this.decode(this.cell.at(column).value().subarray(0, LONGEST_VALUE));
  }

  private keep(column: number, list: number): void {
    const kept = this.kept[list];
    kept.push(this.read(column));
    if (kept.length > this.most) {
      this.kept[list] = kept.filter((_, index) => index % 2 === 0);
      this.strides[list] *= 2;
    }
    this.waits[list] = this.strides[list];
  }
}
