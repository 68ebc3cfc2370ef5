import type { Decode } from "./decoder.ts";
import type { RowReader } from "./row-reader.ts";

/** A call to a browser's decoder costs as much as decoding several rows, so each call takes many. */
const RUN_BYTES = 16 * 1024;
/** Counting back further than this costs more than a call to the decoder. */
const MOST_BACK = 512;

/** The text of a reader's current row and of some that follow, to be sliced by byte position. */
export class DecodedRun {
  private readonly reader: RowReader;
  private readonly decode: Decode;
  private text = "";
  /** Which of the scanner's loads the run was decoded from. */
  private load = -1;
  private start = 0;
  private end = 0;
  /** Each byte gave one unit of text. */
  private aligned = false;
  private sliceable = false;
  /** How far slicing has come, in the scanner's bytes and in the text. */
  private byte = 0;
  private unit = 0;

  constructor(reader: RowReader, decode: Decode) {
    this.reader = reader;
    this.decode = decode;
  }

  /** Takes in the current row. */
  cover(): void {
    const { loads, ends, end } = this.reader.scanner;
    if (loads !== this.load || ends[0] + 1 < this.start || end > this.end) this.decodeFrom(ends[0] + 1);
  }

  private decodeFrom(start: number): void {
    const { scanner, dialect } = this.reader;
    let end = Math.max(scanner.end, Math.min(scanner.length, start + RUN_BYTES));
    // Ending after an ASCII byte cuts no UTF-8 character in two.
    while (end > scanner.end && scanner.bytes[end - 1] >= 0x80) end--;
    this.text = this.decode(scanner.bytes.subarray(start, end));
    this.load = scanner.loads;
    this.start = start;
    this.end = end;
    this.byte = start;
    this.unit = 0;
    this.aligned = this.text.length === end - start;
    this.sliceable = this.aligned || (dialect.encoding === "utf-8" && !this.text.includes("\uFFFD"));
  }

  /** Whether `slice` can start at a byte of the row. It cannot where bytes are not matched to units. */
  reaches(start: number): boolean {
    return this.aligned || (this.sliceable && this.byte - start < MOST_BACK);
  }

  slice(start: number, end: number): string {
    return this.text.slice(this.moveTo(start), this.moveTo(end));
  }

  private moveTo(to: number): number {
    const { byte } = this;
    const { view } = this.reader.scanner;
    if (this.aligned) this.unit += to - byte;
    else this.unit += to < byte ? -utf16Length(view, to, byte) : utf16Length(view, byte, to);
    this.byte = to;
    return this.unit;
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
