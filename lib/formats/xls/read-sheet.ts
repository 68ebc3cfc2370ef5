import { type SheetNotes, SheetRow } from "../workbook/workbook.ts";
import type { Globals } from "./read-globals.ts";
import { BiffRecord, RECORD } from "./records.ts";

const ERRORS: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
  42: "#N/A",
  43: "#GETTING_DATA",
};
const CELL_RECORDS = new Set<number>([
  RECORD.labelSst,
  RECORD.label,
  RECORD.richLabel,
  RECORD.number,
  RECORD.rk,
  RECORD.mulRk,
  RECORD.boolErr,
  RECORD.formula,
  RECORD.oldFormula,
]);
/** The format has 256 columns, and a few writers go past that. */
const MAX_COLUMN = 1024;

const double = new DataView(new ArrayBuffer(8));

/** An RK is a 30-bit integer or the top of a double, and may be in hundredths. */
function decodeRk(rk: number): number {
  double.setUint32(0, rk & ~3);
  const value = rk & 2 ? rk >> 2 : double.getFloat64(0);
  return rk & 1 ? value / 100 : value;
}

/** The rows that have a value, in order. With `firstOnly`, reading stops at the first value. */
export function readSheet(
  stream: Uint8Array,
  start: number,
  globals: Globals,
  notes: SheetNotes,
  firstOnly = false,
): SheetRow[] {
  const record = new BiffRecord(stream, start);
  // Cells may come in any order, and there are at most 65,536 rows.
  const rows: SheetRow[] = [];
  const rowAt = (index: number) => (rows[index] ??= new SheetRow(index));
  let row = new SheetRow(-1);
  let column = 0;

  const setNumber = (style: number, value: number) =>
    row.setNumber(column, value, globals.formatOf(style), globals.date1904);
  const setBooleanOrError = (code: number, isError: boolean) =>
    isError ? row.set(column, ERRORS[code] ?? "#N/A") : row.setBoolean(column, code !== 0);

  function readCell(): void {
    row = rowAt(record.u16());
    column = record.u16();
    if (column > MAX_COLUMN) throw new RangeError("A cell lies outside the sheet");
    if (record.id === RECORD.mulRk) {
      for (; record.left >= 6; column++) setNumber(record.u16(), decodeRk(record.u32()));
      return;
    }
    const style = record.u16();
    if (record.id === RECORD.labelSst) {
      const text = globals.strings[record.u32()];
      if (text === undefined) throw new RangeError("A cell refers to a missing string");
      row.set(column, text);
    } else if (record.id === RECORD.number) setNumber(style, record.f64());
    else if (record.id === RECORD.rk) setNumber(style, decodeRk(record.u32()));
    else if (record.id === RECORD.boolErr) setBooleanOrError(record.u8(), record.u8() === 1);
    else if (record.id === RECORD.formula || record.id === RECORD.oldFormula) {
      notes.formulas++;
      // A result that is not a number is marked by two bytes of 0xFF. Text follows in a record of its own.
      const result = record.bytes(8);
      if (result[6] !== 0xff || result[7] !== 0xff)
        setNumber(style, new DataView(result.buffer, result.byteOffset).getFloat64(0, true));
      else if (result[0] === 1 || result[0] === 2) setBooleanOrError(result[2], result[0] === 2);
    } else row.set(column, globals.readText(record, record.u16()));
  }

  if (record.next() !== RECORD.bof) throw new RangeError("A sheet does not start where it should");
  // A chart on the sheet is a nested stream, with cell records of its own.
  for (let depth = 1; depth > 0 && !(firstOnly && row.filled > 0); ) {
    const id = record.next();
    if (id === RECORD.bof) depth++;
    else if (id === RECORD.eof) depth--;
    else if (depth > 1) continue;
    else if (CELL_RECORDS.has(id)) readCell();
    else if (id === RECORD.string) row.set(column, globals.readText(record, record.u16()));
    else if (id === RECORD.row) {
      const described = rowAt(record.u16());
      record.skip(10);
      described.hidden = (record.u8() & 0x20) !== 0;
    } else if (id === RECORD.colInfo) {
      const [first, last, width] = [record.u16(), record.u16(), record.u16()];
      record.skip(2);
      if (record.u8() & 1 || width === 0) notes.hiddenColumns.push([first, last]);
    }
  }
  return rows.filter(({ filled }) => filled > 0);
}
