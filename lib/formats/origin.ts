import type { ErrorCode } from "../base/errors.ts";
import type { KeyPlace } from "../projection/list-keys.ts";

export interface SheetInfo {
  name: string;
  hidden: boolean;
  /** No cell has a value. Chart sheets count as empty. */
  empty: boolean;
  /** Visible, and neither empty nor a cover or a page of notes. If no sheet is more than that, those count. */
  table: boolean;
}

/** Where a table came from, and what was met on the way. It can be posted between threads. */
export interface Origin {
  /** `json` is any file that says itself what its names and rows are, so Parquet too. */
  format: "delimited" | "workbook" | "json";
  /** The format's name in the registry, where `format` alone does not tell it. */
  kind?: string;
  /** The inner file's name for an archive, and otherwise the given name. */
  name: string;
  archive?: "gzip" | "zip";
  /** The files of a zip that can be opened, and the one that was. */
  entries?: string[];
  entry?: string;
  /** A workbook's sheets, a page's tables, or the lists of records that JSON wraps. */
  sheets?: SheetInfo[];
  sheet?: string;
  /** How many keys stand beside a wrapped list, and are left out. */
  beside?: number;
  /** By column, for records that have keys inside lists. */
  keys?: KeyPlace[];
  /** Columns that cannot be read, and show as empty. An export that uses one fails with its error. */
  unread?: { column: number; code: ErrorCode; message: string }[];
  /** Positions in the converted text. */
  hiddenColumns?: number[];
  /** How many hidden or filtered rows of the sheet hold a value, whether or not they were included. */
  hiddenRows?: number;
  /** How many values outside the hidden rows and columns are concealed by their format. */
  hiddenCells?: number;
  /** The same, or 0 if they were included. */
  hiddenCellsLeftOut?: number;
  /** How many rows of an HTML table a hidden cell leaves short, so that their other values may have moved. */
  shortRows?: number;
  formulas?: number;
  /** Formulas that were saved without a result, as scripts write them. Their cells are empty. */
  formulasWithoutResult?: number;
  tableName?: string;
  description?: string;
}
