import { ColanderError } from "../../base/errors.ts";
import { listNames } from "../../projection/list-names.ts";
import { ConvertedText } from "../converted-text.ts";
import type { SheetInfo } from "../origin.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { Concealment } from "./concealment.ts";
import { type ColumnRange, Extent } from "./extent.ts";
import { isWanted, SheetNotes, type SheetRow, type Workbook } from "./workbook.ts";

/** What only a whole pass over a sheet can tell. */
interface Survey {
  columns: ColumnRange;
  concealedColumns: Set<number>;
}

/** Converts one sheet to a rectangle of text, from its first column with a value to its last. */
export async function convertWorkbook(workbook: Workbook, options: UnpackOptions): Promise<Unpacked> {
  const sheet = chooseSheet(workbook.sheets, options);
  // A sheet's stated size is often wrong, so its columns are taken from its first rows. If a later row
  // reaches further, or a whole column proves to be concealed, the sheet is read again.
  const result = await convertSheet(workbook, sheet, undefined, options);
  return "origin" in result ? result : ((await convertSheet(workbook, sheet, result, options)) as Unpacked);
}

/** Where every sheet looks like a cover, they are what the user came for. */
function withSomeTable(sheets: SheetInfo[]): SheetInfo[] {
  if (sheets.some(({ table }) => table)) return sheets;
  return sheets.map((sheet) => ({ ...sheet, table: !sheet.hidden && !sheet.empty }));
}

function chooseSheet(sheets: SheetInfo[], { name, sheet }: UnpackOptions): number {
  const index = withSomeTable(sheets).findIndex((info) => isWanted(info, sheet));
  if (index >= 0) return index;
  const filled = sheets.filter(({ empty }) => !empty).map((info) => info.name);
  if (filled.length === 0)
    throw new ColanderError("empty-file", `${name} is empty: no sheet has a value. Choose another file.`);
  const choices = `Choose from ${listNames(filled)}.`;
  if (sheets.some((info) => info.name === sheet))
    throw new ColanderError("empty-file", `Sheet "${sheet}" of ${name} is empty. ${choices}`);
  if (sheet !== undefined)
    throw new ColanderError("invalid-input", `${name} has no sheet "${sheet}". ${choices}`);
  throw new ColanderError(
    "empty-file",
    `${name} has values only in hidden sheets: ${listNames(filled)}. Unhide one, or ask for it by name.`,
  );
}

/** Gives the converted sheet, or its survey if the rows already written turned out wrong. */
async function convertSheet(
  workbook: Workbook,
  index: number,
  known: Survey | undefined,
  options: UnpackOptions,
): Promise<Unpacked | Survey> {
  const sheet = workbook.sheets[index].name;
  const subject = `Sheet "${sheet}" of ${options.name}`;
  const notes = new SheetNotes();
  const output = new ConvertedText(options);
  const extent = new Extent(subject);
  const concealment = new Concealment(Boolean(options.hiddenCells), known?.concealedColumns);
  let columns = known?.columns;
  let hiddenRows = 0;

  for await (const batch of workbook.rows(index, notes)) {
    options.signal?.throwIfAborted();
    const kept: { row: SheetRow; gap: number; shows: boolean }[] = [];
    for (const row of batch) {
      if (row.hidden) hiddenRows += row.repeats;
      if (row.hidden && !options.hiddenRows) extent.skip(row);
      else kept.push({ row, gap: extent.add(row), shows: concealment.apply(row) });
    }
    if (kept.length === 0) continue;
    extent.check();
    columns ??= { ...extent.columns };
    if (!extent.fits(columns)) continue;

    for (const { row, gap, shows } of kept) {
      if (gap > 0) output.addLineEnds(gap);
      if (!shows) continue;
      if (!row.endsShort) row.cells.length = columns.end;
      const [cells, types] =
        columns.start > 0
          ? [row.cells.slice(columns.start), row.types.slice(columns.start)]
          : [row.cells, row.types];
      for (let count = 0; count < row.repeats; count++) {
        output.add(cells, types);
        if (output.full) await output.flush();
      }
    }
  }
  if (!columns)
    throw new ColanderError(
      "empty-file",
      hiddenRows > 0
        ? `${subject} has only hidden rows. Unhide them, or ask for hidden rows to be included.`
        : `${subject} is empty. Choose another sheet.`,
    );
  const concealedColumns = known?.concealedColumns ?? concealment.wholeColumns(notes);
  if (!known && (!extent.fits(columns) || concealedColumns.size > 0))
    return { columns: extent.columns, concealedColumns };

  const hiddenColumns: number[] = [];
  let hiddenCells = 0;
  for (let column = columns.start; column < columns.end; column++)
    if (notes.hidesColumn(column) || concealedColumns.has(column)) hiddenColumns.push(column - columns.start);
    else hiddenCells += concealment.countIn(column);
  return {
    origin: {
      format: "workbook",
      name: options.name,
      sheets: withSomeTable(workbook.sheets),
      sheet,
      formulas: notes.formulas,
      formulasWithoutResult: notes.formulasWithoutResult,
      hiddenColumns,
      hiddenRows,
      hiddenCells,
      hiddenCellsLeftOut: notes.unplacedCells + (options.hiddenCells ? 0 : hiddenCells),
      ...(notes.shortRows > 0 && { shortRows: notes.shortRows }),
    },
    ...(await output.finish()),
  };
}
