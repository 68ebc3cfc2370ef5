import { type Cascade, isFolded, type Style } from "./cascade.ts";
import { attribute, type Element, elementsIn, fieldText, isElement, type Node } from "./nodes.ts";

/** The HTML Standard's bounds. */
const MAX_COLSPAN = 1000;
const MAX_ROWSPAN = 65_534;
const ON_OWN_LINE = /^(block|flex|grid|table|list-item|flow-root)( |$)/;
/** Stands in a cell's text for the edge of a block, where several make one line break. */
const EDGE = "\f";
/** The parser lets this into no text, so it can mark the place of a table inside a cell. */
const TABLE_MARK = "\0";

/** All of a cell but its text. Most cells share one. */
export interface CellShape {
  colspan: number;
  /** `Infinity` reaches the end of the row group. */
  rowspan: number;
  /** Not displayed, so that it takes no room. */
  gone: boolean;
  /** It keeps its room, and shows nothing of its text. */
  veiled: boolean;
}

export interface PageRow {
  texts: string[];
  shapes: readonly CellShape[];
  gone: boolean;
  veiled: boolean;
}

export interface PageTable {
  hidden: boolean;
  /** The rows of each `<thead>`, `<tbody>` and `<tfoot>`, in the order that they show. */
  groups: PageRow[][];
  /** The style of each column that a `<col>` or `<colgroup>` declares. */
  columns: { span: number; style: Style }[];
  /** Those that have text. */
  rows: number;
  cells: number;
}

interface Inner {
  row: PageRow;
  cell: number;
  /** In the order of their marks. */
  tables: Element[];
}

const PLAIN: CellShape = { colspan: 1, rowspan: 1, gone: false, veiled: false };

/** Reads the elements of a page's tables, as they show. */
export class Tables {
  readonly #cascade: Cascade;
  readonly #rows = new WeakMap<Element, PageRow>();
  /** By table, its cells that hold others. */
  readonly #inner = new Map<Node | null, Inner[]>();
  /** The table in one of whose cells a table stands. */
  readonly #outer = new Map<Element, Node | null>();
  #shapes: readonly CellShape[] = [];

  constructor(cascade: Cascade) {
    this.#cascade = cascade;
  }

  /** Reads a row that has ended, and empties its element. */
  take(element: Element): void {
    this.#rows.set(element, this.#row(element));
    element.childNodes = [];
  }

  /** The page's tables, less those that are only the layout of a cell. `elements` are in the page's order. */
  finish(elements: Element[]): PageTable[] {
    const tables = new Map(elements.map((element) => [element as Node | null, this.#table(element)]));
    // A table inside a cell is that cell's text if it has one row, or is smaller than the table around it.
    const hosts = new Map<Node | null | undefined, PageTable>();
    for (const element of elements) {
      const [table, host] = [tables.get(element) as PageTable, hosts.get(this.#outer.get(element))];
      hosts.set(element, host && (table.rows <= 1 || table.cells < host.cells) ? host : table);
    }
    const isLayout = (element: Element): boolean => hosts.get(element) !== tables.get(element);
    for (const element of elements.toReversed())
      for (const { row, cell, tables: inner } of this.#inner.get(element) ?? []) {
        const isAsked =
          row.gone ||
          row.veiled ||
          row.shapes[cell].gone ||
          row.shapes[cell].veiled ||
          tables.get(element)?.hidden;
        const texts = inner.map((each) => {
          const table = tables.get(each) as PageTable;
          return isLayout(each) && (isAsked || !table.hidden) ? asText(table) : "";
        });
        let at = 0;
        row.texts[cell] = shown(row.texts[cell].replaceAll(TABLE_MARK, () => EDGE + texts[at++] + EDGE));
      }
    return elements
      .filter((element) => !isLayout(element))
      .map((element) => withCounts(tables.get(element) as PageTable))
      .filter(({ cells }) => cells > 0);
  }

  #table(element: Element): PageTable {
    const cascade = this.#cascade;
    const groups = elementsIn(element, "thead", "tbody", "tfoot");
    // Only the first header and the first footer move.
    const [head, foot] = ["table-header-group", "table-footer-group"].map((display) =>
      groups.find((group) => cascade.styleOf(group).display === display),
    );
    const rowsOf = (group: Element) =>
      elementsIn(group, "tr").map((row) => this.#rows.get(row) ?? this.#row(row));
    const rows = [head ?? [], groups.filter((group) => group !== head && group !== foot), foot ?? []]
      .flat()
      .map(rowsOf);
    const columns = elementsIn(element, "colgroup")
      .flatMap((group) => (elementsIn(group, "col").length > 0 ? elementsIn(group, "col") : group))
      .map((column) => ({
        span: span(column, "span", MAX_COLSPAN) || 1,
        style: this.#within(cascade.styleOf(element), column),
      }));
    const { gone, visibility } = cascade.styleOf(element);
    const veiled =
      visibility !== "visible" && rows.every((group) => group.every((row) => row.veiled || row.gone));
    // Whoever asks for a hidden table asks for what it would show.
    if (veiled) for (const group of rows) for (const row of group) row.veiled = false;
    return withCounts({
      hidden: gone || veiled,
      groups: rows,
      columns: veiled ? [] : columns,
      rows: 0,
      cells: 0,
    });
  }

  /** The style of a row or a column, in which only its own table can have made it `gone`. */
  #within(table: Style, element: Element): Style {
    const group = element.parentNode as Element;
    const own = this.#cascade.within(this.#cascade.styleOf(group), element);
    const isGroupGone = group.tagName !== "table" && this.#cascade.styleOf(group).display === "none";
    return table.gone ? { ...own, gone: own.display === "none" || isGroupGone } : own;
  }

  #row(element: Element): PageRow {
    const table = (element.parentNode as Element).parentNode;
    if (!isElement(table)) return { texts: [], shapes: [], gone: true, veiled: false };
    const style = this.#within(this.#cascade.styleOf(table), element);
    const cells = elementsIn(element, "td", "th").map((cell) => {
      const own = this.#cascade.within(style, cell);
      return { cell, gone: own.display === "none", ...this.#content(cell, own) };
    });
    const veiled =
      style.visibility === "collapse" ||
      (style.visibility !== "visible" &&
        cells.every(({ gone, veiled, text }) => gone || veiled || text === ""));
    const shapes = cells.map(({ cell, gone, ...content }, at): CellShape => {
      const [colspan, rowspan] = [
        span(cell, "colspan", MAX_COLSPAN) || 1,
        span(cell, "rowspan", MAX_ROWSPAN) || Infinity,
      ];
      const shape = { colspan, rowspan, gone, veiled: content.veiled && !veiled };
      return [PLAIN, this.#shapes[at]].find((known) => known && isSame(known, shape)) ?? shape;
    });
    if (shapes.length !== this.#shapes.length || shapes.some((shape, at) => shape !== this.#shapes[at]))
      this.#shapes = shapes;
    const row = { texts: cells.map(({ text }) => text), shapes: this.#shapes, gone: style.gone, veiled };
    for (const [cell, { tables }] of cells.entries()) {
      if (tables.length === 0) continue;
      if (!this.#inner.has(table)) this.#inner.set(table, []);
      this.#inner.get(table)?.push({ row, cell, tables });
      for (const inner of tables) this.#outer.set(inner, table);
    }
    return row;
  }

  /** A cell's visible text, or if the cell itself is invisible and shows none, all that it would show. */
  #content(cell: Element, style: Style): { text: string; veiled: boolean; tables: Element[] } {
    const tables: Element[] = [];
    let [visible, all] = ["", ""];
    const waiting: [Node | string, Style][] = [];
    const enter = (element: Element, own: Style): void => {
      for (const node of element.childNodes.toReversed())
        if (isElement(node) || !isFolded(element)) waiting.push([node, own]);
    };
    enter(cell, style);
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [node, outer] = next;
      let text = typeof node === "string" ? node : "";
      if (typeof node !== "string" && "value" in node) {
        const value = node.value.replace(/[\t\n\f\r]/g, " ");
        all += value;
        if (outer.visibility === "visible") visible += value;
        continue;
      }
      if (typeof node !== "string" && isElement(node)) {
        const own = this.#cascade.within(outer, node);
        const field = fieldText(node);
        if (field !== undefined && own.display !== "none")
          waiting.push([{ nodeName: "#text", value: field, parentNode: node }, own]);
        if (own.display === "none" || field !== undefined) continue;
        if (node.tagName === "table") tables.push(node);
        if (node.tagName === "table" || node.tagName === "br")
          text = node.tagName === "br" ? "\n" : TABLE_MARK;
        else {
          text = ON_OWN_LINE.test(own.display) ? EDGE : "";
          if (text) waiting.push([text, own]);
          enter(node, own);
        }
      }
      all += text;
      visible += text;
    }
    const veiled = style.visibility !== "visible" && /^[\s\0]*$/.test(visible) && all.trim() !== "";
    return { text: shown(veiled ? all : visible), veiled, tables };
  }
}

const isSame = (a: CellShape, b: CellShape): boolean =>
  a.colspan === b.colspan && a.rowspan === b.rowspan && a.gone === b.gone && a.veiled === b.veiled;

function span(element: Element, name: string, most: number): number {
  const value = Number.parseInt(attribute(element, name) ?? "1", 10);
  return value >= 0 ? Math.min(most, value) : 1;
}

function withCounts(table: PageTable): PageTable {
  let [rows, cells] = [0, 0];
  for (const group of table.groups)
    for (const { texts } of group) {
      const before = cells;
      for (const text of texts) if (text !== "" && !/^[\s\0]*$/.test(text)) cells++;
      if (cells > before) rows++;
    }
  return { ...table, rows, cells };
}

/** What a table shows, as the text of the cell around it. */
function asText({ groups }: PageTable): string {
  return groups
    .flat()
    .filter(({ gone, veiled }) => !gone && !veiled)
    .map(({ texts, shapes }) => texts.filter((_, at) => !shapes[at].gone && !shapes[at].veiled).join(" "))
    .join(EDGE);
}

/** A cell as a browser lays it out: runs of spaces are one, and none stands at the edge of a line. */
function shown(text: string): string {
  const trimmed = text.trim();
  if (!/[\n\f]| {2}/.test(trimmed)) return trimmed;
  return trimmed.replace(
    /[ \n\f]+/g,
    (run) => "\n".repeat(run.split("\n").length - 1) || (run.includes("\f") ? "\n" : " "),
  );
}
