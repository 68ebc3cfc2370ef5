import { type ByteSource, type Job, pieces } from "../../base/bytes.ts";
import type { Dialect } from "../dialect.ts";
import { ANY_WIDTH, type Bounds, RowReader } from "../row-reader.ts";
import { RowText } from "../row-text.ts";
import { typeOf } from "./shape.ts";
import { addRow } from "./totals.ts";

/** Adds up a table's rows above `offset`, going on from the last offset that was asked for. */
export async function addUp(
  source: ByteSource,
  dialect: Dialect,
  bounds: Bounds,
  offset: number,
  job: Job & { pace?: () => Promise<void> | undefined },
): Promise<void> {
  const from = bounds.addedUntil <= offset ? bounds.addedUntil : bounds.start;
  const totals = structuredClone(bounds.totals.get(from)) ?? { rows: 0, sums: [] };
  const columns = [...bounds.shape.columns.keys()].filter(
    (at) => typeOf(bounds.shape.columns[at]) === "number",
  );
  const reader = new RowReader(dialect, ANY_WIDTH, { offset: from, line: 1 });
  const text = new RowText(reader);
  const cellAt = (column: number): string => text.cell(column);
  const add = (bytes: Uint8Array, final: boolean): void => {
    for (reader.feed(bytes, final); reader.next(); ) addRow(totals, columns, cellAt);
  };
  for await (const slice of pieces(source, { signal: job.signal }, 256 * 1024, from, offset)) {
    add(slice, false);
    await job.pace?.();
  }
  add(new Uint8Array(0), true);
  bounds.totals.set(offset, totals);
  bounds.addedUntil = offset;
}
