import { ColanderError } from "../../base/errors.ts";
import { cleanFor } from "../../cleaning/registry.ts";
import { MadeRows } from "../../csv/made-rows.ts";
import { type Position, RowReader } from "../../csv/row-reader.ts";
import { fileWidth, textOf } from "../../projection/made.ts";
import type { OpenTable } from "./table.ts";

/** Reads a table's data rows, from the first or from a position that an earlier reader gave. */
export function rowReader({ dialect, info, data, bounds }: OpenTable, from: Position = data): RowReader {
  if (!info.made) return new RowReader(dialect, info.names.length, from, bounds);
  const made = [...info.made.values()];
  const cells = made.map((column) => ({ sources: column.sources, make: cleanFor(column) }));
  const reader = new MadeRows(dialect, fileWidth(info.names, info.made), from, bounds, cells);
  const unfit = made.find((column) => reader.legacy?.holds(textOf(column)) === false);
  if (!unfit) return reader;
  throw new ColanderError(
    "invalid-input",
    `This file is in ${dialect.encoding.toUpperCase()}, which lacks a character of the text for ${JSON.stringify(unfit.name)}. Use other text, or save the file as UTF-8 first.`,
  );
}
