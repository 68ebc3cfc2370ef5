import { feed } from "../../../csv/feed.ts";
import { RowText } from "../../../csv/row-text.ts";
import { open } from "../../testing/run.ts";
import { rowReader } from "../rows.ts";
import { layoutQuestions } from "../unsure.ts";

/** A table's rows from `from` on, each as one text with `|` between its cells. A damaged row starts with `!`. */
export async function rowsOf(table, from = undefined) {
  const reader = rowReader(table, from);
  const text = new RowText(reader);
  const rows = [];
  const positions = [];
  for await (const _ of feed(table.source, reader)) {
    while (reader.next()) {
      const damaged = reader.fault !== null || reader.cells !== reader.width;
      rows.push((damaged ? "!" : "") + text.all().join("|"));
      positions.push(reader.position);
    }
  }
  return { rows, positions, leftOut: reader.leftOut };
}

export async function read(content, reading = {}, chunkSize = undefined) {
  const table = await open(content, reading, chunkSize);
  const { info } = table;
  const found = await rowsOf(table);
  const asks = layoutQuestions(info, null, found.leftOut).map(({ kind }) => kind);
  return { table, names: info.names.join("|"), asks, ...found };
}
