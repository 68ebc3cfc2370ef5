/**
 * The only authority on where a cell ends. It reads bytes, makes no strings and does no I/O.
 *
 * Departures from RFC 4180:
 * - A line ends in LF, CRLF or CR, mixed freely.
 * - A quote opens only at the start of a cell (after padding, if the file pads). Elsewhere it is text.
 * - A dialect may escape with a backslash inside quotes.
 *
 * It works in two stages. The first maps the few bytes that can matter, without a branch, and the second visits only those.
 */
import { MAX_COLUMNS, MAX_ROW_BYTES, type Syntax } from "./dialect.ts";
import { BLOCK, mapLandmarks } from "./landmarks.ts";

export const TAB = 9;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;
export const APOSTROPHE = 39;
export const BACKSLASH = 92;

/** Bytes that a buffer must have after its data, for the sentinel and for word reads that overshoot. */
export const SLACK = BLOCK;

export const SOUND = 0;
/** A quote does not close properly, or within the row limit. */
export const BROKEN = 1;
/** The row may go on past the loaded bytes. */
export const MORE = 2;
export type Scan = typeof SOUND | typeof BROKEN | typeof MORE;

export class Scanner {
  bytes: Uint8Array = new Uint8Array(SLACK);
  view: DataView = new DataView(this.bytes.buffer);
  length = 0;
  final = true;
  /** Counts the calls to `load`, for whoever remembers something about the bytes. */
  loads = 0;

  /** Cell `i` is the bytes between `ends[i]` and `ends[i + 1]`, both excluded. Cells past the column limit are counted only. */
  readonly ends = new Int32Array(MAX_COLUMNS + SLACK);
  /** Cells in the row; in a broken row, the cells before the broken one. */
  count = 0;
  /** Where the row's line end starts; in a broken row, where the quote opened. */
  end = 0;
  /** Where the next row starts. */
  next = 0;
  /** Line breaks inside the row's quoted cells. */
  breaks = 0;
  /** Whether an unquoted cell holds a quote. */
  stray = false;
  /** Whether a cell that opens with a quote is not well formed, and was read all the same. Its bytes are not fit to copy. */
  loose = false;
  /** Where the last quote opened that did not close within the row limit. */
  overlong = -1;

  readonly delimiter: number;
  /** -1 when no character quotes. */
  readonly quote: number;
  readonly backslash: boolean;
  readonly padded: boolean;
  readonly syntax: Syntax;
  private map = new Int32Array(0);
  private mapped = false;

  constructor(syntax: Syntax) {
    this.syntax = syntax;
    this.delimiter = syntax.delimiter.charCodeAt(0);
    this.quote = syntax.quote ? syntax.quote.charCodeAt(0) : -1;
    this.backslash = syntax.escape === "backslash";
    this.padded = syntax.padding !== "none" && this.delimiter !== SPACE;
  }

  /** Takes the first `length` bytes as data and writes a sentinel after them, so `bytes` needs `SLACK` to spare. */
  load(bytes: Uint8Array, length: number, final: boolean): void {
    if (bytes !== this.bytes) this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.bytes = bytes;
    this.length = length;
    this.final = final;
    this.mapped = false;
    this.overlong = -1;
    this.loads++;
    bytes[length] = LF;
  }

  /** Scans the row that starts at `start`. */
  scan(start: number): Scan {
    if (!this.mapped) this.makeMap();
    const { bytes, map, ends, delimiter, quote } = this;
    let at = start;
    let n = 1;
    ends[0] = start - 1;
    this.breaks = 0;
    this.stray = false;
    this.loose = false;

    for (;;) {
      let block = at >> 5;
      let byte: number;
      // With no call and no module constant in it, this loop stays in registers under any bundler.
      for (let bits = map[block] & (-1 << at); ; bits &= bits - 1) {
        while (bits === 0) bits = map[++block];
        at = (block << 5) | (Math.clz32(bits & -bits) ^ 31);
        byte = bytes[at];
        if (byte !== delimiter) break;
        ends[n++] = at;
      }
      if (byte === LF || byte === CR) break;
      if (byte !== quote) {
        at++;
        continue;
      }
      let before = at - 1;
      if (this.padded) while (before >= start && bytes[before] === SPACE) before--;
      if (before >= start && bytes[before] !== delimiter) {
        this.stray = true;
        at++;
        continue;
      }
      const after = this.skipQuoted(at, start + MAX_ROW_BYTES);
      if (after < 0) {
        this.count = n - 1;
        this.end = at;
        return after === -MORE ? MORE : BROKEN;
      }
      at = after;
    }

    ends[n] = at;
    this.count = n;
    this.end = at;
    this.next = this.afterLineEnd(at);
    return this.next < 0 ? MORE : SOUND;
  }

  /** Left until the first scan, since a long row is loaded many times before it is whole. */
  private makeMap(): void {
    if (this.map.length * BLOCK <= this.length)
      this.map = new Int32Array(Math.ceil(this.bytes.length / BLOCK));
    mapLandmarks(this.view, this.length, this.delimiter, this.quote, this.map);
    this.mapped = true;
  }

  /** The position after the line end at `at`, or -1 when more bytes are needed to tell. */
  afterLineEnd(at: number): number {
    const { bytes, length } = this;
    const cr = bytes[at] === CR;
    if (at + (cr ? 1 : 0) >= length) return this.final ? length : -1;
    return cr && bytes[at + 1] === LF ? at + 2 : at + 1;
  }

  /** The position of the first line end from `at` on, quotes or not. */
  lineEnd(at: number): number {
    const { bytes } = this;
    let end = at;
    while (bytes[end] !== LF && bytes[end] !== CR) end++;
    return end;
  }

  /** Counts the line breaks in `[start, end)`. */
  breaksIn(start: number, end: number): number {
    const { bytes } = this;
    let breaks = 0;
    for (let at = start; at < end; at++)
      if (bytes[at] === CR || (bytes[at] === LF && bytes[at - 1] !== CR)) breaks++;
    return breaks;
  }

  /** The first position from `start` on that holds no separator or space, nor a line end if those are skipped too. */
  skipBlank(start: number, lineEnds = false): number {
    const { bytes, length, delimiter } = this;
    let at = start;
    for (; at < length; at++) {
      const byte = bytes[at];
      const blank = byte === SPACE || byte === TAB || byte === delimiter;
      if (!blank && !(lineEnds && (byte === LF || byte === CR))) break;
    }
    return at;
  }

  /** Whether the row that was scanned from `start` holds nothing but separators or spaces. */
  isBlank(start: number): boolean {
    return this.skipBlank(start) >= this.end;
  }

  /** Whether a cell could end at `at`. Returns the position of its separator or line end, or -1. */
  cellEnd(at: number): number {
    const { bytes } = this;
    let end = at;
    if (this.padded) while (bytes[end] === SPACE) end++;
    const byte = bytes[end];
    return byte === this.delimiter || byte === LF || byte === CR ? end : -1;
  }

  /** Returns the end of the quoted cell that opens at `open`, or `-BROKEN` or `-MORE`. */
  private skipQuoted(open: number, limit: number): number {
    const { bytes, map, quote, length } = this;
    let block = open >> 5;
    let doubled = -1;
    for (let bits = map[block] & (-2 << open); ; bits &= bits - 1) {
      while (bits === 0) bits = map[++block];
      const at = (block << 5) | (Math.clz32(bits & -bits) ^ 31);
      if (at > limit) {
        this.overlong = open;
        return -BROKEN;
      }
      if (at >= length) return this.final ? -BROKEN : -MORE;
      const byte = bytes[at];
      if (byte === quote) {
        if (at === doubled || (this.backslash && this.isEscaped(at))) continue;
        if (bytes[at + 1] !== quote) return Math.max(this.cellEnd(at + 1), -BROKEN);
        doubled = at + 1;
      } else if (byte === CR || (byte === LF && bytes[at - 1] !== CR)) {
        this.breaks++;
      }
    }
  }

  /** Backslashes escape each other too, so an odd number of them must come before. */
  private isEscaped(at: number): boolean {
    let first = at;
    while (this.bytes[first - 1] === BACKSLASH) first--;
    return (at - first) % 2 === 1;
  }
}
