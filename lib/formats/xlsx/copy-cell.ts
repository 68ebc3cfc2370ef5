import type { ByteBuffer } from "../../base/byte-buffer.ts";
import type { Cell } from "../../csv/cell.ts";
import { type Scanner, SLACK, SPACE } from "../../csv/scanner.ts";
import type { NumberStyle } from "./written-number.ts";

const [MINUS, POINT, ZERO] = [0x2d, 0x2e, 0x30];
/** Up to this length, a number needs no format and loses no digit. */
const SHORT_NUMBER = 11;

// What a byte can be part of, as bits.
const TEXT = 1;
const NUMBER = 2;
const ROLES = Uint8Array.from({ length: 256 }, (_, byte) => {
  // 0xEF starts U+FFFE and U+FFFF, which need escapes. A backslash may be the source's own escape.
  if (byte < SPACE || byte === 0xef || /[&<>"\\]/.test(String.fromCharCode(byte))) return 0;
  return /[\d.,-]/.test(String.fromCharCode(byte)) ? TEXT | NUMBER : TEXT;
});
const [UNDERSCORE, LETTER_X] = [0x5f, 0x78];

/** A short run of ASCII that is written many times. */
export class Snippet {
  readonly #bytes = new Uint8Array(32 + SLACK);
  readonly #view = new DataView(this.#bytes.buffer);
  #length = 0;

  constructor(text = "") {
    this.set(text);
  }

  set(text: string): void {
    for (let at = 0; at < text.length; at++) this.#bytes[at] = text.charCodeAt(at);
    this.#length = text.length;
  }

  /** The buffer must have room for it. */
  writeTo(buffer: ByteBuffer): void {
    buffer.copy(this.#bytes, this.#view, 0, this.#length);
  }
}

const AS_TEXT = [new Snippet(' t="inlineStr"><is><t>'), new Snippet("</t></is></c>")];
const AS_NUMBER = [new Snippet("><v>"), new Snippet("</v></c>")];

/** For digits and signs alone: whether they are surely a plain number, surely none, or need a closer look. */
function wrappingOfDigits(bytes: Uint8Array, start: number, end: number, hasPoints: boolean) {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let point = end;
  for (let at = first; at < end; at++) {
    if (bytes[at] === MINUS) return AS_TEXT;
    if (bytes[at] >= ZERO) continue;
    if (bytes[at] !== POINT || point < end || !hasPoints) return undefined;
    point = at;
  }
  if (end - start > SHORT_NUMBER || point === first) return undefined;
  if (bytes[first] === ZERO && (point > first + 1 || (point === end && first > start))) return AS_TEXT;
  return point < end && bytes[end - 1] <= ZERO ? AS_TEXT : AS_NUMBER;
}

/**
 * Writes what follows a cell's reference straight from its bytes, as `CellEncoder` would from its text.
 * False for the few cells that need escapes or a number format.
 */
export function copyCell(
  buffer: ByteBuffer,
  { bytes, view, quote }: Scanner,
  cell: Cell,
  { mark, amounts }: NumberStyle,
): boolean {
  const start = cell.quoted ? cell.start + 1 : cell.start;
  const end = cell.quoted ? cell.end - 1 : cell.end;
  if (bytes[start] === SPACE || bytes[end - 1] === SPACE) return false;
  let roles = TEXT | NUMBER;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte === quote || (byte === UNDERSCORE && bytes[at + 1] === LETTER_X)) return false;
    roles &= ROLES[byte];
  }
  const wrapping =
    roles & NUMBER ? wrappingOfDigits(bytes, start, end, mark === ".") : roles && !amounts && AS_TEXT;
  if (!wrapping) return false;
  wrapping[0].writeTo(buffer);
  buffer.copy(bytes, view, start, end);
  wrapping[1].writeTo(buffer);
  return true;
}
