/**
 * The only authority on where a cell ends. It reads bytes, makes no strings and does no I/O.
 *
 * Departures from RFC 4180:
 * - A line ends in LF, CRLF or CR, mixed freely.
 * - A quote opens only at the start of a cell (after padding, if the file pads). Elsewhere it is text.
 * - A dialect may escape with a backslash inside quotes.
 *
 * It takes four bytes a step: arithmetic on a 32-bit word flags the bytes that matter in bit 7 of each.
 */
import { MAX_COLUMNS, MAX_ROW_BYTES, type Syntax } from "./dialect.ts";

export const LF = 10;
export const CR = 13;
export const SPACE = 32;
export const BACKSLASH = 92;

/** Bytes that a buffer must have after its data, for the sentinel and for word reads that overshoot. */
export const SLACK = 16;

export const SOUND = 0;
/** A quote does not close properly, or within the row limit. */
export const BROKEN = 1;
/** The row may go on past the loaded bytes. */
export const MORE = 2;
export type Scan = typeof SOUND | typeof BROKEN | typeof MORE;

const ONES = 0x01010101;
/**
 * One subtraction finds the quote and both line ends. Flipping the low five bits by the quote's own turns the
 * quote into a space and leaves control characters below it, while every other byte ends up above.
 */
const UP_TO_SPACE = 0x21212121;
const CONTROLS = 0x20202020;

export class Scanner {
  bytes: Uint8Array = new Uint8Array(SLACK);
  view: DataView = new DataView(this.bytes.buffer);
  length = 0;
  final = true;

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

  readonly delimiter: number;
  /** -1 when no character quotes. */
  readonly quote: number;
  readonly backslash: boolean;
  readonly padded: boolean;
  readonly syntax: Syntax;
  private readonly flips: number;
  private readonly bound: number;

  constructor(syntax: Syntax) {
    this.syntax = syntax;
    this.delimiter = syntax.delimiter.charCodeAt(0);
    this.quote = syntax.quote ? syntax.quote.charCodeAt(0) : -1;
    this.backslash = syntax.escape === "backslash";
    this.padded = syntax.padding !== "none" && this.delimiter !== SPACE;
    this.flips = this.quote < 0 ? 0 : Math.imul(this.quote & 0x1f, ONES);
    this.bound = this.quote < 0 ? CONTROLS : UP_TO_SPACE;
  }

  /** Takes the first `length` bytes as data and writes a sentinel after them, so `bytes` needs `SLACK` to spare. */
  load(bytes: Uint8Array, length: number, final: boolean): void {
    if (bytes !== this.bytes) this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.bytes = bytes;
    this.length = length;
    this.final = final;
    bytes[length] = LF;
  }

  /** Scans the row that starts at `start`. */
  scan(start: number): Scan {
    const { bytes, view, ends, delimiter, quote, flips, bound } = this;
    const delimiters = Math.imul(delimiter, ONES);
    let at = start;
    let n = 1;
    ends[0] = start - 1;
    this.breaks = 0;
    this.stray = false;

    for (;;) {
      let stop: number;
      // With no call and no module constant in it, this loop stays in registers under any bundler.
      for (; ; at = (at + 4) | 0) {
        const word = view.getInt32(at, true);
        const d = word ^ delimiters;
        const q = word ^ flips;
        const others = ((d & 0x7f7f7f7f) + 0x7f7f7f7f) | d;
        const stops = (q - bound) & ~q & others & 0x80808080;
        stop = stops & -stops;
        // The separators before the first stop. Where they fall is unpredictable, so storing always beats branching.
        const found = ~others & (stop - 1);
        ends[n] = at;
        n = (n + ((found >>> 7) & 1)) | 0;
        ends[n] = at + 1;
        n = (n + ((found >>> 15) & 1)) | 0;
        ends[n] = at + 2;
        n = (n + ((found >>> 23) & 1)) | 0;
        ends[n] = at + 3;
        n = (n + (found >>> 31)) | 0;
        if (stop !== 0) break;
      }
      at += (31 - Math.clz32(stop)) >> 3;
      const byte = bytes[at];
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
    const { bytes, view, quote, length, flips, bound } = this;
    const escapes = this.backslash ? 0x80808080 | 0 : 0;
    let at = open + 1;
    for (;;) {
      let stops: number;
      for (; ; at = (at + 4) | 0) {
        const word = view.getInt32(at, true);
        const q = word ^ flips;
        const backslashes = word ^ 0x5c5c5c5c;
        stops = ((q - bound) & ~q & 0x80808080) | ((backslashes - 0x01010101) & ~backslashes & escapes);
        if (stops !== 0) break;
      }
      at += (31 - Math.clz32(stops & -stops)) >> 3;
      if (at > limit) return -BROKEN;
      if (at >= length) return this.final ? -BROKEN : -MORE;
      const byte = bytes[at++];
      if (byte === quote) {
        if (bytes[at] !== quote) return Math.max(this.cellEnd(at), -BROKEN);
        at++;
      } else if (byte === LF) {
        if (bytes[at - 2] !== CR) this.breaks++;
      } else if (byte === CR) {
        this.breaks++;
      } else if (byte === BACKSLASH && (bytes[at] === quote || bytes[at] === BACKSLASH)) {
        at++;
      }
    }
  }
}
