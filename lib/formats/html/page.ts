import { type DefaultTreeAdapterMap, defaultTreeAdapter, html, Parser } from "parse5";
import { ColanderError } from "../../base/errors.ts";
import { damaged } from "../refusals.ts";
import { Cascade } from "./cascade.ts";
import type { Element, Node } from "./nodes.ts";
import { Selectors } from "./selectors.ts";
import { type PageTable, Tables } from "./tables.ts";

/** The parser searches the open elements at many a tag, so without a limit its time would be quadratic. */
const MAX_DEPTH = 5000;
const PAGE_END = /<\/(body|html)\s*>\s*$/i;

/**
 * Builds a page's tree as the HTML Standard does, and gives its tables. A tree takes many times the page's size, so
 * each row is read and let go as it ends. If its style then proves to depend on more of the page, all is read again.
 */
export async function readTables(text: () => AsyncIterable<string>, name: string): Promise<PageTable[]> {
  return (await parse(text(), name, true)) ?? ((await parse(text(), name, false)) as PageTable[]);
}

async function parse(
  text: AsyncIterable<string>,
  name: string,
  eager: boolean,
): Promise<PageTable[] | undefined> {
  const elements: Element[] = [];
  const sheets: Element[] = [];
  const ended: Element[] = [];
  let room = MAX_DEPTH;
  const parser: Parser<DefaultTreeAdapterMap> = new Parser({
    treeAdapter: {
      ...defaultTreeAdapter,
      onItemPush(element) {
        // Formatting that is never closed is opened again in each block, so few tags could make many elements.
        if (parser.openElements.stackTop > MAX_DEPTH || --room < 0) throw tangled(name);
        if (element.tagName === "table") elements.push(element);
      },
      onItemPop(element) {
        if (element.tagName === "style") sheets.push(element);
        else if (eager && element.tagName === "tr") ended.push(element);
      },
    },
  });

  let row: Element | undefined;
  let misread = false;
  let hasRead = false;
  const looksInside = (node: Node): void => {
    let outer: Node | null = node;
    while (row && outer && outer !== row) outer = "parentNode" in outer ? outer.parentNode : null;
    // Outside the row at hand, and in a table inside it, the tree is not whole.
    misread ||= eager && (outer !== row || node.nodeName === "table");
  };
  let reading: { cascade: Cascade; tables: Tables } | undefined;
  function catchUp(): Tables {
    if (!reading) {
      const cascade = new Cascade(
        new Selectors(parser.document.mode === html.DOCUMENT_MODE.QUIRKS, looksInside),
      );
      reading = { cascade, tables: new Tables(cascade) };
    }
    for (const sheet of sheets.splice(0)) if (reading.cascade.learn(sheet) && hasRead) misread = true;
    for (row of ended.splice(0)) {
      if (misread) break;
      reading.tables.take(row);
      hasRead = true;
    }
    row = undefined;
    return reading.tables;
  }

  let tail = "";
  for await (const piece of text) {
    room += piece.length;
    tail = (tail + piece).trimEnd().slice(-20);
    parser.tokenizer.write(piece, false);
    if (ended.length > 0) catchUp();
    if (misread) return undefined;
  }
  const { items, stackTop } = parser.openElements;
  const innermost = items.slice(0, stackTop + 1).findLast(({ nodeName }) => /^(td|th|table)$/.test(nodeName));
  if (innermost && innermost.nodeName !== "table" && !PAGE_END.test(tail)) throw damaged(name);
  parser.tokenizer.write("", true);
  const tables = catchUp().finish(elements);
  return misread ? undefined : tables;
}

function tangled(name: string): ColanderError {
  return new ColanderError(
    "limit",
    `${name} is a web page that leaves thousands of tags open. Open it in a spreadsheet program, save it as .xlsx or CSV, and open that.`,
  );
}
