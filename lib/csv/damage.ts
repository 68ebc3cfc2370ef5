/** How far a damaged row reaches, and where its cells are when it is shown or exported as it is. */
import { isDigit } from "./byte-set.ts";
import { MAX_COLUMNS, MAX_ROW_BYTES } from "./dialect.ts";
import { APOSTROPHE, BROKEN, MORE, Scanner, SPACE } from "./scanner.ts";

export const NOT_FOUND = -1;
export const NEEDS_MORE = -2;
/** What follows a broken quote is no table, for longer than a row may be. */
export const TOO_LONG = -3;

/** Within this many rows of a broken quote, any unpaired quote is its other half. Further on, it must also fit. */
const NEARBY_ROWS = 20;
/** How far past a row of the wrong width the rest of a split cell is looked for. */
const NEARBY_BYTES = 2048;

/** Where a cell of the scanned row has the first of an odd number of quotes, or -1. */
function oddQuote({ bytes, ends, quote }: Scanner, cell: number): number {
  let first = -1;
  let quotes = 0;
  for (let at = ends[cell + 1] - 1; at > ends[cell]; at--) {
    if (bytes[at] !== quote) continue;
    first = at;
    quotes++;
  }
  return quotes % 2 === 1 ? first : -1;
}

function endsInUnpairedQuote(scanner: Scanner, cell: number): boolean {
  const { bytes, ends, quote } = scanner;
  let last = ends[cell + 1] - 1;
  while (bytes[last] === SPACE) last--;
  return last > ends[cell] && bytes[last] === quote && oddQuote(scanner, cell) >= 0;
}

/** Whether the scanned row has a quote that ends a cell and was never opened. */
export function hasUnpairedQuote(scanner: Scanner): boolean {
  if (!scanner.stray) return false;
  for (let cell = 0; cell < Math.min(scanner.count, MAX_COLUMNS); cell++) {
    if (endsInUnpairedQuote(scanner, cell)) return true;
  }
  return false;
}

/**
 * Whether a quoted cell has lost the separator before it, as in `Ann"4 Elm Row, Northby"`. Its own separator
 * makes up for the lost one, so the row's width does not show it. Inch marks, as in `1/2"pipe,3/4"`, do not count.
 */
export function joinsQuotedCell(scanner: Scanner): boolean {
  const { bytes, ends, count } = scanner;
  for (let cell = 1; cell < Math.min(count, MAX_COLUMNS); cell++) {
    if (!endsInUnpairedQuote(scanner, cell)) continue;
    const open = oddQuote(scanner, cell - 1);
    if (open < 0) continue;
    if (!isDigit(bytes[open - 1])) return true;
    if (open === ends[cell] - 1 || bytes[open + 1] === SPACE) continue;
    const closing = bytes.subarray(ends[cell] + 1, ends[cell + 1] - 1);
    const measure = closing.length > 0 && closing[0] !== SPACE && closing.every((byte) => byte <= 0x39);
    if (!measure) return true;
  }
  return false;
}

/** Whether the scanned row ends in `cells` cells, of which the first closes a quote and is no measure in inches. */
function closesCell(scanner: Scanner, cells: number): boolean {
  const cell = scanner.count - cells;
  if (cell < 0 || cell >= MAX_COLUMNS || !endsInUnpairedQuote(scanner, cell)) return false;
  const { bytes, ends } = scanner;
  let digits = 0;
  while (isDigit(bytes[ends[cell + 1] - 2 - digits])) digits++;
  return digits === 0 || digits > 3;
}

function hasQuotedCell({ bytes, ends, count, quote }: Scanner): boolean {
  for (let cell = 0; cell < Math.min(count, MAX_COLUMNS); cell++)
    if (bytes[ends[cell] + 1] === quote) return true;
  return false;
}

/** Whether the scanned row spans lines and has separators enough for two rows, some of them inside quotes. */
export function swallowsRow({ breaks, bytes, ends, end, count, delimiter }: Scanner, width: number): boolean {
  if (breaks === 0) return false;
  let separators = 0;
  for (let at = ends[0] + 1; at < end; at++) if (bytes[at] === delimiter) separators++;
  return separators >= Math.max(count, 2 * (width - 1));
}

/** Reads ahead of a scanner, for the line on which a cell that lost one of its quotes ends. */
export class Lookahead {
  private readonly behind: Scanner;
  private readonly ahead: Scanner;
  /** Rows before this position are known not to end a split cell. It spares a ragged file from being read many times. */
  private cleared = 0;

  constructor(scanner: Scanner) {
    this.behind = scanner;
    this.ahead = new Scanner(scanner.syntax);
  }

  /** Call after the scanner has loaded other bytes. */
  reload(): void {
    this.ahead.load(this.behind.bytes, this.behind.length, this.behind.final);
    this.cleared = 0;
  }

  /**
   * After a broken quote: the end of the first line from `start` on that closes it.
   * That line would have `closingCells` cells, in a table of `fullWidth`.
   */
  afterBrokenQuote(start: number, closingCells: number, fullWidth: number): number {
    const { ahead } = this;
    // How many more of the lines so far are unlike the table's rows than like them.
    let unlike = 0;
    for (let row = 0, at = start; ; row++, at = ahead.next) {
      if (at - start > MAX_ROW_BYTES) return unlike > 0 ? TOO_LONG : NOT_FOUND;
      if (at >= ahead.length) return ahead.final ? NOT_FOUND : NEEDS_MORE;
      const scan = ahead.scan(at);
      if (scan === MORE) return NEEDS_MORE;
      const near = row < NEARBY_ROWS;
      if (scan === BROKEN) {
        const end = ahead.lineEnd(ahead.end);
        ahead.next = ahead.afterLineEnd(end);
        if (ahead.next < 0) return NEEDS_MORE;
        // A cell that ended in a separator or a line break leaves its closing quote where one would open.
        if (ahead.cellEnd(ahead.end + 1) >= 0 || hasUnpairedQuote(ahead)) return end;
        if (!near && unlike <= 0) return NOT_FOUND;
        // Each broken row looks ahead in its turn, so passing many of them would take quadratic time.
        unlike -= NEARBY_ROWS;
        continue;
      }
      const fits = ahead.count === fullWidth;
      if (hasUnpairedQuote(ahead) && (near || unlike > 0 || closesCell(ahead, closingCells)))
        return ahead.end;
      if (!near && fits && unlike <= 0 && hasQuotedCell(ahead)) return NOT_FOUND;
      if (!ahead.isBlank(at)) unlike += fits ? -1 : 1;
    }
  }

  /** After a row that would do if read loosely: whether a nearby line shows that a quote in it was left open. */
  afterLooseQuote(start: number): number {
    const { ahead } = this;
    for (let row = 0, at = start; row < NEARBY_ROWS; row++, at = ahead.next) {
      if (at >= ahead.length) return ahead.final ? NOT_FOUND : NEEDS_MORE;
      const scan = ahead.scan(at);
      if (scan === MORE) return NEEDS_MORE;
      // Between two rows of one width, the apostrophe of `Kids'` closes nothing.
      if (
        ahead.quote === APOSTROPHE &&
        (scan === BROKEN ? ahead.cellEnd(ahead.end + 1) < 0 : ahead.count === this.behind.count)
      )
        return NOT_FOUND;
      if (hasUnpairedQuote(ahead)) return ahead.end;
      if (scan === BROKEN) return ahead.cellEnd(ahead.end + 1) >= 0 ? ahead.end : NOT_FOUND;
    }
    return NOT_FOUND;
  }

  /** After a row of the wrong width: the end of the line that closes it, with only such rows in between. */
  afterWrongWidth(start: number, fullWidth: number): number {
    const { ahead } = this;
    for (let at = Math.max(start, this.cleared); at < start + NEARBY_BYTES; at = ahead.next) {
      this.cleared = at;
      if (at >= ahead.length) return ahead.final ? NOT_FOUND : NEEDS_MORE;
      const scan = ahead.scan(at);
      if (scan === MORE) return NEEDS_MORE;
      if (scan === BROKEN) break;
      if (hasUnpairedQuote(ahead)) return ahead.end;
      if (ahead.count === fullWidth) break;
    }
    return NOT_FOUND;
  }
}

/**
 * Sets the scanner on a damaged row. A cell that opens a quote runs to the first quote that could end it,
 * and otherwise to the next separator.
 */
export function splitDamaged(scanner: Scanner, start: number, end: number): void {
  const { bytes, ends, quote, delimiter, padded } = scanner;
  let count = 0;
  let closable = true;
  for (let at = start; at <= end; at++) {
    if (padded) while (at < end && bytes[at] === SPACE) at++;
    if (closable && bytes[at] === quote) {
      let close = at + 1;
      while (close < end && !(bytes[close] === quote && scanner.cellEnd(close + 1) >= 0)) {
        close += bytes[close] === quote && bytes[close + 1] === quote ? 2 : 1;
      }
      closable = close < end;
      if (closable) at = close;
    }
    while (at < end && bytes[at] !== delimiter) at++;
    ends[++count] = at;
  }
  ends[0] = start - 1;
  scanner.count = count;
  scanner.end = end;
}
