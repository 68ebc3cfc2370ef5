// JSON.parse rounds numbers and reorders keys, so values are located in the bytes and copied from them.

import { decoderFor } from "../../csv/decoder.ts";
import { BACKSLASH, SLACK, SPACE } from "../../csv/scanner.ts";

export interface Member {
  key: string;
  start: number;
  end: number;
}

export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
export const COLON = 0x3a;
const LF = 0x0a;
const ONES = 0x01010101;
const LOW_BITS = 0x7f7f7f7f;
const HIGH_BITS = ~LOW_BITS;

const isSpace = (byte: number) =>
  byte <= SPACE && (byte === SPACE || byte === LF || byte === 0x0d || byte === 0x09);
const decode = decoderFor("utf-8");

/** Text that is not JSON at `offset`. It quotes none of the text, which may be personal. */
export class JsonFault extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super("Not valid JSON");
    this.offset = offset;
  }
}

/**
 * The first byte that JSON or CSV cannot take as it is: a quote, backslash, comma or control character.
 * With none before `end`, it gives `end` or a little more.
 */
export function plainEnd(view: DataView, start: number, end: number): number {
  let at = start;
  for (; at < end; at = (at + 4) | 0) {
    const four = view.getInt32(at, true);
    // Flipping one bit turns the quote into a space, and leaves only control characters below it.
    const borrows =
      ((four ^ 0x02020202) - 0x21212121) | ((four ^ 0x5c5c5c5c) - ONES) | ((four ^ 0x2c2c2c2c) - ONES);
    const found = borrows & ~four & HIGH_BITS;
    if (found !== 0) return (at + ((31 - Math.clz32(found & -found)) >> 3)) | 0;
  }
  return at;
}

/** JSON in UTF-8. Its methods find boundaries, and only `parse` checks what lies between them. */
export class JsonText {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly length: number;

  /** `content` starts its buffer, and has `SLACK` zeros after it there. */
  constructor(content: Uint8Array) {
    this.bytes = new Uint8Array(content.buffer);
    this.view = new DataView(content.buffer);
    this.length = content.length;
  }

  static of(text: string): JsonText {
    return new JsonText(new TextEncoder().encode(text + "\0".repeat(SLACK)).subarray(0, -SLACK));
  }

  slice(start: number, end: number): string {
    return decode(this.bytes.subarray(start, end));
  }

  lineAt(offset: number): number {
    let line = 1;
    for (let at = 0; at < offset; at++) if (this.bytes[at] === LF) line++;
    return line;
  }

  skipSpace(start: number): number {
    let at = start;
    while (isSpace(this.bytes[at])) at++;
    return at;
  }

  /** Where the value at `start` ends, or `Infinity` if the text ends first. */
  valueEnd(start: number): number {
    const { bytes, view, length } = this;
    let depth = 0;
    let quoted = 0;
    for (let at = start; at < length; at++) {
      if (depth > 0) {
        // Between brackets and backslashes, it only matters whether the quotes are odd in number.
        let quotes = 0;
        for (; at < length; at = (at + 4) | 0) {
          const four = view.getInt32(at, true);
          if ((((four & LOW_BITS) | 0x20202020) + 0x05050505) & ~four & HIGH_BITS) break;
          const flipped = four ^ 0x22222222;
          quotes ^= ~(((flipped & LOW_BITS) + LOW_BITS) | flipped) & HIGH_BITS;
        }
        quoted ^= (Math.imul(quotes >>> 7, ONES) >>> 24) & 1;
      }
      const byte = bytes[at];
      if (byte === QUOTE) {
        quoted ^= 1;
        if (depth === 0 && !quoted) return at + 1;
      } else if (quoted) {
        if (byte === BACKSLASH) at++;
      } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) depth++;
      else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
        if (depth === 0) return at;
        if (--depth === 0) return at + 1;
      } else if (depth === 0 && (byte === COMMA || isSpace(byte))) return at;
    }
    return Infinity;
  }

  parse(start: number, end: number): unknown {
    try {
      return JSON.parse(this.slice(start, end));
    } catch {
      throw new JsonFault(start);
    }
  }

  /** The members of the object that opens at `start`, and where it ends. */
  object(start: number): { members: Member[]; end: number } {
    const { bytes } = this;
    const members: Member[] = [];
    let at = this.skipSpace(start + 1);
    while (bytes[at] !== CLOSE_OBJECT) {
      if (members.length > 0) at = this.after(COMMA, at);
      if (bytes[at] !== QUOTE) throw new JsonFault(at);
      const keyEnd = this.valueEnd(at);
      const key = this.parse(at, keyEnd) as string;
      at = this.after(COLON, this.skipSpace(keyEnd));
      const end = this.valueEnd(at);
      if (end === Infinity) throw new JsonFault(end);
      members.push({ key, start: at, end });
      at = this.skipSpace(end);
    }
    return { members, end: at + 1 };
  }

  /** Passes the punctuation that must stand at `at`, and the spaces after it. */
  after(byte: number, at: number): number {
    if (this.bytes[at] !== byte) throw new JsonFault(at);
    return this.skipSpace(at + 1);
  }

  /** A valid value as it was written, less spaces between tokens and needless escapes, which would hide text from a mask. */
  compact(start: number, end: number): string {
    const { bytes } = this;
    let text = "";
    let from = start;
    for (let at = start; at < end; ) {
      const stop = bytes[at] === QUOTE ? this.valueEnd(at) : at + 1;
      const escapes = stop - at > 2 && bytes.subarray(at, stop).includes(BACKSLASH);
      if (escapes || isSpace(bytes[at])) {
        if (at > from) text += this.slice(from, at);
        if (escapes) text += JSON.stringify(this.parse(at, stop));
        from = stop;
      }
      at = stop;
    }
    return text + this.slice(from, end);
  }
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
