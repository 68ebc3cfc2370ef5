/**
 * Gives each cell its column. Displayed cells stand where a browser puts them. A cell that is not displayed takes no
 * room there, so it is either part of a hidden column, which the header shows by hiding a cell in the same place, or
 * it has no column and is left out.
 */
import { ColanderError } from "../../base/errors.ts";
import { checkColumnCount } from "../limits.ts";
import type { UnpackOptions } from "../unpacked.ts";
import { type SheetNotes, SheetRow } from "../workbook/workbook.ts";
import type { CellShape, PageRow, PageTable } from "./tables.ts";

/** A few tags can span this many places, each of which takes time. */
const MAX_SPANNED = 200_000_000;

/** Where a row's cells stand among the displayed columns. */
interface Placing {
  /** For a cell that takes no room, the column that it stands before. */
  columns: number[];
  /** The columns that the row fills, with those that cells from above reach into. */
  reach: number;
}

/** The places that cells from above have taken, as a table's rows go by. */
class Spans {
  readonly #countsGoneRows: boolean;
  readonly #name: string;
  /** By column, the first row that is free. */
  #freeFrom: number[] = [];
  #row = 0;
  #spanned = 0;

  constructor(countsGoneRows: boolean, name: string) {
    this.#countsGoneRows = countsGoneRows;
    this.#name = name;
  }

  /** No cell reaches out of its row group. */
  *rowsOf({ groups }: PageTable): Generator<PageRow> {
    for (const group of groups) {
      this.#freeFrom = [];
      yield* group;
    }
  }

  freeFrom(start: number): number {
    let column = start;
    while (this.#freeFrom[column] > this.#row) column++;
    this.#spend(column - start);
    return column;
  }

  place({ shapes }: PageRow, takesRoom: (cell: number) => boolean = (cell) => !shapes[cell].gone): Placing {
    let next = 0;
    const columns = shapes.map(({ colspan }, cell) => {
      if (!takesRoom(cell)) return next;
      const column = this.freeFrom(next);
      next = column + colspan;
      return column;
    });
    checkColumnCount(next, this.#name);
    return { columns, reach: this.freeFrom(next) };
  }

  pass(
    { shapes, gone }: PageRow,
    { columns }: Placing,
    takesRoom: (cell: number) => boolean = (cell) => !shapes[cell].gone,
  ): void {
    if (gone && !this.#countsGoneRows) return;
    shapes.forEach(({ colspan, rowspan }, cell) => {
      if (rowspan === 1 || !takesRoom(cell)) return;
      this.#spend(colspan);
      for (let column = columns[cell]; column < columns[cell] + colspan; column++)
        this.#freeFrom[column] = Math.max(this.#freeFrom[column] ?? 0, this.#row + rowspan);
    });
    this.#row++;
  }

  #spend(places: number): void {
    this.#spanned += places;
    if (this.#spanned > MAX_SPANNED)
      throw new ColanderError(
        "limit",
        `${this.#name} has merged cells that spread over too many others. Save the table as CSV, and open that.`,
      );
  }
}

/** What the displayed rows have in common. */
interface Survey {
  countsGoneRows: boolean;
  /** The first row that is as wide as most, and merges no cells if any such does not. */
  header?: { row: PageRow; placing: Placing };
  /** The rows that reach as far as the header, and those that do not. */
  full: number;
  uneven: number;
}

function survey(table: PageTable, countsGoneRows: boolean, name: string): Survey {
  const spans = new Spans(countsGoneRows, name);
  const counts = new Map<number, number>();
  const firsts = new Map<string, { row: PageRow; placing: Placing; merges: boolean }>();
  let rows = 0;
  for (const row of spans.rowsOf(table)) {
    const placing = spans.place(row);
    spans.pass(row, placing);
    if (row.gone || row.shapes.every(({ gone }) => gone)) continue;
    rows++;
    counts.set(placing.reach, (counts.get(placing.reach) ?? 0) + 1);
    const merges = row.shapes.some(({ colspan }) => colspan > 1);
    if (!firsts.has(`${placing.reach} ${merges}`))
      firsts.set(`${placing.reach} ${merges}`, { row, placing, merges });
  }
  const [[usual] = [0]] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a);
  const wide = [...firsts.values()].filter(({ placing }) => placing.reach >= usual);
  const header = wide.find(({ merges }) => !merges) ?? wide[0];
  const full = counts.get(header?.placing.reach) ?? 0;
  return { countsGoneRows, header, full, uneven: rows - full };
}

/**
 * A browser does not count the rows that are not displayed against a `rowspan`, so a filter that hides some pushes
 * the cells of others aside. Where counting them is what makes the table even, that is how it was written.
 */
function bestSurvey(table: PageTable, name: string): Survey {
  const shown = survey(table, false, name);
  if (!table.groups.some((group) => group.some(({ gone }) => gone))) return shown;
  const written = survey(table, true, name);
  return written.uneven < shown.uneven ? written : shown;
}

/** The columns that are not displayed, and the places that they take among the others. */
class HiddenColumns {
  /** By the displayed column that they stand before. */
  readonly #counts = new Map<number, number>();
  readonly #before: number[] = [0];

  constructor(
    shapes: readonly CellShape[] = [],
    { columns, reach }: Placing = { columns: [], reach: 0 },
    name = "",
  ) {
    shapes.forEach(({ gone, colspan }, cell) => {
      if (gone) this.#counts.set(columns[cell], (this.#counts.get(columns[cell]) ?? 0) + colspan);
    });
    for (let column = 0; column <= reach; column++)
      this.#before.push(this.#before[column] + (this.#counts.get(column) ?? 0));
    checkColumnCount(this.positionOf(reach), name);
  }

  get exist(): boolean {
    return this.#counts.size > 0;
  }

  /** Of a displayed column, among all. */
  positionOf(column: number): number {
    return column + this.#before[Math.min(column + 1, this.#before.length - 1)];
  }

  *ranges(): Generator<{ first: number; last: number }> {
    for (const [column, count] of this.#counts)
      yield { first: this.positionOf(column) - count, last: this.positionOf(column) - 1 };
  }

  /** By cell, the positions of those that stand in hidden columns. Neighbours do so only if they fill the same. */
  claim({ shapes }: PageRow, { columns }: Placing, spans: Spans): Map<number, number> {
    const positions = new Map<number, number>();
    for (let first = 0, end = 0; this.#counts.size > 0 && first < shapes.length; first = ++end) {
      let width = 0;
      for (; shapes[end]?.gone; end++) width += shapes[end].colspan;
      if (width === 0) continue;
      const free: number[] = [];
      for (let column = columns[first], last = spans.freeFrom(column); column <= last; column++)
        for (let left = this.#counts.get(column) ?? 0; left > 0 && free.length <= width; left--)
          free.push(this.positionOf(column) - left);
      if (free.length !== width) continue;
      for (let cell = first, at = 0; cell < end; at += shapes[cell++].colspan) positions.set(cell, free[at]);
    }
    return positions;
  }
}

export function* sheetRows(
  table: PageTable,
  notes: SheetNotes,
  { name, hiddenCells }: UnpackOptions,
): Generator<SheetRow> {
  const { countsGoneRows, header, full, uneven } = bestSurvey(table, name);
  const width = header?.placing.reach ?? 0;
  const hidden = new HiddenColumns(header?.row.shapes, header?.placing, name);
  for (const range of [...hidden.ranges(), ...declaredHidden(table, hidden)])
    notes.columns.push({ ...range, hidden: true });
  // Where the header hides a cell that its rows show, or they all hide one that it shows, the table says which is which.
  const isProven = hiddenCells || (full === 1 && uneven > 1);
  let isBelowHeader = false;

  const spans = new Spans(countsGoneRows, name);
  let index = 0;
  for (const own of spans.rowsOf(table)) {
    const row =
      header && hidden.exist && spans.place(own).reach > width ? mended(own, header, hidden, spans) : own;
    const { shapes, texts } = row;
    const isEmptied = shapes.length > 0 && shapes.every(({ gone }) => gone);
    const sheetRow = new SheetRow(index++, row.gone || row.veiled || isEmptied);
    let placing = spans.place(row);
    let takesRoom = (cell: number): boolean => !shapes[cell].gone;
    const claimed = hidden.claim(row, placing, spans);
    const isStray = (cell: number): boolean => shapes[cell].gone && !claimed.has(cell);
    const firstStray = shapes.findIndex((_, cell) => isStray(cell));
    if (firstStray >= 0 && placing.reach < width) {
      // Either a hidden cell has left its column and pulled the next ones after it, or the row lacks its last.
      const pulls = shapes.findLastIndex(({ gone }) => !gone) > firstStray;
      const isUnclaimed = (cell: number): boolean => !claimed.has(cell);
      const written = spans.place(row, isUnclaimed);
      if (written.reach === width && (!pulls || isProven || !isBelowHeader))
        [placing, takesRoom] = [written, isUnclaimed];
      else sheetRow.endsShort = pulls;
    }
    spans.pass(row, placing, isEmptied ? (cell) => !shapes[cell].gone : takesRoom);
    isBelowHeader ||= row === header?.row;

    texts.forEach((text, cell) => {
      const position = takesRoom(cell) ? hidden.positionOf(placing.columns[cell]) : claimed.get(cell);
      if (text === "") return;
      if (position === undefined) notes.unplacedCells += Number(!sheetRow.hidden);
      else sheetRow.set(position, text);
      if (position !== undefined && (shapes[cell].veiled || (isStray(cell) && !isEmptied)))
        sheetRow.conceal(position);
    });
    if (sheetRow.endsShort && !sheetRow.hidden) notes.shortRows++;
    if (sheetRow.filled > 0) yield sheetRow;
    else if (sheetRow.hidden) index--;
  }
}

/** A row that is too wide only for showing its cell of a hidden column, with that cell where it belongs. */
function mended(
  row: PageRow,
  header: Required<Survey>["header"],
  hidden: HiddenColumns,
  spans: Spans,
): PageRow {
  const above = header.row.shapes;
  if (row.shapes.length !== above.length || row.shapes.some(({ gone }, cell) => gone && !above[cell].gone))
    return row;
  const like = { ...row, shapes: row.shapes.map((shape, cell) => ({ ...shape, gone: above[cell].gone })) };
  const placing = spans.place(like);
  const fits =
    placing.reach === header.placing.reach &&
    hidden.claim(like, placing, spans).size === above.filter(({ gone }) => gone).length;
  return fits ? like : row;
}

/** A browser hides a `<col>` only if it is collapsed. Excel also hides one that is not displayed, and writes it so. */
function* declaredHidden(
  { columns }: PageTable,
  hidden: HiddenColumns,
): Generator<{ first: number; last: number }> {
  let [written, displayed] = [0, 0];
  for (const { span, style } of columns) {
    if (style.gone) yield { first: written, last: written + span - 1 };
    else if (style.visibility === "collapse")
      yield { first: hidden.positionOf(displayed), last: hidden.positionOf(displayed + span - 1) };
    written += span;
    if (!style.gone) displayed += span;
  }
}
