import { Cell } from "../cell.ts";
import { type Decode, decoderFor } from "../decoder.ts";
import { MAX_COLUMNS } from "../dialect.ts";
import { BROKEN, MORE, type Scanner } from "../scanner.ts";
import { type Answers, type Break, findBreak } from "./find-break.ts";
import type { TableShape } from "./shape.ts";
import { TextRow } from "./text-row.ts";
import type { Totals } from "./totals.ts";

/** A place in the scanner's bytes, and the lines between the judged row and it. */
export interface Place {
  at: number;
  lines: number;
}

export interface PlacedRow {
  row: TextRow;
  start: Place;
  end: Place;
}

/** No more is read ahead for one decision. It is counted from the judged row, so it does not depend on chunks. */
const MOST_BYTES = 8 * 1024 * 1024;
const CELL_BYTES = 400;

/** What a judgement may wait for: more bytes, or the totals of the rows above. */
export const NOT_LOADED = Symbol();
export const NOT_ADDED = Symbol();
export type Judged = Break | null | typeof NOT_LOADED | typeof NOT_ADDED;

/** Gives `findBreak` the lines in a scanner's bytes. It moves the scanner. */
export class TableEnd {
  /** The lines that the last judgement read, the judged one first. */
  rows: PlacedRow[] = [];
  /** They were followed by more blank lines than are read ahead, so a record may yet come. */
  endsInBlanks = false;
  private readonly scanner: Scanner;
  private readonly shape: TableShape;
  private readonly answers: Answers;
  private readonly cell: Cell;
  private readonly decode: Decode;
  private start = 0;
  private afterGap = false;
  /** The rows that earlier decisions read in the loaded bytes, which spares a run of odd rows from being read many times. */
  private readonly known = new Map<number, TextRow>();
  private load = -1;

  constructor(scanner: Scanner, shape: TableShape, encoding: string, answers: Answers) {
    this.scanner = scanner;
    this.shape = shape;
    this.answers = answers;
    this.cell = new Cell(scanner);
    this.decode = decoderFor(encoding);
  }

  /** Judges the row at `start`. Null when it is a record. */
  judge(start: number, afterGap: boolean, known?: Totals): Judged {
    if (this.load !== this.scanner.loads || this.known.size > 1000) this.known.clear();
    this.load = this.scanner.loads;
    this.rows = [];
    this.endsInBlanks = false;
    this.start = start;
    this.afterGap = afterGap;
    const at = (index: number): TextRow | null | undefined => {
      const row = this.row(index);
      this.endsInBlanks ||= row === null && this.restIsBlank();
      return row === null && this.endsInBlanks ? undefined : row;
    };
    const totals = (): Totals => {
      if (!known) throw NOT_ADDED;
      return known;
    };
    try {
      return findBreak(this.shape, { at, totals }, this.answers);
    } catch (thrown) {
      if (thrown === NOT_LOADED || thrown === NOT_ADDED) return thrown as Judged;
      throw thrown;
    }
  }

  /** A spreadsheet may save a million empty rows below a footer. */
  private restIsBlank(): boolean {
    const end = this.rows.at(-1)?.end.at ?? this.start;
    return this.scanner.skipBlank(end, true) - this.start >= MOST_BYTES;
  }

  /** A row, counted from the judged one. Undefined past the end of the file, and null when it is too far off. */
  private row(index: number): TextRow | null | undefined {
    const { scanner, rows } = this;
    if (index < rows.length) return rows[index].row;
    let { at, lines } = rows.at(-1)?.end ?? { at: this.start, lines: 0 };
    for (let afterGap = index === 0 && this.afterGap; ; afterGap = true) {
      if (at - this.start > MOST_BYTES) return null;
      if (at >= scanner.length && scanner.final) return undefined;
      const scan = at < scanner.length ? scanner.scan(at) : MORE;
      const broken = scan === BROKEN;
      const next = broken ? scanner.afterLineEnd(scanner.lineEnd(scanner.end)) : scanner.next;
      if (scan === MORE || next < 0) {
        if (scanner.length - this.start > MOST_BYTES + 1) return null;
        throw NOT_LOADED;
      }
      if (next - this.start > MOST_BYTES) return null;
      const start = { at, lines };
      lines += broken ? 1 : scanner.breaks + 1;
      const blank = !broken && scanner.isBlank(at);
      at = next;
      if (blank) continue;
      const cached = this.known.get(start.at);
      const row = cached?.afterGap === afterGap ? cached : new TextRow(this.cells(broken), afterGap, broken);
      this.known.set(start.at, row);
      rows.push({ row, start, end: { at, lines } });
      return row;
    }
  }

  private cells(broken: boolean): string[] {
    const { scanner, cell, decode } = this;
    const cells = Array.from({ length: Math.min(scanner.count, MAX_COLUMNS) }, (_, index) => {
      const value = cell.at(index).value();
      const isName = value.length <= 4 * (this.shape.header[0]?.cells[index]?.length ?? 0);
      return value.length === 0 ? "" : decode(isName ? value : value.subarray(0, CELL_BYTES));
    });
    return broken ? [...cells, '"'] : cells;
  }
}
