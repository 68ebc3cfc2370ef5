import { type ByteSource, pieces, readBytes } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { decodeStream, encodingName } from "../../csv/decoder.ts";
import { detectEncoding } from "../../csv/detect/encoding.ts";
import { decodeHead, HEAD_SIZE } from "../head.ts";
import { remember } from "../memory.ts";
import { unsupported } from "../refusals.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { convertWorkbook } from "../workbook/convert.ts";
import type { SheetRow, Workbook } from "../workbook/workbook.ts";
import { sheetRows } from "./grid.ts";
import { readTables } from "./page.ts";
import type { PageTable } from "./tables.ts";

const PIECE = 1 << 15;
const BATCH = 1000;
const DECLARED = /<meta[^>]+charset\s*=\s*["']?([\w-]+)|^<\?xml[^>]+encoding\s*=\s*["']([\w-]+)/i;

/** Reads a page as a workbook with a sheet for each table. */
export async function readHtml(source: ByteSource, options: UnpackOptions): Promise<Unpacked> {
  const { tables, sheets } = await remember(source, `page in ${options.encoding}`, async () => {
    const encoding = await encodingOf(source, options);
    const tables = await readTables(() => textOf(source, encoding, options), options.name);
    return { tables, sheets: describe(tables) };
  });
  if (tables.length === 0)
    throw unsupported(
      options.name,
      "a web page with no table in it",
      "If a spreadsheet program opens it, save it there as .xlsx or CSV, and open that.",
    );
  const workbook: Workbook = {
    sheets,
    async *rows(sheet, notes) {
      const batch: SheetRow[] = [];
      for (const row of sheetRows(tables[sheet], notes, options))
        if (batch.push(row) === BATCH) yield batch.splice(0);
      yield batch;
    },
  };
  // Cells have no types here, so they are treated as those of delimited text are.
  const { origin, source: converted } = await convertWorkbook(workbook, options);
  return { origin: { ...origin, kind: "html" }, source: converted };
}

function textOf(source: ByteSource, encoding: string, options: UnpackOptions): AsyncGenerator<string> {
  const message = `${options.name} has bytes that are not ${encoding.toUpperCase()} text. Choose the file's real encoding.`;
  return decodeStream(
    pieces(source, options, PIECE),
    encoding,
    () => new ColanderError("undecodable", message),
  );
}

/** Reports often declare one encoding and use another, so UTF-8 is believed exactly when the bytes are UTF-8. */
async function encodingOf(source: ByteSource, options: UnpackOptions): Promise<string> {
  if (options.encoding) return encodingName(options.encoding);
  const head = decodeHead(await readBytes(source, 0, HEAD_SIZE));
  if (head && head.encoding !== "utf-8") return head.encoding;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for await (const piece of pieces(source, { signal: options.signal }, PIECE)) {
    try {
      decoder.decode(piece, { stream: true });
    } catch {
      const [, meta, xml] = DECLARED.exec(head?.text ?? "") ?? [];
      const declared = await encodingName(meta ?? xml ?? "utf-8").catch(() => "utf-8");
      return declared.startsWith("utf-") ? (await detectEncoding(piece, false)).encoding : declared;
    }
  }
  return "utf-8";
}

/** Banners and frames are tables too, so one counts as real only if it has rows and a fair share of the cells. */
function describe(tables: PageTable[]): Workbook["sheets"] {
  const most = tables.reduce((most, { cells, hidden }) => (hidden ? most : Math.max(most, cells)), 0);
  return tables.map(({ hidden, cells, rows }, at) => ({
    name: `Table ${at + 1}`,
    hidden,
    empty: false,
    table: !hidden && (cells === most || (rows > 1 && cells > rows && cells * 10 >= most)),
  }));
}
