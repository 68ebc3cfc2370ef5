/** Turns a file's row groups into comma-separated text, as far as it is asked for. */
import { ByteBuffer } from "../../base/byte-buffer.ts";
import { LF } from "../../csv/scanner.ts";
import type { TextPiece } from "../growing-text.ts";
import { EMPTY_STRING, nullAt } from "../records/record-types.ts";
import { Cells, EMPTY, NULL } from "./cells.ts";
import { type Cursor, ListCursor, type Taken, ValueCursor } from "./cursors.ts";
import { type Field, within } from "./fields.ts";
import { StoredGroup } from "./pages.ts";
import type { ParquetTypes } from "./parquet-types.ts";

/** So many cells stay in the processor's cache between being made and being copied. */
const BATCH_CELLS = 16_384;
const FEWEST_ROWS = 16;
const PIECE = 256 * 1024;

/**
 * The names are a piece of their own, so reading them decodes nothing.
 * @param wanted Every other column's cells are empty, and its chunks are not read.
 */
export async function* textOf(types: ParquetTypes, wanted: ReadonlySet<number>): AsyncGenerator<TextPiece> {
  const { file } = types;
  const batch = Math.max(FEWEST_ROWS, Math.floor(BATCH_CELLS / file.columns.length));
  const unread: Taken = { cells: new Cells(), rows: new Int32Array(batch) };
  const taken = file.columns.map(({ refusal, list }, column) =>
    wanted.has(column) && wanted.has(list ?? column) && !refusal
      ? { cells: new Cells(), rows: new Int32Array(batch) }
      : unread,
  );
  const read = [...file.columns.entries()].filter(
    ([at, { list }]) => taken[at] !== unread && list === undefined,
  );
  const chunks = read.flatMap(([, { field }]) => within(field).flatMap(({ chunk }) => chunk ?? []));
  const byField = new Map(
    file.columns.flatMap(({ field }, at) => (taken[at] === unread ? [] : [[field, taken[at]]])),
  );
  const ofList = (list: Field) =>
    new Map(
      within(list).flatMap((field) => (byField.has(field) ? [[field, byField.get(field) as Taken]] : [])),
    );

  const out = new ByteBuffer();
  const header = new Cells();
  const names = file.columns.map(({ path }) => ({
    cells: header,
    rows: Int32Array.of(header.text(path.join("."))),
  }));
  copyRow(out, names, 0, 0);
  yield { bytes: out.take(), done: 0 };

  let line = 2 + [...header.breaks.values()].reduce((sum, breaks) => sum + breaks, 0);
  let done = 0;
  const spare = Math.max(0, taken.indexOf(unread));
  for (const stored of file.footer.row_groups) {
    const group = new StoredGroup(file, stored, chunks);
    const cursors = read.map(
      ([at, column]): Cursor =>
        column.field.item
          ? new ListCursor(group, column, ofList(column.field))
          : new ValueCursor(group, column, taken[at]),
    );
    for (let left = group.rows; left > 0; ) {
      let count = Math.min(batch, left);
      for (const cursor of cursors) count = Math.min(count, await cursor.ready());
      for (const cursor of cursors) cursor.take(count);
      line = noteBlanks(types, taken, count, line);
      left -= count;
      for (let row = 0; row < count; row++) {
        copyRow(out, taken, row, spare);
        done++;
        if (out.length >= PIECE) yield { bytes: out.take(), done: done / file.rows };
      }
    }
  }
  yield { bytes: out.take(), done: 1 };
}

/** Tells `types` of the empty cells that are no plain nulls, makes them plain cells, and gives the next row's line. */
function noteBlanks(types: ParquetTypes, taken: Taken[], count: number, first: number): number {
  const lines = new Float64Array(count + 1).fill(1);
  lines[0] = first;
  for (const { cells, rows } of taken)
    if (cells.breaks.size > 0)
      for (let row = 0; row < count; row++) lines[row + 1] += cells.breaks.get(rows[row]) ?? 0;
  for (let row = 0; row < count; row++) lines[row + 1] += lines[row];
  for (const [column, { rows }] of taken.entries())
    for (let row = 0; row < count; row++) {
      const cell = rows[row];
      if (cell === EMPTY) types.setBlank(lines[row], column, EMPTY_STRING);
      else if (cell < 0) {
        types.setBlank(lines[row], column, nullAt(-cell));
        rows[row] = NULL;
      }
    }
  return lines[count];
}

/** @param spare The column that gets quotes in a row of nulls, which would otherwise be a blank line. */
function copyRow(out: ByteBuffer, taken: Taken[], row: number, spare: number): void {
  const start = out.length;
  for (let column = 0; column < taken.length; column++) {
    const { cells, rows } = taken[column];
    const { starts, buffer } = cells;
    const [from, to] = [starts[rows[row]], starts[rows[row] + 1]];
    out.reserve(to - from);
    out.copy(buffer.bytes, buffer.view, from, to);
  }
  if (out.length - start === taken.length) {
    out.length = start + spare;
    out.text(`""${",".repeat(taken.length - spare)}`);
  }
  out.bytes[out.length - 1] = LF;
}
