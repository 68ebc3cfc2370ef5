import { isDigit } from "../../csv/byte-set.ts";
import { Cell } from "../../csv/cell.ts";
import { feed, type PacedJob } from "../../csv/feed.ts";
import { RowText } from "../../csv/row-text.ts";
import { DIALLED, type NumberStyle } from "../../formats/xlsx/written-number.ts";
import { type DecimalMark, readNumber } from "../../profile/spelling.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";

// What a cell can show about its column, as bits.
const POINT = 1;
const COMMA = 2;
/** A decimal comma, or else two answers to one question, as in `1,3`. */
const COMMA_OR_LIST = 4;
/** No number by either convention, as in `1,2,3`. */
const NEITHER = 8;
/** `1.234.567` has no decimal point, but may be an identifier in any country. */
const NOT_POINT = 16;

const MARKS = POINT | COMMA | COMMA_OR_LIST | NEITHER | NOT_POINT;
/** A whole number below a thousand, which no column of phone numbers or of IDs in groups has. */
const SMALL = 32;
/** Either mark, even where it reads both ways. */
const MARKED = 64;

const LONGEST = 40;
const BYTE = { plus: 0x2b, comma: 0x2c, minus: 0x2d, point: 0x2e, zero: 0x30 };

/** Which of the two marks the cell has, if it starts as a number does, or else whether it is small. */
function marksIn(bytes: Uint8Array, { start, end, quoted }: Cell): number {
  const from = quoted ? start + 1 : start;
  const to = quoted ? end - 1 : end;
  const first = bytes[from];
  if (to === from || to - from > LONGEST || !(isDigit(first) || first === BYTE.minus || first === BYTE.plus))
    return 0;
  let marks = 0;
  let digits = 0;
  for (let at = from; at < to; at++)
    if (bytes[at] === BYTE.point) marks |= POINT;
    else if (bytes[at] === BYTE.comma) marks |= COMMA;
    else if (isDigit(bytes[at])) digits++;
  const isSmall =
    first === BYTE.minus
      ? digits > 0 && digits === to - from - 1
      : first > BYTE.zero && digits < 4 && digits === to - from;
  return marks || (isSmall ? SMALL : 0);
}

function evidenceOf(text: string): number {
  if (DIALLED.test(text)) return 0;
  const fitsPoint = !Number.isNaN(readNumber(text, "."));
  const fitsComma = !Number.isNaN(readNumber(text, ","));
  if (fitsPoint) return fitsComma ? 0 : POINT;
  if (!fitsComma) return /^[\d.,]+$/.test(text) ? NEITHER : 0;
  if (!text.includes(",")) return NOT_POINT;
  const pair = /^([1-9]\d?),([1-9]\d?)$/.exec(text);
  return pair && +pair[1] < +pair[2] ? COMMA_OR_LIST : COMMA;
}

function settle(all: number[], delimiter: string): NumberStyle[] {
  const evidence = all.map((found) => found & MARKS);
  // Semicolons separate cells where the comma is taken.
  const expectsCommas = delimiter === ";" || evidence.some((found) => found & COMMA);
  const own = (found: number): DecimalMark | undefined => {
    if (found & POINT) return found & (COMMA | COMMA_OR_LIST | NOT_POINT) ? undefined : ".";
    if (found & NEITHER) return undefined;
    return found & COMMA || (found & COMMA_OR_LIST && expectsCommas) ? "," : undefined;
  };
  const used = new Set(evidence.map(own));
  const hasOnlyCommas = used.has(",") && !used.has(".") && delimiter !== ",";
  const fileMark = hasOnlyCommas ? "," : expectsCommas ? undefined : ".";
  return evidence.map((found, column) => ({
    mark: found === 0 || (found === NOT_POINT && hasOnlyCommas) ? fileMark : own(found),
    amounts: own(found) !== undefined || all[column] === SMALL,
  }));
}

/**
 * Each column's decimal mark. Any of its rows settles it, or else the other columns do, dropped ones too.
 * Nothing where `1.234` could be either a little over one or over a thousand.
 */
export async function findDecimalMarks(table: OpenTable, job: PacedJob = {}): Promise<NumberStyle[]> {
  const { source, dialect, info } = table;
  const reader = rowReader({ ...table, bounds: undefined });
  const text = new RowText(reader);
  const cell = new Cell(reader.scanner);
  const evidence = info.names.map(() => 0);
  for await (const _ of feed(source, reader, job))
    while (reader.next())
      for (let column = 0; column < evidence.length; column++) {
        const marks = marksIn(reader.scanner.bytes, cell.at(column));
        if (marks === SMALL) evidence[column] |= SMALL;
        // More of the mark that a column is known to use says nothing new about points.
        else if (marks !== 0 && !(marks === POINT && evidence[column] & POINT))
          evidence[column] |= MARKED | evidenceOf(text.cells()(column).trim());
      }
  return settle(evidence, dialect.delimiter);
}
