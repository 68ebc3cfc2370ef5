import { PLACEHOLDERS } from "../../base/placeholders.ts";
import { capitalised } from "../../base/wording.ts";
import { byteSet, isDigit } from "../byte-set.ts";
import { encoderFor, UTF8_BOM } from "../decoder.ts";
import { type Scanner, SPACE } from "../scanner.ts";
import { type TableShape, typeOf } from "./shape.ts";
import { TOTALS } from "./words.ts";

const LETTERS = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ").fill(1, 0x80);
const KEY_BYTES = 16;
/** What programs write for a missing number. */
const STAND_INS = [...PLACEHOLDERS.nulls, "n/a", "unknown"];

/** A hash of the start of `[start, end)` that ignores the case of ASCII letters. */
function keyOf(bytes: Uint8Array, start: number, end: number): number {
  let key = 0;
  for (let at = start; at < end && at < start + KEY_BYTES; at++)
    key = Math.imul(key ^ (bytes[at] | 32), 0x01000193);
  return key >> 2;
}

/** Where the word at `start` ends. Any other byte is a word by itself. */
function wordEnd(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  while (at < end && at < start + KEY_BYTES && LETTERS[bytes[at]] === 1) at++;
  return Math.max(at, start + 1);
}

/** Texts as a file's bytes, in each case that comparing bytes cannot fold. One that the encoding cannot hold is not in the file. */
function spelt(texts: string[], encoding: string): Uint8Array[] {
  const utf8 = new TextEncoder();
  const encode = encoding === "utf-8" ? (text: string) => utf8.encode(text) : encoderFor(encoding);
  return texts
    .flatMap((text) => (/[^ -~]/.test(text) ? [text, text.toUpperCase(), capitalised(text)] : [text]))
    .flatMap((text) => {
      try {
        return [encode(text)];
      } catch {
        return [];
      }
    });
}

/**
 * Picks out, from a few of its bytes, a row that may be a header or a footer. It runs on every row,
 * so the usual answer takes two looks: at the row's first bytes, and at the start of one column of numbers.
 */
export class Suspects {
  /** By a cell's first byte and the low five bits of its second, a bit for each third byte that a known start may have. */
  private readonly starts = new Int32Array(256 * 32);
  /** Likewise by its second and third, for its fourth. */
  private readonly sequels = new Int32Array(32 * 32);
  private readonly cells = new Set<number>();
  private readonly words = new Set<number>();
  private readonly standIns: Set<number>;
  /** A column of numbers or dates, or -1. */
  private readonly probe: number;
  /** Rows whose cells after the first take up fewer bytes than this have nothing in them. 0 where such rows are usual. */
  private readonly loneBytes: number;

  constructor(shape: TableShape, encoding: string) {
    const { columns, header, width } = shape;
    const key = (bytes: Uint8Array): number => keyOf(bytes, 0, bytes.length);
    const wordsIn = (column: number): string[] =>
      [...columns[column].values].filter((value) => /^\p{L}/u.test(value));
    const [probe = -1] = [...columns.keys()]
      .filter((at) => ["number", "date"].includes(typeOf(columns[at]) ?? "") && wordsIn(at).length <= 3)
      .sort((a, b) => Number(wordsIn(a).length > 0) - Number(wordsIn(b).length > 0));
    this.probe = probe;
    this.standIns = new Set(spelt([...STAND_INS, ...(probe < 0 ? [] : wordsIn(probe))], encoding).map(key));
    this.loneBytes = width > 2 && !columns[0].standsAlone ? width : 0;

    for (const name of spelt(header[0]?.cells.filter(Boolean) ?? [], encoding)) {
      this.cells.add(key(name));
      this.allow(name);
    }
    // A word that starts the records marks nothing.
    const leads = new Set([...columns[0].values].map((value) => value.split(" ", 1)[0]));
    for (const word of spelt(
      TOTALS.filter((total) => !leads.has(total)),
      encoding,
    )) {
      this.words.add(key(word));
      this.allow(word);
    }
    this.allow(UTF8_BOM);
  }

  /** Whether the scanned row, which has the table's width and a value at `start`, needs a closer look. */
  has(scanner: Scanner, start: number): boolean {
    const { bytes, ends, quote } = scanner;
    const { probe } = this;
    const at = bytes[start] === quote ? start + 1 : start;
    if (((this.starts[(bytes[at] << 5) | (bytes[at + 1] & 31)] >>> bytes[at + 2]) & 1) !== 0)
      if (this.isKnown(scanner, at)) return true;
    if (scanner.end - ends[1] < this.loneBytes) return true;
    if (probe < 0) return false;
    const cell = ends[probe] + 1;
    const first = bytes[cell];
    // Digits and signs lie between the quotes and the letters.
    return (first > 0x40 || (first < 0x28 && bytes[cell + 1] > 0x40)) && this.holdsWord(scanner);
  }

  /** The same for a row of any width, which may start with spaces or empty cells. */
  hasOdd(scanner: Scanner): boolean {
    const start = scanner.skipBlank(scanner.ends[0] + 1);
    return scanner.count > this.probe ? this.has(scanner, start) : this.isKnown(scanner, start);
  }

  /** Whether a blank line above the scanned row means nothing, since it has a plain number where the table does. */
  isRecord({ bytes, ends, count, quote }: Scanner): boolean {
    const { probe } = this;
    if (probe < 0 || count <= probe) return false;
    const start = ends[probe] + (bytes[ends[probe] + 1] === quote ? 2 : 1);
    // Further right, a year or a date could name a column.
    return isDigit(bytes[start]) && (probe === 0 || ends[probe + 1] - start < 4);
  }

  private allow([first, second, third, fourth]: Uint8Array): void {
    const bit = (byte?: number): number => (byte === undefined ? -1 : 1 << byte);
    for (const byte of LETTERS[first] === 1 && first < 0x80 ? [first & ~32, first | 32] : [first]) {
      if (second === undefined) this.starts.fill(-1, byte << 5, (byte + 1) << 5);
      else this.starts[(byte << 5) | (second & 31)] |= bit(third);
    }
    if (third !== undefined) this.sequels[((second & 31) << 5) | (third & 31)] |= bit(fourth);
  }

  private isKnown({ bytes, end: rowEnd, quote, delimiter }: Scanner, at: number): boolean {
    const start = bytes[at] === quote ? at + 1 : at;
    const second = bytes[start + 1];
    const third = bytes[start + 2];
    const goesOn = ((this.sequels[((second & 31) << 5) | (third & 31)] >>> bytes[start + 3]) & 1) !== 0;
    if (!goesOn && LETTERS[second] === 1 && LETTERS[third] === 1 && LETTERS[bytes[start]] === 1) return false;
    if (bytes[start] === UTF8_BOM[0] && second === UTF8_BOM[1]) return true;
    if (this.words.has(keyOf(bytes, start, wordEnd(bytes, start, rowEnd)))) return true;
    // A separator inside a quoted name is part of it.
    const closer = bytes[start - 1] === quote ? quote : delimiter;
    let end = start;
    while (end < rowEnd && end <= start + KEY_BYTES && bytes[end] !== closer) end++;
    if (end <= start + KEY_BYTES) while (bytes[end - 1] === SPACE) end--;
    return this.cells.has(keyOf(bytes, start, end));
  }

  private holdsWord({ bytes, ends, quote }: Scanner): boolean {
    let start = ends[this.probe] + 1;
    let end = ends[this.probe + 1];
    while (start < end && (bytes[start] === SPACE || bytes[start] === quote)) start++;
    while (end > start && (bytes[end - 1] === SPACE || bytes[end - 1] === quote)) end--;
    // A currency sign is no ASCII letter, and has a digit soon after it.
    const isAmount = bytes[start] >= 0x80 && isDigit(bytes[end - 1]) && end - start < KEY_BYTES;
    return (
      start < end && LETTERS[bytes[start]] === 1 && !isAmount && !this.standIns.has(keyOf(bytes, start, end))
    );
  }
}
