import { ByteBuffer } from "../base/byte-buffer.ts";
import { type Dialect, MAX_COLUMNS } from "./dialect.ts";
import { type LegacyEncoder, legacyEncoder } from "./legacy-encoder.ts";
import { type Bounds, type Position, RowReader } from "./row-reader.ts";
import { RowText } from "./row-text.ts";
import { LF, type Scanner } from "./scanner.ts";

export interface MadeCell {
  sources: readonly number[];
  make(values: readonly string[]): string;
}

type Loaded = Pick<Scanner, "bytes" | "view" | "length" | "loads">;

/**
 * A reader whose rows have further cells after the table's own, as if the file held them, so that no pass or writer
 * needs to know. Between two steps of the reader, its scanner is on a copy of the row with those cells put in.
 */
export class MadeRows extends RowReader {
  override readonly columns: number;
  private readonly made: readonly MadeCell[];
  private readonly text = new RowText(this);
  private readonly copy = new ByteBuffer();
  /** Made cells take the file's encoding. */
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
    made: MadeCell[],
  ) {
    super(dialect, width, start, bounds);
    this.columns = width + made.length;
    this.made = made;
    if (dialect.encoding !== "utf-8") this.legacy = legacyEncoder(this);
  }

  override feed(chunk: Uint8Array, final: boolean): void {
    this.leaveCopy();
    super.feed(chunk, final);
  }

  override next(): boolean {
    this.leaveCopy();
    const found = super.next();
    if (found) this.moveToCopy();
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

  private values(): string[] {
    const { text, width } = this;
    const values: string[] = [];
    const read = (source: number): string => {
      if (source >= width) return values[source - width];
      const value = text.cell(source);
      return value.includes("\uFFFD") ? text.exact(source) : value;
    };
    for (const { sources, make } of this.made) values.push(make(sources.map(read)));
    return values;
  }

  private moveToCopy(): void {
    const { scanner, copy, width, columns } = this;
    const { bytes, view, length, loads, ends, end, next, delimiter } = scanner;
    const values = this.values();
    const start = ends[0] + 1;
    const own = Math.min(scanner.count, width);
    const ownEnd = ends[own];
    // What a damaged row has past the last column moves on, and a short row is filled up.
    const extra = Math.max(0, Math.min(scanner.count - own, MAX_COLUMNS - columns));
    ends.copyWithin(columns + 1, own + 1, own + 1 + extra);
    this.left = { bytes, view, length, loads, start, next };

    copy.length = 0;
    copy.reserve(ownEnd - start + columns);
    copy.copy(bytes, view, start, ownEnd);
    for (let cell = 0; cell <= own; cell++) ends[cell] -= start;
    for (let cell = own; cell < columns; cell++) {
      copy.push(delimiter);
      if (cell >= width) this.write(values[cell - width]);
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
  private write(value: string): void {
    const { scanner, dialect, legacy } = this;
    const { quote, delimiter } = dialect;
    const isDelicate =
      value.includes(delimiter) ||
      (quote !== "" && value.includes(quote)) ||
      (scanner.padded ? /[\r\n]|^ | $/ : /[\r\n]/).test(value);
    let cell = value;
    // Without quotes to protect it, the row's bytes are not fit to copy.
    if (isDelicate && quote === "") scanner.loose = true;
    else if (isDelicate) {
      const escaped = scanner.backslash ? value.replaceAll("\\", "\\\\") : value;
      cell = quote + escaped.replaceAll(quote, quote + quote) + quote;
    }
    if (legacy) this.copy.append(legacy.encode(cell, this.rowBytes()));
    else this.copy.text(cell);
  }
}
