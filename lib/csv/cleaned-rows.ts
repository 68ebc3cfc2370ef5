import { ByteBuffer } from "../base/byte-buffer.ts";
import { isSet } from "../base/int-arrays.ts";
import { detached } from "../base/memoised.ts";
import { Cell } from "./cell.ts";
import { isIsoDay, isPlainNumber, isPlainText } from "./cell-bytes.ts";
import { CellMemo } from "./cell-memo.ts";
import { type Dialect, MAX_COLUMNS } from "./dialect.ts";
import { type LegacyEncoder, legacyEncoder } from "./legacy-encoder.ts";
import { type Bounds, type Position, RowReader } from "./row-reader.ts";
import { RowText, SparseText } from "./row-text.ts";
import { CR, LF, type Scanner } from "./scanner.ts";

export interface Spared {
  /** Plain text of this many bytes or more. */
  textFrom: number;
  numbers: boolean;
  days: boolean;
}

/** Gives one column's cells. */
export interface Cleaner {
  column: number;
  /** The column itself, unless it is one that the file lacks. */
  sources: readonly number[];
  /** Its text is in an object if some step could not read the value. */
  clean(values: readonly string[], above: string): string | { text: string };
  /** It reads `above`. */
  carries: boolean;
  /** Cells that are known to stay as they are. */
  spares?: Spared;
  /** By line: the text that was typed in place of its result. */
  edits?: ReadonlyMap<number, string>;
  /** A bit for each line that takes nothing from above. */
  unfilled?: Int32Array;
}

export const cleanedText = (result: ReturnType<Cleaner["clean"]>): string =>
  typeof result === "string" ? result : result.text;

/** What became of a cell, as bits. A cell that the file lacks is never `CHANGED`. */
export const CHANGED = 1;
export const UNREAD = 2;
export const EDITED = 4;
/** Its value came from above. */
export const FILLED = 8;

/** In place of a fate, for a cell that must go the long way. */
const UNUSUAL = -1;

type Loaded = Pick<Scanner, "bytes" | "view" | "length" | "loads">;

/** After this many different values, remembering must have paid. */
const TRIED_VALUES = 4096;

/** Cleans a cell by its bytes, where those alone decide. */
class Shortcut {
  private readonly column: number;
  private readonly spares: Spared;
  private readonly text: RowText;
  private readonly cell: Cell;
  private readonly work: (own: string) => string | number;
  private memo?: CellMemo<string | number>;
  private asked = 0;
  private worked = 0;

  constructor({ column, clean, spares }: Cleaner, text: RowText, legacy?: LegacyEncoder) {
    this.column = column;
    this.spares = spares ?? { textFrom: Infinity, numbers: false, days: false };
    this.text = text;
    this.cell = new Cell(text.reader.scanner);
    this.work = (own) => {
      // The odd cells among plain names or amounts seldom come twice.
      if (++this.worked === TRIED_VALUES && spares?.numbers && this.asked < 1.25 * TRIED_VALUES)
        this.memo = undefined;
      const result = clean([own], "");
      const cleaned = cleanedText(result);
      if (cleaned === own) return typeof result === "string" ? 0 : UNREAD;
      return cleaned === result && !own.includes("\uFFFD") && legacy?.holds(cleaned) !== false
        ? cleaned
        : UNUSUAL;
    };
    this.memo = new CellMemo(column, this.work);
  }

  /** The new text of the current row's cell, or else its fate. */
  take(): string | number {
    const { column, spares, text, memo } = this;
    const { start, end, quoted } = this.cell.at(column);
    if (start !== end) {
      const from = quoted ? start + 1 : start;
      const to = quoted ? end - 1 : end;
      const { bytes, view } = text.reader.scanner;
      if (to - from >= spares.textFrom) {
        if (isPlainText(view, from, to)) return 0;
      } else if (spares.numbers ? isPlainNumber(bytes, from, to) : spares.days && isIsoDay(view, from, to))
        return 0;
    } else if (spares.numbers) return 0;
    this.asked++;
    return memo ? memo.of(text) : this.work(text.cell(column));
  }
}

/**
 * A reader whose rows are cleaned, and have further cells after the table's own, as if the file held them so. No pass or
 * writer needs to know. Between two steps of the reader, its scanner is on a copy of the row with those cells put in.
 */
export class CleanedRows extends RowReader {
  override readonly columns: number;
  /** By column, in the current row. */
  readonly fates: Uint8Array;
  /** Whether any of those is set. */
  isTouched = false;
  /** By column: the cell's new text, where it has one. */
  private readonly values: (string | undefined)[];
  private readonly cleaners: readonly Cleaner[];
  /** For each cleaner. Undefined unless one of them carries. */
  private above?: string[];
  /** For each cleaner that needs only its own cell. */
  private readonly shortcuts: (Shortcut | undefined)[];
  private readonly text = new RowText(this);
  private readonly oldCell = new Cell(this.scanner);
  /** By column: whether its new text gets quotes that it does not need. */
  private readonly quotes: boolean[] = [];
  private readonly copy = new ByteBuffer();
  /** New cells take the file's encoding. */
  readonly legacy?: LegacyEncoder;
  /** What the scanner had before it was moved to the copy. */
  private left?: Loaded & { start: number; next: number };
  /** Counts down, so that no copy is taken for another, nor for one of the scanner's own loads. */
  private copies = -1;

  constructor(
    dialect: Dialect,
    width: number,
    start: Position,
    bounds: Bounds | undefined,
    cleaners: Cleaner[],
  ) {
    super(dialect, width, start, bounds);
    this.columns = Math.max(width, (cleaners.at(-1)?.column ?? 0) + 1);
    this.cleaners = cleaners;
    this.fates = new Uint8Array(this.columns);
    this.values = new Array(this.columns);
    if (cleaners.some(({ carries }) => carries)) this.above = [...(start.above ?? [])];
    if (dialect.encoding !== "utf-8") this.legacy = legacyEncoder(this);
    const sparse = new SparseText(this);
    this.shortcuts = cleaners.map((cleaner) =>
      cleaner.carries || cleaner.column >= width ? undefined : new Shortcut(cleaner, sparse, this.legacy),
    );
  }

  cleans(column: number): boolean {
    return this.cleaners.some((cleaner) => cleaner.column === column);
  }

  override get position(): Position {
    return this.above ? { ...super.position, above: this.above.map(detached) } : super.position;
  }

  override moveTo(position: Position): void {
    super.moveTo(position);
    this.above &&= [...(position.above ?? [])];
  }

  override feed(chunk: Uint8Array, final: boolean): void {
    this.leaveCopy();
    super.feed(chunk, final);
  }

  override next(): boolean {
    this.leaveCopy();
    const found = super.next();
    if (found && this.cleanRow()) this.moveToCopy();
    return found;
  }

  override rowBytes(): Uint8Array {
    return this.left?.bytes.subarray(this.left.start, this.left.next) ?? super.rowBytes();
  }

  private leaveCopy(): void {
    if (this.left) this.point(this.left);
    this.left = undefined;
  }

  private point({ bytes, view, length, loads }: Loaded): void {
    const { scanner } = this;
    scanner.bytes = bytes;
    scanner.view = view;
    scanner.length = length;
    scanner.loads = loads;
  }

  /** Whether the row differs from the file's. */
  private cleanRow(): boolean {
    const { cleaners, shortcuts, values, fates, width, above, line } = this;
    let differs = this.columns > width;
    let touched = 0;
    for (let at = 0; at < cleaners.length; at++) {
      const { column, edits } = cleaners[at];
      values[column] = undefined;
      const known = edits?.has(line) ? UNUSUAL : (shortcuts[at]?.take() ?? UNUSUAL);
      if (known !== UNUSUAL) {
        if (typeof known === "string") {
          values[column] = known;
          differs = true;
        }
        touched |= fates[column] = typeof known === "string" ? CHANGED : known;
        continue;
      }
      const { sources, clean, carries, unfilled } = cleaners[at];
      const read = sources.map(this.read);
      const isUnfilled = unfilled !== undefined && isSet(unfilled, line);
      const result = clean(read, isUnfilled ? "" : (above?.[at] ?? ""));
      let text = cleanedText(result);
      let fate = typeof result === "string" ? 0 : UNREAD;
      if (carries && text !== read[0] && text !== cleanedText(clean(read, ""))) fate |= FILLED;
      const own = column < width ? read[0] : undefined;
      // A mended letter that the file's encoding lacks cannot be written.
      if (own !== undefined && text !== own && this.legacy?.holds(text) === false)
        [text, fate] = [own, UNREAD];
      const typed = edits?.get(line);
      if (typed !== undefined) [text, fate] = [typed, EDITED];
      if (above && carries && !isUnfilled) {
        // A damaged row may hold another column's value here, which must not be copied on. Nor may an older one take its place.
        if (this.fault === null && this.cells <= width) above[at] = text;
        else if (!(fate & FILLED)) above[at] = "";
      }
      if (text !== own) {
        if (own?.includes("\uFFFD")) this.text.exact(column);
        values[column] = text;
        if (own !== undefined) fate |= CHANGED;
        differs = true;
      }
      touched |= fates[column] = fate;
    }
    this.isTouched = touched !== 0;
    return differs;
  }

  private readonly read = (source: number): string => {
    const value = this.values[source] ?? this.text.cell(source);
    // A made cell is written anew, so bytes that are no text would be lost in it.
    return this.columns > this.width && this.values[source] === undefined && value.includes("\uFFFD")
      ? this.text.exact(source)
      : value;
  };

  private moveToCopy(): void {
    const { scanner, copy, width, columns, values } = this;
    const { bytes, view, length, loads, ends, end, next, delimiter } = scanner;
    const start = ends[0] + 1;
    const own = Math.min(scanner.count, width);
    const ownEnd = ends[own];
    for (const { column } of this.cleaners)
      this.quotes[column] = values[column] !== undefined && this.oldCell.at(column).passesQuotesOn();
    // What a damaged row has past the last column moves on, and a short row is filled up.
    const extra = Math.max(0, Math.min(scanner.count - own, MAX_COLUMNS - columns));
    ends.copyWithin(columns + 1, own + 1, own + 1 + extra);
    this.left = { bytes, view, length, loads, start, next };

    copy.length = 0;
    ends[0] = -1;
    // The bytes from `from` on are still to be copied, and those of the cell in hand start at `cellStart`.
    let from = start;
    for (let cell = 0, cellStart = start; cell < own; cell++) {
      const cellEnd = ends[cell + 1];
      const value = values[cell];
      if (value !== undefined) {
        copy.reserve(cellStart - from);
        copy.copy(bytes, view, from, cellStart);
        this.write(value, this.quotes[cell]);
        from = cellEnd;
      }
      ends[cell + 1] = copy.length + cellEnd - from;
      cellStart = cellEnd + 1;
    }
    copy.reserve(ownEnd - from + columns);
    copy.copy(bytes, view, from, ownEnd);
    for (let cell = own; cell < columns; cell++) {
      copy.reserve(1);
      copy.push(delimiter);
      this.write(values[cell] ?? "", false);
      ends[cell + 1] = copy.length;
    }
    const shift = copy.length - ownEnd;
    for (let cell = columns + 1; cell <= columns + extra; cell++) ends[cell] += shift;
    copy.reserve(next - ownEnd);
    copy.copy(bytes, view, ownEnd, next);
    copy.bytes[copy.length] = LF;
    scanner.count = columns + extra;
    scanner.end = end + shift;
    scanner.next = next + shift;
    this.point({ bytes: copy.bytes, view: copy.view, length: copy.length, loads: --this.copies });
  }

  /** Writes a value as the file would. */
  private write(value: string, hadQuotes: boolean): void {
    const { scanner, dialect, legacy } = this;
    const { quote } = dialect;
    let isDelicate = hadQuotes || (scanner.padded && /^ | $/.test(value));
    for (let at = 0; at < value.length && !isDelicate; at++) {
      const unit = value.charCodeAt(at);
      isDelicate = unit === scanner.delimiter || unit === scanner.quote || unit === LF || unit === CR;
    }
    let cell = value;
    // Without quotes to protect it, the row's bytes are not fit to copy.
    if (isDelicate && quote === "") scanner.loose = true;
    else if (isDelicate) {
      const escaped = scanner.backslash ? value.replaceAll("\\", "\\\\") : value;
      cell = quote + (escaped.includes(quote) ? escaped.replaceAll(quote, quote + quote) : escaped) + quote;
    }
    if (legacy) this.copy.append(legacy.encode(cell, this.rowBytes()));
    else this.copy.text(cell);
  }
}
