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
  private viewed: Uint8Array | undefined;
  private view: DataView = new DataView(new ArrayBuffer(0));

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
    const { quote } = dialect;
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
      unit = aligned ? end - rowStart : from + utf16Length(this.viewOf(bytes), start, end);
      byte = end;
      const value = quoted ? text.slice(from + 1, unit - 1) : text.slice(from, unit);
      if (quoted && scanner.backslash && value.includes("\\")) cells[index] = this.at(index);
      else cells[index] = quoted && value.includes(quote) ? value.replaceAll(quote + quote, quote) : value;
    }
    return cells;
  }

  private viewOf(bytes: Uint8Array): DataView {
    if (bytes !== this.viewed) {
      this.viewed = bytes;
      this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    return this.view;
  }
}

/** Every byte that starts a character gives one unit, and one that starts four bytes gives two. */
function utf16Length(utf8: DataView, start: number, end: number): number {
  let length = end - start;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const four = utf8.getInt32(at, true);
    const continuing = ((four & ~(four << 1)) >>> 7) & 0x01010101;
    const astral = ((four & (four << 1) & (four << 2) & (four << 3)) >>> 7) & 0x01010101;
    // Multiplying adds the four flags up in the top byte.
    length += (Math.imul(astral, 0x01010101) >>> 24) - (Math.imul(continuing, 0x01010101) >>> 24);
  }
  for (; at < end; at++) {
    const byte = utf8.getUint8(at);
    if ((byte & 0xc0) === 0x80) length--;
    else if (byte >= 0xf0) length++;
  }
  return length;
}
