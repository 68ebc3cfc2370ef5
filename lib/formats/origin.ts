export interface SheetInfo {
  name: string;
  hidden: boolean;
  /** No cell has a value. Chart sheets count as empty. */
  empty: boolean;
}

/** Where a table came from, and what was met on the way. It can be posted between threads. */
export interface Origin {
  format: "delimited" | "workbook" | "json";
  /** The inner file's name for an archive, and otherwise the given name. */
  name: string;
  archive?: "gzip" | "zip";
  /** The files of a zip that can be opened, and the one that was. */
  entries?: string[];
  entry?: string;
  sheets?: SheetInfo[];
  sheet?: string;
  /** Positions in the converted text. */
  hiddenColumns?: number[];
  /** How many hidden or filtered rows of the sheet hold a value, whether or not they were included. */
  hiddenRows?: number;
  formulas?: number;
  /** Formulas that were saved without a result, as scripts write them. Their cells are empty. */
  formulasWithoutResult?: number;
  tableName?: string;
  description?: string;
}
