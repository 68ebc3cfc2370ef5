/** What the scanner needs in order to find where cells end. */
export interface Syntax {
  /** One ASCII character. */
  delimiter: string;
  /** Empty when no character quotes. */
  quote: '"' | "'" | "";
  /** How a quote is written inside a quoted cell. */
  escape: "double" | "backslash";
  /** Where spaces beside a separator are layout rather than text. */
  padding: "none" | "after" | "around";
}

/** Everything that is guessed about a delimited file. */
export interface Dialect extends Syntax {
  /** The file's encoding, by its `TextDecoder` name. */
  encoding: string;
  /** The line on which the table starts, from 1. Titles and `sep=` stand above it. */
  firstLine: number;
  /** 0 when the table starts with data. Rows after the first label the columns. */
  headerRows: 0 | 1 | 2 | 3;
  /** Separators that end every row without adding a column. */
  trailing: number;
  /** The header is one cell short, because the first column holds row names. */
  rowNames?: boolean;
  /** The first of two header rows names groups of columns, as merged cells do, and the second names the columns. */
  grouped?: boolean;
  /** The lines above `firstLine` that could belong to the table. */
  unsureTitles?: number[];
  /** What is taken for `trailing` separators could be a stray one in each row. */
  unsureTrailing?: boolean;
}

export const PLAIN_CSV: Syntax = { delimiter: ",", quote: '"', escape: "double", padding: "none" };

export const MAX_ROW_BYTES = 32 * 1024 * 1024;
export const MAX_COLUMNS = 50_000;
