import { findPart, type ZipFile } from "../archive/zip-reader.ts";
import type { SheetInfo } from "../origin.ts";
import { passwordProtected } from "../refusals.ts";
import type { UnpackOptions } from "../unpacked.ts";
import { isWanted, SheetNotes, type SheetRow, type Workbook } from "../workbook/workbook.ts";
import { type Attributes, decodeEntities, readXml, scanXml, type XmlHandlers } from "../workbook/xml.ts";
import { tableReader } from "./read-table.ts";
import { OdsStyles } from "./styles.ts";

/** All sheets share one part, so those after the wanted one are listed in the pass that reads it. */
export async function open(zip: ZipFile[], options: UnpackOptions): Promise<Workbook> {
  const { name } = options;
  const manifest = findPart(zip, "META-INF/manifest.xml");
  if (manifest)
    await readXml(manifest.chunks(), name, {
      open(element) {
        if (element === "encryption-data") throw passwordProtected(name);
      },
    });
  const styles = new OdsStyles();
  const namedStyles = findPart(zip, "styles.xml");
  if (namedStyles) await readXml(namedStyles.chunks(), name, styles);

  const content = findPart(zip, "content.xml") as ZipFile;
  const sheets: SheetInfo[] = [];
  /** Adds a sheet to the list, and reads it only as far as its first value. */
  const list = (attributes: Attributes): XmlHandlers => {
    const values = attributes();
    const hidden = styles.hiddenTables.has(values["table:style-name"] ?? "");
    const sheet = { name: decodeEntities(values["table:name"]), hidden, empty: true };
    sheets.push(sheet);
    const rows: SheetRow[] = [];
    const reader = tableReader(rows, styles, new SheetNotes(), name);
    return {
      open: (element, attributes) => sheet.empty && reader.open(element, attributes),
      text: (text) => sheet.empty && reader.text(text),
      close(element) {
        if (sheet.empty) reader.close(element);
        sheet.empty = rows.length === 0;
      },
    };
  };
  for await (const _ of scanXml(content.chunks(), name, bySheet(list, styles)))
    if (sheets.some((sheet) => isWanted(sheet, options.sheet))) break;

  return {
    sheets,
    async *rows(sheet, notes) {
      const rows: SheetRow[] = [];
      let met = -1;
      sheets.length = sheet + 1;
      const handlers = bySheet((attributes) => {
        if (++met === sheet) return tableReader(rows, styles, notes, name);
        return met > sheet ? list(attributes) : undefined;
      });
      for await (const _ of scanXml(content.chunks(options.onProgress), name, handlers)) yield rows.splice(0);
    },
  };
}

/** Hands each sheet's content to the handlers that `start` gives for it, and what precedes the body to `styles`. */
function bySheet(
  start: (attributes: Attributes) => XmlHandlers | undefined,
  styles?: XmlHandlers,
): XmlHandlers {
  // document-content, body, spreadsheet, table. Deeper tables belong to drawings and links.
  const SHEET_DEPTH = 4;
  let depth = 0;
  let current = styles;
  let inBody = false;
  return {
    open(element, attributes) {
      depth++;
      if (depth === 2 && element === "body") [inBody, current] = [true, undefined];
      else if (inBody && depth === SHEET_DEPTH && element === "table") current = start(attributes);
      else current?.open(element, attributes);
    },
    text: (text) => current?.text?.(text),
    close(element) {
      if (depth-- === SHEET_DEPTH && inBody) current = undefined;
      current?.close?.(element);
    },
  };
}
