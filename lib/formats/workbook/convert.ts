import { ColanderError } from "../../projection/errors.ts";
import { ConvertedText } from "../converted-text.ts";
import type { SheetInfo } from "../origin.ts";
import { listNames } from "../refusals.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { isWanted, SheetNotes, type SheetRow, type Workbook } from "./workbook.ts";

/** More cells than a workbook within the size limit can spell out, short of repeating them. */
const MAX_CELLS = 200_000_000;
/** Empty cells cost a comma each. Past this many, a sheet must have a value in one cell of a hundred. */
const SPARSE_CELLS = 30_000_000;
/** LibreOffice's largest sheet. */
const MAX_ROWS = 2 ** 24;

/** Converts one sheet to a rectangle of text that starts at A1. An empty row becomes an empty line. */
export async function convertWorkbook(workbook: Workbook, options: UnpackOptions): Promise<Unpacked> {
  const sheet = chooseSheet(workbook.sheets, options);
  // A sheet's stated size is often wrong, so its width is taken from its first rows. If a later row
  // is wider, the rest is only measured, and the sheet is read again.
  const first = await convertSheet(workbook, sheet, 0, options);
  return typeof first === "number"
    ? ((await convertSheet(workbook, sheet, first, options)) as Unpacked)
    : first;
}

function chooseSheet(sheets: SheetInfo[], { name, sheet }: UnpackOptions): number {
  const index = sheets.findIndex((info) => isWanted(info, sheet));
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

/** Gives the converted sheet, or its true width if it turned out wider than the rows already written. */
async function convertSheet(
  workbook: Workbook,
  index: number,
  knownWidth: number,
  options: UnpackOptions,
): Promise<Unpacked | number> {
  const sheet = workbook.sheets[index].name;
  const subject = `Sheet "${sheet}" of ${options.name}`;
  const notes = new SheetNotes();
  const output = new ConvertedText(options);
  const extent = { width: knownWidth, rows: 0, filled: 0, next: 0 };
  let writtenWidth = knownWidth;
  let hiddenRows = 0;

  for await (const batch of workbook.rows(index, notes)) {
    options.signal?.throwIfAborted();
    const kept: { row: SheetRow; gap: number }[] = [];
    let gap = 0;
    for (const row of batch) {
      gap += Math.max(0, row.index - extent.next);
      extent.next = row.index + row.repeats;
      if (row.hidden) hiddenRows += row.repeats;
      if (row.hidden && !options.hiddenRows) continue;
      extent.width = Math.max(extent.width, row.cells.length);
      extent.rows += row.repeats;
      extent.filled += row.filled * row.repeats;
      kept.push({ row, gap });
      gap = 0;
    }
    checkExtent(extent, subject);
    extent.next -= gap;
    writtenWidth ||= extent.width;
    if (extent.width > writtenWidth) continue;

    for (const { row, gap } of kept) {
      if (gap > 0) output.addBlankLines(gap);
      row.cells.length = extent.width;
      for (let count = 0; count < row.repeats; count++) {
        output.add(row.cells, row.types);
        if (output.full) await output.flush();
      }
    }
  }
  if (extent.width > writtenWidth) return extent.width;
  if (extent.rows === 0)
    throw new ColanderError(
      "empty-file",
      hiddenRows > 0
        ? `${subject} has only hidden rows. Unhide them, or ask for hidden rows to be included.`
        : `${subject} is empty. Choose another sheet.`,
    );

  const hiddenColumns = Array.from({ length: extent.width }, (_, column) => column).filter((column) =>
    notes.hiddenColumns.some(([first, last]) => first <= column && column <= last),
  );
  const { sheets } = workbook;
  return {
    origin: { format: "workbook", name: options.name, sheets, sheet, ...notes, hiddenColumns, hiddenRows },
    ...(await output.finish()),
  };
}

function checkExtent(
  extent: { width: number; rows: number; filled: number; next: number },
  subject: string,
): void {
  const cells = extent.width * extent.rows;
  if (extent.next <= MAX_ROWS && cells <= Math.min(MAX_CELLS, Math.max(SPARSE_CELLS, extent.filled * 100)))
    return;
  throw new ColanderError(
    "limit",
    `${subject} spreads over too many cells: it reaches column ${extent.width.toLocaleString("en")} and row ${extent.next.toLocaleString("en")}. Delete any stray cells outside the table, or save it as CSV.`,
  );
}
