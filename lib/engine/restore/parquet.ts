/** Restores a Parquet file as Parquet. A column that has no code or stand-in keeps its type. */
import type { ByteSink } from "../../base/bytes.ts";
import { PLAIN_CSV } from "../../csv/dialect.ts";
import { feed } from "../../csv/feed.ts";
import { createWriter } from "../../formats/parquet/write.ts";
import type { RecordTypes } from "../../formats/records/record-types.ts";
import type { WholeTable } from "../../formats/table-writer.ts";
import type { Unpacked, UnpackOptions } from "../../formats/unpacked.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { rowsOf } from "./delimited.ts";
import type { Restore, Restorer } from "./restorer.ts";

export async function restoreParquet(
  { source, origin, cellTypes }: Unpacked,
  sink: ByteSink,
  restorer: Restorer,
  options: UnpackOptions,
): Promise<void> {
  const names = (cellTypes as RecordTypes).columns.map(({ path }) => path.join("."));
  const sources = [...names.keys()].filter((column) => !isListKey({ origin }, column));
  const changed = new Set<number>();

  /** @param isCopy Another pass counts what is put back. */
  async function pass(
    restore: Restore,
    isCopy: boolean,
    row?: (cells: string[], line: number) => void,
    flush?: () => Promise<void>,
  ): Promise<void> {
    const { reader, text } = await rowsOf(source, PLAIN_CSV);
    for await (const _ of feed(source, reader, options)) {
      while (reader.next()) {
        if (reader.line === 1) continue;
        const cells = sources.map((column) => {
          const cell = text.exact(column);
          const real = restore(cell, { column: String(column), isCopy });
          if (real !== undefined) changed.add(column);
          return real ?? cell;
        });
        row?.(cells, reader.line);
      }
      await flush?.();
    }
  }

  const restore = await restorer.prepare((look) => pass(look, true));
  await pass(restore, true);
  const whole: WholeTable = {
    kept: new Map(names.entries()),
    changed,
    async scan(columns, take) {
      if (columns.length === 0) return;
      await pass(restore, true, (cells, line) => {
        for (const column of columns) take(column, cells[column], line);
      });
    },
    numberStyles: async () => [],
    once: (learn) => learn(),
  };
  const headerRows = [sources.map((column) => names[column])];
  const writer = await createWriter(sink, { headerRows, sources, origin, cellTypes, whole });
  await pass(restore, false, writer.row, writer.flush);
  await writer.end();
}
