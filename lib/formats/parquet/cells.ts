import { ByteBuffer } from "../../base/byte-buffer.ts";
import { withRoom } from "../../base/int-arrays.ts";
import { CR, LF, SPACE } from "../../csv/scanner.ts";
import { Strings, type Values, valueAt } from "./decode.ts";
import type { ValueType } from "./value-types.ts";

const QUOTE = 0x22;
const COMMA = 0x2c;
/** The first byte of a byte order mark. */
const MARK = 0xef;
const NEEDS_QUOTES = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number([QUOTE, COMMA, CR, LF].includes(byte)),
);

/** The cells that every `Cells` starts with. An empty string has quotes, as in DuckDB's and PostgreSQL's CSV. */
export const NULL = 0;
export const EMPTY = 1;

const encoded = new ByteBuffer();

/** Values as cells of comma-separated text, each with its comma, ready to be copied into rows. */
export class Cells {
  readonly buffer = new ByteBuffer(64);
  /** Where each starts, and after the last where it ends. */
  starts: Int32Array = new Int32Array(16);
  /** By cell, for those that have line breaks. */
  readonly breaks = new Map<number, number>();
  #count = 0;

  constructor() {
    this.clear();
  }

  clear(): void {
    this.buffer.length = this.#count = 0;
    this.breaks.clear();
    for (const text of [",", '"",']) {
      this.buffer.text(text);
      this.#end();
    }
  }

  /** Each of these gives the new cell's number. */
  value(type: ValueType, values: Values, index: number): number {
    if (type.isString && values instanceof Strings)
      return this.#bytes(values.bytes, values.ends[index] + 4, values.ends[index + 1]);
    const value = valueAt(values, index);
    if (type.isString) return this.#bytes(value, 0, (value as Uint8Array).length);
    if (value === Object(value)) return this.text(type.text(value));
    // No number, date or time needs quotes.
    this.buffer.text(type.text(value));
    this.buffer.push(COMMA);
    return this.#end();
  }

  text(text: string): number {
    encoded.length = 0;
    encoded.text(text);
    return this.#bytes(encoded.bytes, 0, encoded.length);
  }

  #bytes(bytes: Uint8Array, start: number, end: number): number {
    if (start === end) return EMPTY;
    const { buffer } = this;
    buffer.reserve(end - start);
    const target = buffer.bytes;
    let to = buffer.length;
    let needsQuotes = Number(bytes[start] <= SPACE || bytes[start] === MARK || bytes[end - 1] === SPACE);
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      target[to++] = byte;
      needsQuotes |= NEEDS_QUOTES[byte];
    }
    if (needsQuotes) this.#quoted(bytes, start, end);
    else buffer.length = to;
    buffer.push(COMMA);
    return this.#end();
  }

  #quoted(bytes: Uint8Array, start: number, end: number): void {
    const { buffer } = this;
    buffer.reserve(2 * (end - start));
    const target = buffer.bytes;
    let to = buffer.length;
    let breaks = 0;
    target[to++] = QUOTE;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (byte <= QUOTE) {
        if (byte === QUOTE) target[to++] = QUOTE;
        else if (byte === CR || (byte === LF && target[to - 1] !== CR)) breaks++;
      }
      target[to++] = byte;
    }
    target[to++] = QUOTE;
    buffer.length = to;
    if (breaks > 0) this.breaks.set(this.#count, breaks);
  }

  #end(): number {
    if (this.#count + 2 > this.starts.length) this.starts = withRoom(this.starts, this.#count + 2);
    this.starts[this.#count + 1] = this.buffer.length;
    return this.#count++;
  }
}
