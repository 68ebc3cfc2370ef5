import type { ByteSink } from "../../base/bytes.ts";
import { type ClosableSink, streamSink } from "../archive/stream-sink.ts";
import { zipInto } from "../archive/zip-writer.ts";
import type { TableLayout, TableWriter } from "../table-writer.ts";
import { fixedParts, STYLES_PATH, sheetPath, stylesPart } from "./parts.ts";
import { SheetNames } from "./sheet-names.ts";
import { CellEncoder } from "./write-cell.ts";
import { sheetWriter } from "./write-sheet.ts";

export interface WorkbookWriter {
  /** Starts the next sheet, once the last has ended. Its name is made legal and unique. */
  sheet(name: string, layout: TableLayout): TableWriter;
  end(): Promise<void>;
  /** A sheet that is aborted spoils the whole workbook too. */
  abort(): void;
}

/** Streams a workbook of one sheet or more. */
export function createWorkbook(sink: ByteSink): WorkbookWriter {
  // A fixed date, so that the file does not tell when it was made.
  const zip = zipInto(sink, {
    zip64: false,
    extendedTimestamp: false,
    lastModDate: new Date(1980, 0, 1, 12),
  });
  const encoder = new CellEncoder();
  const names = new SheetNames();
  let unfinished: ClosableSink | undefined;

  function checkFinished(): void {
    if (unfinished) throw new Error("A sheet of this workbook has not been ended.");
  }

  /** Added at its first bytes, so that a sheet that is refused at once leaves nothing waiting. */
  function sheetPart(path: string): ClosableSink {
    let part: ClosableSink | undefined;
    return {
      write(chunk) {
        part ??= streamSink((readable) => zip.add(path, readable));
        return part.write(chunk);
      },
      async end() {
        await part?.end();
        unfinished = undefined;
      },
      abort: () => part?.abort(),
    };
  }

  return {
    sheet(name, layout) {
      checkFinished();
      unfinished = sheetPart(sheetPath(names.all.length));
      names.add(name);
      return sheetWriter(unfinished, layout, encoder);
    },
    async end() {
      checkFinished();
      if (names.all.length === 0) throw new Error("A workbook needs a sheet.");
      const parts = { ...fixedParts(names.all), [STYLES_PATH]: stylesPart(encoder.formatCodes) };
      for (const [path, content] of Object.entries(parts)) {
        const blob = new Blob([content]);
        const reader = { readable: blob.stream(), size: blob.size };
        await zip.add(path, reader);
      }
      await zip.close();
    },
    abort: () => unfinished?.abort(),
  };
}

/** A workbook of one sheet, which has the name of the sheet that it came from. */
export async function createWriter(sink: ByteSink, layout: TableLayout): Promise<TableWriter> {
  const workbook = createWorkbook(sink);
  const sheet = workbook.sheet(layout.origin.sheet ?? "", layout);
  return {
    ...sheet,
    async end() {
      await sheet.end();
      await workbook.end();
    },
  };
}
