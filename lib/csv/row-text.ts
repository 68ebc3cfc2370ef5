import { Cell } from "./cell.ts";
import { type Decode, decoderFor, undecodable } from "./decoder.ts";
import { MAX_COLUMNS } from "./dialect.ts";
import type { RowReader } from "./row-reader.ts";

/** The cells of a reader's current row as strings. Bytes that do not decode read as U+FFFD, except through `exact`. */
export class RowText {
  private readonly reader: RowReader;
  private readonly cell: Cell;
  private readonly decode: Decode;
  private readonly decodeExactly: Decode;

  constructor(reader: RowReader) {
    this.reader = reader;
    this.cell = new Cell(reader.scanner);
    this.decode = decoderFor(reader.dialect.encoding);
    this.decodeExactly = decoderFor(reader.dialect.encoding, true);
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

  /** The first `count` cells. One call to the decoder serves the whole row, which is what makes this faster than `at`. */
  all(count = this.reader.width): string[] {
    const { scanner, dialect } = this.reader;
    const { bytes, ends } = scanner;
    const rowStart = ends[0] + 1;
    const text = this.decode(bytes.subarray(rowStart, scanner.end));
    const aligned = text.length === scanner.end - rowStart;
    const countable = aligned || (dialect.encoding === "utf-8" && !text.includes("\uFFFD"));
    const cells = new Array<string>(Math.min(count, MAX_COLUMNS));
    let byte = rowStart;
    let unit = 0;
    for (let index = 0; index < cells.length; index++) {
      const { start, end, quoted } = this.cell.at(index);
      if (start === end || !countable) {
        cells[index] = start === end ? "" : this.at(index);
        continue;
      }
      const from = aligned ? start - rowStart : unit + start - byte;
      unit = aligned ? end - rowStart : from + utf16Length(bytes, start, end);
      byte = end;
      const value = quoted ? text.slice(from + 1, unit - 1) : text.slice(from, unit);
      const escaped =
        quoted && (value.includes(dialect.quote) || (scanner.backslash && value.includes("\\")));
      cells[index] = escaped ? this.at(index) : value;
    }
    return cells;
  }
}

function utf16Length(utf8: Uint8Array, start: number, end: number): number {
  let length = 0;
  for (let at = start; at < end; at++) {
    const byte = utf8[at];
    if ((byte & 0xc0) !== 0x80) length += byte >= 0xf0 ? 2 : 1;
  }
  return length;
}
