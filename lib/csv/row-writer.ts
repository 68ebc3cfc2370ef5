import { ByteBuffer, copyWords, LONG_COPY } from "../base/byte-buffer.ts";
import { type CellOptions, CellWriter, type WriterColumn } from "./cell-writer.ts";
import { FormulaSearch } from "./formula.ts";
import { hasOwnWideSigns } from "./formula-guard.ts";
import { holdsByte } from "./landmarks.ts";
import type { RowReader } from "./row-reader.ts";
import type { Scanner } from "./scanner.ts";

export interface WriterOptions extends CellOptions {
  /**
   * An earlier pass saw no formula before this line, which spares the search: 20 to 40% of a plain export's
   * processor time. New text is guarded all the same.
   */
  formulasFrom?: number;
}

/**
 * Writes chosen cells of a reader's rows as well-formed delimited text.
 * Neighbouring columns that need no change are copied as one range.
 */
export class RowWriter {
  readonly out = new ByteBuffer();

  private readonly reader: RowReader;
  private readonly scanner: Scanner;
  readonly cells: CellWriter;
  private readonly formulas: FormulaSearch | undefined;
  private readonly columns: readonly WriterColumn[];
  private readonly delimiter: number;
  private readonly newDelimiter: boolean;
  private readonly recodes: boolean;
  /** Cells are written in the way that they were read. */
  private readonly verbatim: boolean;
  /** Pairs of first and past-the-last source columns. A first column of `~i` stands for `columns[i]`, written alone. */
  private readonly ranges: Int32Array;
  private readonly onlyRanges: boolean;
  /** The columns in ranges, and the line from which they are searched for formulas. */
  private readonly copied: Int32Array;
  private readonly formulasFrom: number;

  constructor(reader: RowReader, columns: readonly WriterColumn[], options: WriterOptions) {
    const { scanner } = reader;
    const alone = columns.length === 1;
    this.reader = reader;
    this.scanner = scanner;
    this.cells = new CellWriter(reader, this.out, options, alone);
    this.formulas = this.cells.guard && new FormulaSearch(scanner, this.cells.guard);
    this.columns = columns;
    this.delimiter = options.delimiter.charCodeAt(0);
    this.newDelimiter = this.delimiter !== scanner.delimiter;
    this.recodes = this.cells.decode !== null;

    const verbatim = this.cells.sameQuoting && !scanner.padded && !alone;
    this.verbatim = verbatim;
    const ranges: number[] = [];
    const copied: number[] = [];
    for (const [index, { source, transform }] of columns.entries()) {
      if (!verbatim || transform) {
        ranges.push(~index, -1);
        continue;
      }
      copied.push(source);
      if (ranges.at(-1) === source) ranges[ranges.length - 1]++;
      else ranges.push(source, source + 1);
    }
    this.ranges = Int32Array.from(ranges);
    this.onlyRanges = copied.length === columns.length && !this.newDelimiter;
    this.copied = Int32Array.from(copied);
    // The earlier pass kept the separator, and may have taken the file for UTF-8.
    const searchDiffers =
      (this.newDelimiter && scanner.syntax.delimiter === ";") || hasOwnWideSigns(reader.dialect.encoding);
    this.formulasFrom = searchDiffers ? 0 : (options.formulasFrom ?? 0);
  }

  /** Writes the reader's current row with its own line end, and after it any `extraCells` past the last column. */
  row(extraCells = 0): void {
    const { scanner, out } = this;
    if (this.recodes) this.cells.undecoded = out.length;
    if (!this.copies()) this.cellByCell(extraCells);
    else if (this.onlyRanges && scanner.end - scanner.ends[0] < LONG_COPY * (this.ranges.length >> 1))
      this.shortRanges();
    else this.rangesAndCells();

    // The line end takes the place of the last separator.
    const { bytes, end, next } = scanner;
    out.bytes[out.length - 1] = bytes[end];
    out.bytes[out.length] = bytes[end + 1];
    out.length += next - end - 1;
    if (this.recodes) this.cells.recode();
  }

  /** Writes a row that the source does not have, from the columns' transforms alone. */
  newRow(lineEnd: string): void {
    for (const { transform } of this.columns) {
      this.cells.text(transform?.() ?? "", false);
      this.out.push(this.delimiter);
    }
    this.out.length--;
    this.out.text(lineEnd);
  }

  /** Whether the current row's ranges are right as they stand, their separators aside. */
  private copies(): boolean {
    const { scanner, reader } = this;
    if (scanner.count < reader.width || reader.fault !== null || scanner.loose || this.cells.opensFile)
      return false;
    if (this.newDelimiter && holdsByte(scanner.view, scanner.ends[0] + 1, scanner.end, this.delimiter))
      return false;
    return reader.line < this.formulasFrom || !this.formulas?.finds(this.copied);
  }

  private mayHideFormula(): boolean {
    const { reader, scanner } = this;
    if (reader.fault !== null || scanner.backslash) return true;
    return reader.line >= this.formulasFrom && this.formulas?.findsInside() === true;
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
    this.cells.searchesInside = this.mayHideFormula();
    this.cells.isQuotedEnough = this.verbatim;
    const { out, ranges, delimiter } = this;
    const { bytes, view, ends } = this.scanner;
    for (let i = 0; i < ranges.length; i += 2) {
      const first = ranges[i];
      const last = ranges[i + 1];
      if (first < 0) {
        this.cells.column(this.columns[~first]);
        continue;
      }
      const shift = out.length - ends[first] - 1;
      out.reserve(ends[last] - ends[first]);
      out.copy(bytes, view, ends[first] + 1, ends[last]);
      out.push(delimiter);
      if (!this.newDelimiter) continue;
      const target = out.bytes;
      for (let cell = first + 1; cell < last; cell++) target[ends[cell] + shift] = delimiter;
    }
  }

  private cellByCell(extraCells: number): void {
    const { cells } = this;
    cells.searchesInside = this.mayHideFormula();
    cells.isQuotedEnough = false;
    for (const column of this.columns) cells.column(column);
    for (let extra = 0; extra < extraCells; extra++) cells.column({ source: this.reader.columns + extra });
  }
}
