import { Cell } from "./cell.ts";
import { DecodedRun } from "./decoded-run.ts";
import { type Decode, decoderFor, undecodable } from "./decoder.ts";
import { MAX_COLUMNS } from "./dialect.ts";
import type { RowReader } from "./row-reader.ts";

/** The cells of a reader's current row as strings. Bytes that do not decode read as U+FFFD, except through `exact`. */
export class RowText {
  private readonly reader: RowReader;
  private readonly cell: Cell;
  private readonly decode: Decode;
  private readonly decodeExactly: Decode;
  private readonly run: DecodedRun;
  private current?: { line: number; at(index: number): string };

  constructor(reader: RowReader) {
    this.reader = reader;
    this.cell = new Cell(reader.scanner);
    this.decode = decoderFor(reader.dialect.encoding);
    this.decodeExactly = decoderFor(reader.dialect.encoding, true);
    this.run = new DecodedRun(reader, this.decode);
  }

  /** One cell. Past the end of a short row it is empty. */
  readonly at = (index: number): string => this.decode(this.cell.at(index).value());

  /** One cell, or an error that names the line if it does not decode. */
  exact(index: number): string {
    try {
      return this.decodeExactly(this.cell.at(index).value());
    } catch {
      throw undecodable(this.reader.line, this.reader.dialect.encoding);
    }
  }

  /** Reads any cell of the current row. It is the same function for as long as the row is the same. */
  cells(): (index: number) => string {
    if (this.current?.line !== this.reader.line) {
      const cells = this.all();
      this.current = { line: this.reader.line, at: (index) => cells[index] ?? "" };
    }
    return this.current.at;
  }

  /** The first `count` cells. One call to the decoder serves many rows, which makes this faster than `at`. */
  all(count = this.reader.width): string[] {
    const { run } = this;
    const { scanner, dialect } = this.reader;
    const { quote } = dialect;
    const sliceable = run.cover();
    const cells = new Array<string>(Math.min(count, MAX_COLUMNS));
    for (let index = 0; index < cells.length; index++) {
      const { start, end, quoted } = this.cell.at(index);
      if (start === end || !sliceable) {
        cells[index] = start === end ? "" : this.at(index);
        continue;
      }
      const value = quoted ? run.slice(start + 1, end - 1) : run.slice(start, end);
      if (quoted && scanner.backslash && value.includes("\\")) cells[index] = this.at(index);
      else cells[index] = quoted && value.includes(quote) ? value.replaceAll(quote + quote, quote) : value;
    }
    return cells;
  }
}
