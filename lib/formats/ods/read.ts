import type { ByteSource } from "../../base/bytes.ts";
import { findPart, type ZipFile } from "../archive/zip-reader.ts";
import { remember } from "../memory.ts";
import type { SheetInfo } from "../origin.ts";
import { passwordProtected } from "../refusals.ts";
import type { UnpackOptions } from "../unpacked.ts";
import { describeSheet, GLANCE_ROWS } from "../workbook/real-table.ts";
import { isWanted, SheetNotes, type SheetRow, type Workbook } from "../workbook/workbook.ts";
import { readXml, scanXml, type Values, type XmlHandlers } from "../workbook/xml.ts";
import { PLAIN, type TableHandlers, tableReader } from "./read-table.ts";
import { OdsStyles } from "./styles.ts";

/** A sheet is reached through all before it, so from a file's second on, this many cells of the next are kept. */
const CELLS_AHEAD = 500_000;

interface Sheet {
  rows: SheetRow[];
  notes: SheetNotes;
}

const cellsIn = ({ rows }: Sheet): number => rows.reduce((sum, { cells }) => sum + cells.length, 0);

/** All sheets share one part, so those after the wanted one are listed in the pass that reads it. */
export async function open(source: ByteSource, options: UnpackOptions, zip: ZipFile[]): Promise<Workbook> {
  const { name } = options;
  const content = findPart(zip, "content.xml") as ZipFile;
  const known = await remember(source, "workbook", async () => ({
    styles: await readNamedStyles(zip, name),
    sheets: [] as SheetInfo[],
    hasBodyStyles: false,
    isListed: false,
    ahead: new Map<number, Sheet>(),
  }));
  const { styles, sheets } = known;

  /** Reads a sheet only as far as is needed to describe it. */
  function list(table: Values, index: number): TableHandlers | undefined {
    if (index < sheets.length) return undefined;
    const tab = { name: table.name ?? "", hidden: styles.hiddenTables.has(table["style-name"] ?? "") };
    const rows: SheetRow[] = [];
    const reader = tableReader(table, rows, styles, new SheetNotes(), name);
    const isReading = () => sheets.length === index;
    const settle = (isOver: boolean) => {
      if (isReading() && (isOver || rows.length >= GLANCE_ROWS)) sheets.push(describeSheet(tab, rows));
      return !isReading();
    };
    return {
      open: (element, attributes) => isReading() && reader.open(element, attributes),
      text: (text) => isReading() && reader.text(text),
      take: (match) => settle(false) || reader.take(match),
      close: (element) => settle(element === END) || reader.close(element),
    };
  }

  const isFound = () => known.isListed || sheets.some((sheet) => isWanted(sheet, options.sheet));
  if (!isFound()) {
    const handlers = bySheet(list, known.hasBodyStyles ? undefined : styles);
    for await (const _ of scanXml(content.chunks(), name, handlers)) if (isFound()) break;
    known.hasBodyStyles = true;
  }

  return {
    sheets,
    async *rows(sheet, notes) {
      const early = known.ahead.get(sheet);
      if (early) {
        // Converting changes the rows, so they serve once.
        known.ahead.delete(sheet);
        Object.assign(notes, early.notes);
        yield early.rows;
        return;
      }
      known.ahead.clear();
      const rows: SheetRow[] = [];
      let room = CELLS_AHEAD;
      let next: (Sheet & { index: number }) | undefined;
      const keepNext = (): void => {
        if (next) room -= cellsIn(next);
        if (next && room > 0) known.ahead.set(next.index, next);
      };
      const handlers = bySheet((table, index) => {
        if (index === sheet) return tableReader(table, rows, styles, notes, name);
        if (index < sheet || !known.isListed) return list(table, index);
        keepNext();
        next = { index, rows: [], notes: new SheetNotes() };
        return room > 0 ? tableReader(table, next.rows, styles, next.notes, name) : undefined;
      });
      try {
        for await (const _ of scanXml(content.chunks(options.onProgress), name, handlers)) {
          yield rows.splice(0);
          if (next && cellsIn(next) >= room) return;
        }
        keepNext();
      } catch (error) {
        // A later sheet's fault is reported when that is opened.
        if (!next) throw error;
        options.signal?.throwIfAborted();
        yield rows;
      }
      known.isListed = true;
    },
  };
}

async function readNamedStyles(zip: ZipFile[], name: string): Promise<OdsStyles> {
  const manifest = findPart(zip, "META-INF/manifest.xml");
  if (manifest)
    await readXml(manifest.chunks(), name, {
      open(element) {
        if (element === "encryption-data") throw passwordProtected(name);
      },
    });
  const styles = new OdsStyles();
  const part = findPart(zip, "styles.xml");
  if (part) await readXml(part.chunks(), name, styles);
  return styles;
}

/** What a sheet's handlers are told has closed when the sheet itself does. No element has this name. */
const END = "";

/** Hands each sheet's content to the handlers that `start` gives for it, and what precedes the body to `styles`. */
function bySheet(
  start: (table: Values, index: number) => TableHandlers | undefined,
  styles?: XmlHandlers,
): XmlHandlers {
  // document-content, body, spreadsheet, table. Deeper tables belong to drawings and links.
  const SHEET_DEPTH = 4;
  let depth = 0;
  let count = 0;
  let head = styles;
  let sheet: TableHandlers | undefined;
  let inBody = false;
  return {
    open(element, attributes) {
      depth++;
      if (depth === 2 && element === "body") [inBody, head] = [true, undefined];
      else if (inBody && depth === SHEET_DEPTH && element === "table") sheet = start(attributes(), count++);
      else (sheet ?? head)?.open(element, attributes);
    },
    text: (text) => (sheet ?? head)?.text?.(text),
    close(element) {
      const endsSheet = depth-- === SHEET_DEPTH && inBody;
      (sheet ?? head)?.close?.(endsSheet ? END : element);
      if (endsSheet) sheet = undefined;
    },
    shortcut: { pattern: PLAIN, take: (match) => sheet?.take(match) ?? true },
  };
}
