import { findPart, type ZipFile } from "../archive/zip-reader.ts";
import type { SheetInfo } from "../origin.ts";
import { passwordProtected } from "../refusals.ts";
import type { UnpackOptions } from "../unpacked.ts";
import { SheetNotes, type SheetRow, type Workbook } from "../workbook/workbook.ts";
import { type Attributes, decodeEntities, readXml, scanXml, type XmlHandlers } from "../workbook/xml.ts";
import { tableReader } from "./read-table.ts";
import { OdsStyles } from "./styles.ts";

/** All sheets share one part, so it is read once to list them and once more for the chosen one. */
export async function open(zip: ZipFile[], { name, onProgress }: UnpackOptions): Promise<Workbook> {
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
  const list = (attributes: Attributes): XmlHandlers => {
    const values = attributes();
    const hidden = styles.hiddenTables.has(values["table:style-name"] ?? "");
    const sheet = { name: decodeEntities(values["table:name"]), hidden, empty: true };
    sheets.push(sheet);
    const rows: SheetRow[] = [];
    const reader = tableReader(rows, styles, new SheetNotes(), name);
    return {
      open: (...tag) => sheet.empty && reader.open(...tag),
      text: (text) => sheet.empty && reader.text(text),
      close(element) {
        if (sheet.empty) reader.close(element);
        sheet.empty = rows.length === 0;
      },
    };
  };
  await readXml(
    content.chunks((share) => onProgress?.(share / 3)),
    name,
    bySheet(list, styles),
  );

  return {
    sheets,
    async *rows(sheet, notes) {
      const rows: SheetRow[] = [];
      let met = 0;
      const handlers = bySheet(() => (met++ === sheet ? tableReader(rows, styles, notes, name) : undefined));
      for await (const _ of scanXml(
        content.chunks((share) => onProgress?.((1 + 2 * share) / 3)),
        name,
        handlers,
      )) {
        yield rows.splice(0);
        if (met > sheet + 1) return;
      }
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
