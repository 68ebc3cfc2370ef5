import type { ByteSource } from "../../base/bytes.ts";
import type { Cleaning } from "../../cleaning/cleaning.ts";
import type { Checkpoint } from "../../csv/checkpoints.ts";
import type { EncodingCandidate } from "../../csv/detect/encoding.ts";
import type { Dialect } from "../../csv/dialect.ts";
import type { Unsure } from "../../csv/left-out.ts";
import type { ShownLine } from "../../csv/lines.ts";
import type { Bounds, Position } from "../../csv/row-reader.ts";
import type { Origin } from "../../formats/origin.ts";
import type { Selection, Unpacked } from "../../formats/unpacked.ts";
import type { Made } from "../../projection/made.ts";

/** The guesses that a user can overrule. */
export interface ReadOptions
  extends Partial<Omit<Dialect, "rowNames" | "grouped" | "unsureTitles" | "unsureTrailing">>,
    Selection {
  /** Which of several tables in the file or sheet, from 1. */
  table?: number;
  /** Read totals and notes below the table as rows. */
  keepFooter?: boolean;
  /** Read what looks like a further table as more rows of this one. */
  oneTable?: boolean;
  /** The lines that could be rows and are, and those that are not. Any other such line is asked about. */
  keepUnsure?: Unsure[];
  skipUnsure?: Unsure[];
  /** The line of the column names. Unlike `firstLine`, it also says that there are names, or that there are none. */
  headerLine?: number | "none";
}

/** Enough of a table to pick it from a list. */
export interface TableSummary {
  /** The line of its header. */
  line: number;
  /** Its first few. */
  names: string[];
  /** Its rows, titles and footer included. */
  lines: number;
}

/** What is known about a file once its head has been read. Plain data, so it can cross to the page. */
export interface TableInfo {
  fileName: string;
  fileSize: number;
  origin: Origin;
  dialect: Dialect;
  /** Which table of the file or sheet this is, from 1. */
  table: number;
  /** The tables that stand above it. */
  tablesAbove: TableSummary[];
  /** Set while the encoding is in doubt, the guess first. Text must not be converted until the user has chosen. */
  encodingCandidates?: EncodingCandidate[];
  /** Empty for a column without a name. */
  names: string[];
  /** Set where the last of them are made from the others. Only `infoWith` gives such a table. */
  made?: Made;
  /** Set where its cells are read cleaned. Likewise. */
  cleaning?: Cleaning;
  /** The header rows after the first. */
  labelRows: string[][];
  /** The lines above the table that are not blank. They are never exported. */
  titleLines: ShownLine[];
  /** As the user has answered. */
  keepUnsure?: Unsure[];
  skipUnsure?: Unsure[];
  hiddenRowsLeftOut: number;
  /** The first lines as text, for checking the guesses by eye. */
  rawLines: string[];
  /** The line that those start on. For a later table they start with its titles. */
  rawFrom: number;
  /** How many rows were read with the header. There are about this many at least. */
  headRows: number;
  /** Their mean length. */
  rowBytes: number;
  /** The longest cell of each column in those rows. */
  cellBytes: number[];
}

export interface OpenTable {
  info: TableInfo;
  /** Delimited bytes: the file itself, or what it was converted to. */
  source: ByteSource;
  /** How to read `source`. It differs from the file's own dialect where the text was converted to UTF-8. */
  dialect: Dialect;
  bom: boolean;
  /** Set while all that was seen is ASCII and the rest is unread, so that UTF-8 is only assumed. See `withEncoding`. */
  asciiUntil?: number;
  header: Position;
  data: Position;
  /** Missing for JSON, which says itself where its table ends. */
  bounds?: Bounds;
  /** From the first row to the table's end, once a survey has noted them. Later passes can then share the rows out. */
  checkpoints?: Checkpoint[];
  cellTypes?: Unpacked["cellTypes"];
  columnar?: Unpacked["columnar"];
}

/** Each column's extra header rows as one text, for search and detection. */
export function columnLabels({ names, labelRows }: TableInfo): string[] {
  return names.map((_, column) =>
    labelRows
      .map((row) => row[column])
      .filter(Boolean)
      .join(" · "),
  );
}
