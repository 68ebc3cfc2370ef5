import { ColanderError } from "../base/errors.ts";
import type { Fault } from "../projection/misfit.ts";
import type { Answers, Break } from "./bounds/find-break.ts";
import { isApart, type TableShape } from "./bounds/shape.ts";
import type { Suspects } from "./bounds/suspects.ts";
import { type Judged, NOT_ADDED, NOT_LOADED, type Place, TableEnd } from "./bounds/table-end.ts";
import type { Totals } from "./bounds/totals.ts";
import { Cell } from "./cell.ts";
import {
  hasUnpairedQuote,
  joinsQuotedCell,
  Lookahead,
  NEEDS_MORE,
  NOT_FOUND,
  splitDamaged,
  swallowsRow,
  TOO_LONG,
} from "./damage.ts";
import { type Dialect, MAX_COLUMNS, MAX_ROW_BYTES } from "./dialect.ts";
import { type Aside, nothingLeftOut, withUnsure } from "./left-out.ts";
import { scanLoosely } from "./loose-quotes.ts";
import { RaggedRows, type RaggedShape } from "./ragged.ts";
import { BROKEN, CR, MORE, Scanner, SLACK, SOUND, SPACE } from "./scanner.ts";

const LONG_ROW = 64 * 1024;

/** A place at which reading can start. */
export interface Position {
  offset: number;
  /** From 1. */
  line: number;
  /** A blank line stands directly above. */
  afterGap?: boolean;
  /** Inside a footer that is kept: the offset at which it ends. */
  footerEnd?: number;
  /** The cells that `CleanedRows` carries down from the rows above. */
  above?: string[];
}

/** What tells a table's rows from whatever else the file holds. */
export interface Bounds extends Answers {
  shape: TableShape;
  suspects: Suspects;
  ragged?: RaggedShape;
  /** The offsets of the first row, of the first that is not known to be a record, and from which all are looked at. */
  start: number;
  settled: number;
  tail: number;
  /** Of the rows above each offset at which they have decided something, and the last such offset. See `addUp`. */
  totals: Map<number, Totals>;
  addedUntil: number;
  keepFooter?: boolean;
}

/** Give this as the width to read rows whatever their width, as for a header. */
export const ANY_WIDTH = 0;

/**
 * Turns a stream of chunks into the rows of a table: it leaves out blank lines, bounds damaged rows
 * and counts lines. Given `Bounds`, it also leaves out repeated headers, and ends at a footer or another table.
 * The rows do not depend on where chunks are cut, nor on the row that reading starts at.
 */
export class RowReader {
  /** On the current row after `next`. */
  readonly scanner: Scanner;
  readonly dialect: Dialect;
  /** The columns that the file has. */
  readonly width: number;
  /** Those that the scanner has cells for, which are more in `CleanedRows`. */
  readonly columns: number;

  /** The line on which the current row starts. */
  line = 0;
  /** The current row's cells, without those that the dialect's trailing separators make. */
  cells = 0;
  fault: Fault = null;
  /** Lines left out so far because they hold nothing but separators or spaces. */
  blankLines = 0;
  /** Rows so far that count as whole though they are short, because the file omits empty last cells. */
  filledUp = 0;
  leftOut = nothingLeftOut();
  /** Set once the table is over, though the file may go on. */
  ended = false;
  /** The offset of a line that cannot be judged until the rows above it are added up. */
  awaitsTotals?: number;
  /** Told of each line that is left out, with its cells. */
  onAside?: (aside: Aside, cells: string[]) => void;
  /** Where the table after this one has its titles, if any, and its header. */
  nextTable?: { titles: Position; header: Position };

  private readonly cell: Cell;
  private readonly lookahead: Lookahead;
  private buffer = new Uint8Array(SLACK);
  private length = 0;
  /** The file offset of the buffer's first byte. */
  private base = 0;
  private at = 0;
  private nextLine = 0;
  /** Bytes to collect before an unfinished row is scanned again. Doubling keeps a long row linear. */
  private wanted = 0;
  private longestRow = 0;
  /** The file offset up to which blank lines are known to have a row after them. */
  private followedUntil = 0;
  /** With the trailing separators. */
  private readonly fullWidth: number;
  private readonly examinesAll: boolean;
  readonly bounds: Bounds | null;
  private readonly suspects: Suspects | null;
  private readonly ragged: RaggedRows | null;
  private tableEnd?: TableEnd;
  private afterGap = false;
  /** Where in the buffer rows start to need `settle`: at once after a blank line, and otherwise where `bounds` say. */
  private plainUntil = 0;
  private footerEnd = 0;

  constructor(dialect: Dialect, width: number, start: Position, bounds?: Bounds) {
    this.dialect = dialect;
    this.width = this.columns = width;
    this.scanner = new Scanner(dialect);
    this.cell = new Cell(this.scanner);
    this.lookahead = new Lookahead(this.scanner);
    this.moveTo(start);
    this.bounds = bounds ?? null;
    this.suspects = bounds?.suspects ?? null;
    this.ragged = bounds?.ragged ? new RaggedRows(this.scanner, bounds.ragged) : null;
    this.fullWidth = width + dialect.trailing;
    this.examinesAll = dialect.trailing > 0 || this.ragged !== null;
  }

  /** Where the next row is looked for. */
  get position(): Position {
    const position: Position = { offset: this.base + this.at, line: this.nextLine };
    if (this.afterGap) position.afterGap = true;
    if (this.footerEnd > position.offset) position.footerEnd = this.footerEnd;
    return position;
  }

  /** The offset up to which bytes have been fed. */
  get fedUntil(): number {
    return this.base + this.length;
  }

  /** Starts afresh, as a new reader would. */
  moveTo({ offset, line, afterGap = false, footerEnd = 0 }: Position): void {
    this.base = offset;
    this.nextLine = line;
    this.afterGap = afterGap;
    this.footerEnd = footerEnd;
    this.at = this.length = this.wanted = this.followedUntil = this.blankLines = this.filledUp = 0;
    this.leftOut = nothingLeftOut();
    this.ended = false;
    this.awaitsTotals = this.nextTable = undefined;
  }

  /** Adds bytes. The current row is no longer valid afterwards. */
  feed(chunk: Uint8Array, final: boolean): void {
    const rest = this.length - this.at;
    const length = rest + chunk.length;
    if (length + SLACK > this.buffer.length) {
      const larger = new Uint8Array(2 * length + SLACK);
      larger.set(this.buffer.subarray(this.at, this.length));
      this.buffer = larger;
    } else if (this.at > 0) {
      this.buffer.copyWithin(0, this.at, this.length);
    }
    this.buffer.set(chunk, rest);
    this.base += this.at;
    this.at = 0;
    this.length = length;
    this.noteGap(this.afterGap);
    if (!this.ended && (final || length >= this.wanted)) this.wanted = 0;
    this.scanner.load(this.buffer, length, final);
    this.lookahead.reload();
  }

  /** Moves to the next row. False when the bytes fed so far hold no further one. */
  next(): boolean {
    const { scanner, suspects } = this;
    while (this.at < this.length && this.wanted === 0) {
      const start = this.at;
      const scan = scanner.scan(start);
      if (scan === MORE) return this.wait();
      const first = this.buffer[start];
      this.cells = scanner.count;
      this.fault = null;
      const isRecord =
        scan !== BROKEN &&
        scanner.count === this.fullWidth &&
        first > SPACE &&
        first !== scanner.delimiter &&
        start < this.plainUntil &&
        (suspects === null || !(suspects.has(scanner, start) || this.mayBeLast()));
      if (!isRecord) {
        const isRow = this.settle(start, scan === BROKEN);
        if (isRow === null) return this.wait();
        if (!isRow) continue;
      } else if ((this.examinesAll || scanner.stray) && !this.examine(start, false)) return this.wait();
      this.pass(start);
      return true;
    }
    return false;
  }

  /** @param at Where in the buffer the next row may start. */
  private noteGap(afterGap: boolean, at = this.at): void {
    const { settled = Infinity, tail = Infinity } = this.bounds ?? {};
    const until = (this.base + at <= settled ? settled : tail) - this.base;
    this.afterGap = afterGap;
    this.plainUntil = afterGap ? 0 : Math.max(0, Math.min(this.length, until)) | 0;
  }

  /** Whether a blank line follows the scanned row, or may. A row of sums has nothing else to show for itself. */
  private mayBeLast(): boolean {
    const { scanner } = this;
    const byte = this.buffer[scanner.next];
    return (
      (byte <= SPACE || byte === scanner.delimiter) && this.buffer[scanner.skipBlank(scanner.next)] <= CR
    );
  }

  /** Moves the position past the scanned row. */
  private pass(start: number): void {
    const { scanner } = this;
    if (scanner.end - start > this.longestRow) this.noteLongest(scanner.end - start);
    this.line = this.nextLine;
    this.nextLine += scanner.breaks + 1;
    this.at = scanner.next;
  }

  /** Whether what is not plainly a sound row is a row at all. If not, it is passed. Null when more bytes are needed. */
  private settle(start: number, broken: boolean): boolean | null {
    const { scanner, width } = this;
    if (!broken && scanner.isBlank(start)) {
      const isValue = width === 1 && this.rowFollows(start);
      if (isValue === null) return null;
      if (!isValue) {
        this.pass(start);
        this.blankLines++;
        this.noteGap(true);
        return false;
      }
    } else if (this.bounds && this.base + start >= this.footerEnd) {
      const found = this.breakAt(start, broken, this.bounds);
      if (found === undefined) return null;
      const footer = this.bounds.keepFooter
        ? found?.lines.findLastIndex(({ role }) => role === "footer")
        : -1;
      if (found && footer !== -1) this.footerEnd = this.base + this.placeAfter(footer as number).at;
      else if (found) return this.leaveOut(found);
    }
    if (!this.examine(start, broken)) return null;
    if (this.base + start < this.footerEnd && this.fault !== "quote" && this.cells <= width) {
      this.cells = width;
      this.fault = null;
    }
    this.noteGap(false, start + 1);
    return true;
  }

  /** What the scanned row opens. Undefined when that cannot be told yet. The scanner stays on the row. */
  private breakAt(start: number, broken: boolean, bounds: Bounds): Break | null | undefined {
    const offset = this.base + start;
    if (offset < bounds.settled) return null;
    const suspect = broken || offset === bounds.settled || offset >= bounds.tail || this.isSuspect(bounds);
    if (!suspect) return suspect === undefined ? undefined : null;
    this.tableEnd ??= new TableEnd(this.scanner, bounds.shape, this.dialect.encoding, bounds);
    const found: Judged = this.tableEnd.judge(start, this.afterGap, bounds.totals.get(offset));
    this.scanner.scan(start);
    if (found === NOT_ADDED) this.awaitsTotals = offset;
    return found === NOT_ADDED || found === NOT_LOADED ? undefined : found;
  }

  /** Undefined when it takes the start of the next line to tell. */
  private isSuspect({ shape, suspects }: Bounds): boolean | undefined {
    const { scanner, width } = this;
    const { count } = scanner;
    if (isApart(shape, { afterGap: this.afterGap }) && !(count >= width && suspects.isRecord(scanner)))
      return true;
    const short = count < width && (shape.shortRows < 2 || (count === 1 && !shape.columns[0].standsAlone));
    if (short || count > this.fullWidth || suspects.hasOdd(scanner)) return true;
    // Where blank lines part groups of records, a look at the last of each would cost more than the export.
    if (shape.gaps > 1 || !this.mayBeLast()) return false;
    return scanner.final || scanner.skipBlank(scanner.next) < this.length ? true : undefined;
  }

  private placeAfter(index: number): Place {
    return (this.tableEnd as TableEnd).rows[index].end;
  }

  private leaveOut({ lines, followedBy }: Break): false {
    const { leftOut } = this;
    const { rows, endsInBlanks } = this.tableEnd as TableEnd;
    const positionOf = (index: number): Position => ({
      offset: this.base + rows[index].start.at,
      line: this.nextLine + rows[index].start.lines,
    });
    for (const [index, found] of lines.entries()) {
      const aside = { ...found, line: positionOf(index).line };
      if (aside.unsure) leftOut.unsure = withUnsure(leftOut.unsure, [aside]);
      this.onAside?.(aside, rows[index].row.cells);
      if (aside.role === "header" || (aside.role === "title" && followedBy === "another table")) continue;
      leftOut.footerLine ??= aside.line;
      leftOut.footerLines++;
    }
    if (followedBy === "another table") {
      const titles = lines.findIndex(({ role }) => role !== "footer");
      this.nextTable = { titles: positionOf(titles), header: positionOf(lines.length - 1) };
      leftOut.nextTableLine = this.nextTable.header.line;
    } else if (followedBy === "same header" || endsInBlanks) {
      const end = this.placeAfter(lines.length - 1);
      leftOut.repeatedHeaders += Number(followedBy === "same header");
      this.nextLine += end.lines;
      this.at = end.at;
      this.noteGap(false);
      return false;
    }
    this.ended = true;
    this.wanted = Infinity;
    return false;
  }

  /** The current row's bytes with its line end, valid until the next `feed`. */
  rowBytes(): Uint8Array {
    return this.buffer.subarray(this.scanner.ends[0] + 1, this.scanner.next);
  }

  private noteLongest(length: number): void {
    if (length > MAX_ROW_BYTES) throw this.tooLong();
    this.longestRow = length;
  }

  private wait(): false {
    if (this.awaitsTotals !== undefined) return false;
    const pending = this.length - this.at;
    // A row that was scanned to the end of the bytes is too long already. One that waits on later rows may wait a while.
    const unfinished = this.scanner.end === this.length;
    if (pending > (unfinished ? 1 : 4) * MAX_ROW_BYTES + SLACK) throw this.tooLong();
    // Long rows tend to come together, so a row that has begun like one waits for the length of one.
    this.wanted = pending < LONG_ROW ? 2 * pending : Math.max(2 * pending, this.longestRow);
    return false;
  }

  private tooLong(): ColanderError {
    return new ColanderError(
      "limit",
      `The row on line ${this.nextLine} is longer than 32 MB, the most that Colander reads. Check that this is a table with one row to a line.`,
    );
  }

  private unclosed(): ColanderError {
    return new ColanderError(
      "limit",
      `A quote on line ${this.nextLine} does not close within 32 MB, the longest row that Colander reads. Correct that line, or read the file without quotes if it uses none.`,
    );
  }

  /** In a one-column file a blank line between rows is an empty value. Null when more bytes are needed to tell. */
  private rowFollows(start: number): boolean | null {
    if (this.base + start >= Math.abs(this.followedUntil)) {
      const until = this.scanner.skipBlank(start, true);
      if (until === this.length && !this.scanner.final) return null;
      const isLast = until === this.length || this.endsTable(until);
      this.scanner.scan(start);
      if (isLast === null) return null;
      // Negative when the blank lines run to the end of the table.
      this.followedUntil = (isLast ? -1 : 1) * (this.base + until);
    }
    return this.followedUntil > 0;
  }

  /** Whether a row that is yet to be read is no record. Null when more bytes are needed. It moves the scanner. */
  private endsTable(start: number): boolean | null {
    if (!this.bounds) return false;
    const scan = this.scanner.scan(start);
    const found = scan === MORE ? undefined : this.breakAt(start, scan === BROKEN, this.bounds);
    return found === undefined ? null : found !== null;
  }

  /** Settles the width and fault of a row that is not plainly sound. False when more bytes are needed. */
  private examine(start: number, broken: boolean): boolean {
    const { scanner, width, lookahead } = this;
    if (broken) return this.examineBroken(start);

    this.trimTrailing();
    if (width === ANY_WIDTH) return true;
    if (this.cells === width) {
      if (scanner.stray && joinsQuotedCell(scanner)) return this.damage(start, scanner.end);
      if (this.ragged?.isShifted()) this.fault = "shifted";
      return true;
    }

    // With the wrong width, either of these means that quotes paired up wrongly.
    if (hasUnpairedQuote(scanner) || swallowsRow(scanner, width)) return this.damage(start, scanner.end);
    const through = lookahead.afterWrongWidth(scanner.next, this.fullWidth);
    if (through !== NOT_FOUND) return this.damage(start, through);

    for (let cell = width; cell < this.cells && this.fault === null; cell++) {
      if (cell >= MAX_COLUMNS || !this.isEmpty(cell)) this.fault = "extra";
    }
    if (this.cells < width && this.ragged?.onlyLacksLastCells()) {
      this.cells = width;
      this.filledUp++;
    }
    return true;
  }

  private examineBroken(start: number): boolean {
    const { scanner, width, fullWidth } = this;
    if (scanner.overlong === scanner.end) throw this.unclosed();
    const scan = scanLoosely(scanner, start);
    if (scan === SOUND) {
      this.cells = scanner.count;
      this.trimTrailing();
      if (width === ANY_WIDTH) return true;
      const closer = this.cells === width ? this.lookahead.afterLooseQuote(scanner.next) : 0;
      if (closer < 0) return closer === NOT_FOUND;
    }
    scanner.scan(start);
    const end = scanner.lineEnd(scanner.end);
    const next = scanner.afterLineEnd(end);
    if (next < 0) scanner.end = end;
    if (next < 0 || scan === MORE) return false;
    // A header stays on its line: rows swallowed into it would be exported whole.
    if (width === ANY_WIDTH) return this.damage(start, end);
    const through = this.lookahead.afterBrokenQuote(next, fullWidth - scanner.count, fullWidth);
    if (through === TOO_LONG) throw this.unclosed();
    return this.damage(start, through === NOT_FOUND ? end : through);
  }

  private trimTrailing(): void {
    const { count } = this.scanner;
    const fewest = Math.max(count > this.width ? this.width : 1, 1, count - this.dialect.trailing);
    while (this.cells > fewest && this.cells <= MAX_COLUMNS && this.isEmpty(this.cells - 1)) this.cells--;
  }

  private isEmpty(index: number): boolean {
    const { start, end, quoted } = this.cell.at(index);
    return quoted ? end - start === 2 : this.scanner.skipBlank(start) >= end;
  }

  private damage(start: number, end: number): boolean {
    if (end === NEEDS_MORE) return false;
    const { scanner } = this;
    splitDamaged(scanner, start, end);
    scanner.next = scanner.afterLineEnd(end);
    scanner.breaks = scanner.breaksIn(start, end);
    this.cells = scanner.count;
    this.fault = "quote";
    return true;
  }
}
