import { Cell } from "../cell.ts";
import { MAX_COLUMNS, type Syntax } from "../dialect.ts";
import { scanLoosely } from "../loose-quotes.ts";
import { APOSTROPHE, BROKEN, MORE, Scanner, SLACK, SOUND } from "../scanner.ts";

/** A row that holds something. Blank lines and lines of bare separators are not rows. */
export interface Row {
  /** The line of the sample on which it starts, from 0. */
  line: number;
  /** Without their outer quotes, and with inner ones still escaped. */
  cells: string[];
  /** The cells that were not quoted, and hold something. */
  bare: string[];
  /** Cells that are not empty. */
  filled: number;
  /** The width without the empty cells at the end. */
  used: number;
  quoted: number;
  /** A quote does not close. `cells` is then the line split as if no character quoted. */
  broken: boolean;
  /** An unquoted cell holds a quote. */
  stray: boolean;
  /** Some separator has an unquoted value directly after it, with no space. */
  tight: boolean;
  /** A blank line stands directly above. */
  afterGap: boolean;
}

/** `# note` and `#note` are comments, but `#,name` and `#ff0000,red` are rows. */
export function isComment({ cells }: Row): boolean {
  return /^(?:#+|\/\/)\s/.test(cells[0]) || (cells.length === 1 && /^(?:#|\/\/)/.test(cells[0]));
}

export function hasLeadingSpace({ bare }: Row): boolean {
  return bare.some((cell) => cell.startsWith(" "));
}

/** Lines that a sample holds however long they are, so that a wide file still shows rows to compare. */
const FEWEST_LINES = 8;

/** The position at which line `line` starts, counting from 0, or the end of the text. */
export function lineStart(text: string, line: number): number {
  const lineEnd = /\r\n?|\n/g;
  for (let passed = 0; passed < line; passed++) if (!lineEnd.test(text)) return text.length;
  return lineEnd.lastIndex;
}

/** The start of a text, to be read under one syntax after another. */
export class Sample {
  readonly text: string;
  private readonly complete: boolean;
  private readonly maxRows: number;
  private readonly known = new Map<string, Row[]>();
  private bytes?: Uint8Array;

  constructor(text: string, complete: boolean, maxLength: number, maxRows: number) {
    this.text = text.slice(0, Math.max(maxLength, lineStart(text, FEWEST_LINES) + 1));
    this.complete = complete && this.text.length === text.length;
    this.maxRows = maxRows;
  }

  rows(syntax: Syntax): Row[] {
    const key = [syntax.delimiter, syntax.quote, syntax.escape, syntax.padding].join();
    const rows = this.known.get(key) ?? this.read(syntax);
    this.known.set(key, rows);
    return rows;
  }

  private read(syntax: Syntax): Row[] {
    const scanner = this.scanner(syntax);
    let unquoted: Scanner | undefined;
    const rows: Row[] = [];
    let line = 0;
    let afterGap = false;
    for (let at = 0; at < this.text.length && rows.length < this.maxRows; ) {
      let scan = scanner.scan(at);
      // Apostrophes that were not doubled would otherwise speak against the very quote that explains them.
      if (scan === BROKEN && scanner.quote === APOSTROPHE) scan = scanLoosely(scanner, at);
      // A row that the sample cuts short would pass for a damaged one, but a first row is all there is.
      if (scan === MORE && rows.length > 0) break;
      let reader = scanner;
      if (scan !== SOUND) {
        unquoted ??= this.scanner({ ...syntax, quote: "" });
        unquoted.final = true;
        unquoted.scan(at);
        reader = unquoted;
      }
      const row = this.describe(reader, line, scan === BROKEN, afterGap);
      afterGap = row.filled === 0;
      if (!afterGap) rows.push(row);
      line += 1 + reader.breaks;
      at = reader.next;
    }
    return rows;
  }

  private describe(scanner: Scanner, line: number, broken: boolean, afterGap: boolean): Row {
    const { stray, count } = scanner;
    const row: Row = {
      line,
      cells: [],
      bare: [],
      filled: 0,
      used: 0,
      quoted: 0,
      broken,
      stray,
      tight: false,
      afterGap,
    };
    const cell = new Cell(scanner);
    for (let index = 0; index < Math.min(count, MAX_COLUMNS); index++) {
      const { start, end, quoted } = cell.at(index);
      const value = quoted ? this.text.slice(start + 1, end - 1) : this.text.slice(start, end);
      row.cells.push(value);
      if (quoted) row.quoted++;
      // As the row reader has it, or a value could be taken for a trailing separator.
      if (quoted ? value === "" : !/[^ \t]/.test(value)) continue;
      row.filled++;
      row.used = index + 1;
      if (quoted) continue;
      row.bare.push(value);
      if (index > 0 && this.text[scanner.ends[index] + 1] !== " ") row.tight = true;
    }
    return row;
  }

  private scanner(syntax: Syntax): Scanner {
    const { text } = this;
    if (!this.bytes) {
      // One byte a character makes the scanner's positions those of the text, so no cell needs decoding.
      const bytes = new Uint8Array(text.length + SLACK);
      for (let at = 0; at < text.length; at++) bytes[at] = Math.min(text.charCodeAt(at), 0x80);
      this.bytes = bytes;
    }
    const scanner = new Scanner(syntax);
    scanner.load(this.bytes, text.length, this.complete);
    return scanner;
  }
}
