import { ByteBuffer, copyWords, LONG_COPY } from "./byte-buffer.ts";
import { Cell } from "./cell.ts";
import { DecodedRun } from "./decoded-run.ts";
import { type Decode, decoderFor, undecodable } from "./decoder.ts";
import type { Syntax } from "./dialect.ts";
import { holdsFormula, isFormula } from "./formula.ts";
import type { RowReader } from "./row-reader.ts";
import type { Scanner } from "./scanner.ts";

const APOSTROPHE = 39;
const COMMON_SEPARATORS = ",;\t|";

export interface WriterColumn {
  source: number;
  /** The text to write in place of the current row's cell, or undefined to leave the cell as it is. */
  transform?: () => string | undefined;
}

export interface WriterOptions {
  delimiter: string;
  quote: Syntax["quote"];
  guardFormulas: boolean;
  /** An earlier pass saw no formula in these rows, which spares the search. New text is guarded all the same. */
  freeOfFormulas?: boolean;
  /** Converts the output to UTF-8. Without it, bytes pass through. */
  decode?: Decode;
}

/**
 * Writes chosen cells of a reader's rows as well-formed delimited text.
 * Neighbouring columns that need no change are copied as one range.
 */
export class RowWriter {
  readonly out = new ByteBuffer();
  /** Cells that got a leading `'`. */
  guarded = 0;

  private readonly reader: RowReader;
  private readonly scanner: Scanner;
  private readonly cell: Cell;
  private readonly columns: readonly WriterColumn[];
  private readonly delimiter: number;
  private readonly quote: number;
  private readonly guardFormulas: boolean;
  private readonly alone: boolean;
  /** Whether a quoted cell is already written as the output needs it. */
  private readonly sameQuoting: boolean;
  /** 1 for each byte that an unquoted cell may not hold. */
  private readonly needsQuotes = new Uint8Array(256);
  private readonly searchRanges: boolean;
  /** Pairs of first and past-the-last source columns. A first column of `~i` stands for `columns[i]`, written alone. */
  private readonly ranges: Int32Array;
  private readonly onlyRanges: boolean;
  private readonly decode: Decode | null;
  /** For UTF-8, which is only checked, and many rows at a time. */
  private readonly run: DecodedRun | null;
  /** Output from here on is still in the source's encoding. */
  private undecoded = 0;
  private readonly replacement = new ByteBuffer();

  constructor(reader: RowReader, columns: readonly WriterColumn[], options: WriterOptions) {
    const { dialect, scanner } = reader;
    this.reader = reader;
    this.scanner = scanner;
    this.cell = new Cell(scanner);
    this.columns = columns;
    this.alone = columns.length === 1;
    this.delimiter = options.delimiter.charCodeAt(0);
    this.quote = (options.quote || '"').charCodeAt(0);
    this.guardFormulas = options.guardFormulas;
    this.searchRanges = options.guardFormulas && !options.freeOfFormulas;
    this.decode = options.decode ?? null;
    this.run = dialect.encoding === "utf-8" ? new DecodedRun(reader, decoderFor("utf-8")) : null;
    this.sameQuoting = options.quote === dialect.quote && !scanner.backslash;
    for (const character of `\r\n${options.delimiter}${this.alone ? COMMON_SEPARATORS : ""}`) {
      this.needsQuotes[character.charCodeAt(0)] = 1;
    }

    const verbatim =
      this.sameQuoting && options.delimiter === dialect.delimiter && !scanner.padded && !this.alone;
    const ranges: number[] = [];
    for (const [index, { source, transform }] of columns.entries()) {
      if (!verbatim || transform) {
        ranges.push(~index, -1);
        continue;
      }
      if (ranges.at(-1) === source) ranges[ranges.length - 1]++;
      else ranges.push(source, source + 1);
    }
    this.ranges = Int32Array.from(ranges);
    this.onlyRanges = ranges.every((bound) => bound >= 0);
  }

  /** Writes the reader's current row with its own line end, and after it any `extraCells` past the last column. */
  row(extraCells = 0): void {
    const { scanner, out, reader } = this;
    this.undecoded = out.length;
    const irregular = scanner.count < reader.width || reader.fault !== null;
    if (irregular || (this.searchRanges && this.mayHoldFormula())) this.cellByCell(extraCells);
    else if (this.onlyRanges && scanner.end - scanner.ends[0] < LONG_COPY * (this.ranges.length >> 1))
      this.shortRanges();
    else this.rangesAndCells();

    // The line end takes the place of the last separator.
    const { bytes, end, next } = scanner;
    out.bytes[out.length - 1] = bytes[end];
    out.bytes[out.length] = bytes[end + 1];
    out.length += next - end - 1;
    if (this.decode !== null) this.recode(this.decode);
  }

  /** The usual export. It makes no native call, which would cost the loop its registers. */
  private shortRanges(): void {
    const { out, ranges, delimiter } = this;
    const { view, ends, next } = this.scanner;
    out.reserve(next - ends[0]);
    const { bytes: target, view: targetView } = out;
    let to = out.length;
    for (let i = 0; i < ranges.length; i += 2) {
      const start = ends[ranges[i]] + 1;
      const end = ends[ranges[i + 1]];
      copyWords(view, start, end, targetView, to);
      to += end - start;
      target[to++] = delimiter;
    }
    out.length = to;
  }

  private rangesAndCells(): void {
    const { out, ranges } = this;
    const { bytes, view, ends } = this.scanner;
    for (let i = 0; i < ranges.length; i += 2) {
      const first = ranges[i];
      if (first < 0) {
        this.column(this.columns[~first]);
        continue;
      }
      out.reserve(ends[ranges[i + 1]] - ends[first]);
      out.copy(bytes, view, ends[first] + 1, ends[ranges[i + 1]]);
      out.push(this.delimiter);
    }
  }

  private cellByCell(extraCells: number): void {
    for (const column of this.columns) this.column(column);
    for (let extra = 0; extra < extraCells; extra++) this.column({ source: this.reader.width + extra });
  }

  /** Writes a row that the source does not have, from the columns' transforms alone. */
  newRow(lineEnd: string): void {
    for (const { transform } of this.columns) {
      this.text(transform?.() ?? "", false);
      this.out.push(this.delimiter);
    }
    this.out.length--;
    this.out.text(lineEnd);
  }

  private mayHoldFormula(): boolean {
    const { ranges, scanner } = this;
    for (let i = 0; i < ranges.length; i += 2) {
      if (ranges[i] >= 0 && holdsFormula(scanner, ranges[i], ranges[i + 1])) return true;
    }
    return false;
  }

  /** Writes one cell and a separator. */
  private column({ source, transform }: WriterColumn): void {
    const { out } = this;
    const { bytes, view } = this.scanner;
    const replacement = transform?.();
    const cell = this.cell.at(source);
    const { start, end, quoted } = cell;
    if (replacement !== undefined) {
      if (this.decode !== null) this.recode(this.decode);
      this.text(replacement, quoted);
      this.undecoded = out.length;
    } else if (!quoted) {
      this.value(bytes, view, start, end, false);
    } else if (
      this.sameQuoting &&
      this.reader.fault !== "quote" &&
      !(this.guardFormulas && isFormula(bytes, start + 1, end - 1))
    ) {
      out.reserve(end - start);
      out.copy(bytes, view, start, end);
    } else {
      const value = cell.value();
      this.value(value, view, 0, value.length, true);
    }
    out.push(this.delimiter);
  }

  private text(text: string, quoted: boolean): void {
    const { replacement } = this;
    replacement.length = 0;
    replacement.text(text);
    this.value(replacement.bytes, replacement.view, 0, replacement.length, quoted);
  }

  /** Writes a value, in quotes if it had them or needs them. `view` is used only when it has none. */
  private value(bytes: Uint8Array, view: DataView, start: number, end: number, hadQuotes: boolean): void {
    const { out, quote, needsQuotes } = this;
    const guard = this.guardFormulas && isFormula(bytes, start, end);
    if (guard) this.guarded++;
    const opening = guard ? APOSTROPHE : bytes[start];
    const keepsNoQuotes = this.sameQuoting && this.scanner.quote < 0 && !this.alone;
    let quoted = hadQuotes || (start === end ? this.alone : opening === quote && !keepsNoQuotes);
    if (!quoted) {
      let special = 0;
      for (let at = start; at < end; at++) special |= needsQuotes[bytes[at]];
      quoted = special !== 0;
    }
    out.reserve(2 * (end - start) + 4);
    if (!quoted) {
      if (guard) out.push(APOSTROPHE);
      out.copy(bytes, view, start, end);
      return;
    }
    out.push(quote);
    if (guard) out.push(APOSTROPHE);
    if (guard && quote === APOSTROPHE) out.push(APOSTROPHE);
    for (let at = start; at < end; at++) {
      if (bytes[at] === quote) out.push(quote);
      out.push(bytes[at]);
    }
    out.push(quote);
  }

  private recode(decode: Decode): void {
    if (this.run?.decodes()) return;
    const { out, undecoded } = this;
    let seen = 0;
    for (let at = undecoded; at < out.length; at++) seen |= out.bytes[at];
    if (seen < 0x80) return;
    let text: string;
    try {
      text = decode(out.bytes.subarray(undecoded, out.length));
    } catch {
      throw undecodable(this.reader.line, this.reader.dialect.encoding);
    }
    if (this.run !== null) return;
    out.length = undecoded;
    out.text(text);
  }
}
