import { type ByteSource, readBytes } from "../../base/bytes.ts";
import { loadLegacyEncodings } from "../../csv/decoder.ts";
import { checkWorkbookSize } from "../limits.ts";
import { remember } from "../memory.ts";
import { passwordProtected, unlessDamaged, unsupported } from "../refusals.ts";
import type { UnpackOptions } from "../unpacked.ts";
import { describeSheet, GLANCE_ROWS } from "../workbook/real-table.ts";
import { SheetNotes, type Workbook } from "../workbook/workbook.ts";
import { compoundStreams } from "./compound-file.ts";
import { hasCodePage, readGlobals } from "./read-globals.ts";
import { readSheet } from "./read-sheet.ts";

/** Opens a compound file: an .xls of Excel 5 to 2003, or else some other Office file, which is refused. */
export function open(source: ByteSource, { name }: UnpackOptions): Promise<Workbook> {
  return remember(source, "workbook", () => readWhole(source, name));
}

async function readWhole(source: ByteSource, name: string): Promise<Workbook> {
  checkWorkbookSize(source.size, name);
  const bytes = await readBytes(source);
  const stream = unlessDamaged(name, () => workbookStream(bytes, name));
  if (unlessDamaged(name, () => hasCodePage(stream))) await loadLegacyEncodings();
  const globals = unlessDamaged(name, () => readGlobals(stream, name));
  const read = (sheet: number, notes: SheetNotes, limit?: number) =>
    unlessDamaged(name, () => readSheet(stream, globals.tabs[sheet].start, globals, notes, limit));
  const firstRows = (sheet: number) => {
    try {
      return read(sheet, new SheetNotes(), GLANCE_ROWS);
    } catch {
      // The fault is reported if this sheet is opened.
      return undefined;
    }
  };
  return {
    sheets: globals.tabs.map((tab, sheet) => describeSheet(tab, tab.hasCells ? firstRows(sheet) : [])),
    async *rows(sheet, notes) {
      yield read(sheet, notes);
    },
  };
}

function workbookStream(bytes: Uint8Array, name: string): Uint8Array {
  const streams = compoundStreams(bytes);
  // A workbook of any newer kind is wrapped in a compound file when it is encrypted.
  if (streams.has("encryptedpackage")) throw passwordProtected(name);
  const read = streams.get("workbook") ?? streams.get("book");
  if (read) return read();
  throw unsupported(
    name,
    streams.has("worddocument") ? "a Word document" : "an Office file other than a workbook",
  );
}
