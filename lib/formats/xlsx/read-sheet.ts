import { MAX_ROW_BYTES } from "../../csv/dialect.ts";
import type { NumberFormat } from "../cell-types.ts";
import { checkColumnCount, rowTooLong } from "../limits.ts";
import { damaged } from "../refusals.ts";
import type { NumberFormats } from "../workbook/number-format.ts";
import { type SheetNotes, SheetRow } from "../workbook/workbook.ts";
import { type Attributes, isTrue, scanXml } from "../workbook/xml.ts";
import { unescapeText } from "./escapes.ts";
import { RichText } from "./rich-text.ts";

/** What a sheet's cells refer to. */
export interface SheetContext {
  fileName: string;
  date1904: boolean;
  formats: NumberFormats;
  styles: NumberFormat[];
  strings: string[];
}

const DECIMAL = /^\s*[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\s*$/;

/** The position that a reference such as `AB12` names, counted from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; at < reference.length; at++) {
    const letter = (reference.charCodeAt(at) | 0x20) - 0x60;
    if (letter < 1 || letter > 26) break;
    column = column * 26 + letter;
  }
  return column - 1;
}

/** Excel hides a row or column whose size is dragged to nothing, as well as one that is marked. */
const isHidden = (hidden?: string, size?: string) => isTrue(hidden) || Number.parseFloat(size ?? "") === 0;

export async function* readSheet(
  chunks: AsyncIterable<Uint8Array>,
  { fileName, date1904, formats, styles, strings }: SheetContext,
  notes: SheetNotes,
): AsyncGenerator<SheetRow[]> {
  const rows: SheetRow[] = [];
  const rich = new RichText(fileName);
  let row = new SheetRow(-1);
  let inData = false;
  let column = -1;
  let cell: ReturnType<Attributes> = {};
  let value: string | undefined;
  let inValue = false;
  let isFormula = false;

  function open(element: string, attributes: Attributes): void {
    if (!inData) {
      inData = element === "sheetData";
      if (element !== "col") return;
      const { min, max = min, hidden, width } = attributes();
      if (isHidden(hidden, width)) notes.hiddenColumns.push([Number(min) - 1, Number(max) - 1]);
    } else if (element === "c") {
      cell = attributes();
      const named = cell.r ? columnOf(cell.r) : -1;
      column = named < 0 ? column + 1 : named;
      value = undefined;
      isFormula = false;
    } else if (element === "v") {
      inValue = true;
      value = "";
    } else if (element === "row") {
      const { r, hidden, ht } = attributes();
      row = new SheetRow((Number.parseInt(r ?? "", 10) || row.index + 2) - 1, isHidden(hidden, ht));
      column = -1;
    } else if (element === "f") isFormula = true;
    else rich.open(element);
  }

  function endCell(): void {
    const inline = rich.take();
    if (isFormula) notes.formulas++;
    if (!inline && (!value || (cell.t === "s" && value.trim() === ""))) {
      if (isFormula && (value === undefined || cell.t !== "str")) notes.formulasWithoutResult++;
      return;
    }
    checkColumnCount(column + 1, fileName);
    const format = styles[Number(cell.s ?? 0)] ?? formats.general;
    if (inline || !value) row.set(column, inline);
    else if (cell.t === "s") {
      const shared = strings[Number(value)];
      if (shared === undefined) throw damaged(fileName);
      row.set(column, shared);
    } else if (cell.t === "b") row.setBoolean(column, isTrue(value.trim().toLowerCase()));
    else if (cell.t === "d") formats.setMoment(row, column, value.trim(), format);
    else if ((cell.t && cell.t !== "n") || !DECIMAL.test(value)) row.set(column, unescapeText(value));
    // Scripts write long identifiers as numbers, with more digits than a number can hold.
    else if (value.length > 15 && /^-?\d+$/.test(value) && !Number.isSafeInteger(+value))
      row.set(column, value);
    else row.setNumber(column, Number(value), format, date1904);
  }

  function close(element: string): void {
    if (!inData) return;
    if (element === "v") inValue = false;
    else if (element === "c") endCell();
    else if (element === "row" && row.filled > 0) rows.push(row);
    else if (element === "sheetData") inData = false;
    else rich.close(element);
  }

  function text(content: string): void {
    if (inValue) value += content;
    else rich.text(content);
    if (row.size + (value?.length ?? 0) > MAX_ROW_BYTES) throw rowTooLong(fileName);
  }

  for await (const _ of scanXml(chunks, fileName, { open, close, text })) yield rows.splice(0);
}
