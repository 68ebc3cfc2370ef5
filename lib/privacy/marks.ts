// The page loads this file at once, so it imports no detector.
import { KINDS, type Kind, type KindEntry } from "./kinds.ts";

export interface Mark extends Pick<KindEntry, "level" | "label"> {
  kind: Kind;
  /** Why the column is marked. It holds no cell values. */
  reason: string;
}

/** A column whose values are named by another cell of their row. */
export interface Keyed {
  column: number;
  /** The column of keys. */
  by: number;
  /** The keys whose values are masked, as far as the sample shows them. Others are read as they are met. */
  kinds: [key: string, kind: Kind][];
  /** The keys whose values are no sentences, and so are not read for names. */
  plain: string[];
}

/** What each column of a table says about people. It holds no cell values. */
export interface Judgement {
  marks: (Mark | null)[];
  /** What a column would give away about someone who is recognised: "health", "pay", "religion" and so on. */
  sensitive: (string | null)[];
  /** Columns whose values would be recognised in another cell whatever their mark, as a badge number would. */
  distinctive: number[];
  /** In a table without text: further ones, which count once the user has cells masked. */
  distinctiveInText?: number[];
  /** Columns of free text. */
  text: number[];
  /** Those of them whose values are judged by a key. */
  keyed?: Keyed[];
  /** Columns that are made from others. Their values hold the user's own text too, and so are not looked for elsewhere. */
  made?: number[];
  /** The column of IDs that says whose row it is. Others may hold IDs too, such as a manager's. */
  person?: number | null;
  /** Each row is one person, and no person has several. */
  rowIsPerson?: boolean;
  /** False for a table about things, in which no column is marked or sensitive. */
  aboutPeople: boolean;
}

export function markOf(kind: Kind, reason: string): Mark {
  const { level, label } = KINDS[kind];
  return { level, label, kind, reason };
}

export interface TableSample {
  fileName: string;
  /** Empty strings for a file without a header. */
  names: string[];
  /** What a survey tool's extra header rows say about each column. */
  labels: string[];
  /** For a key inside lists, its list's column. It goes with the other keys of that list only. */
  lists?: (number | undefined)[];
  /** All of the rows, or an even spread of them. */
  rows: string[][];
  /** Where `rows` are not all: each column's changing values from the whole file, in the file's order. */
  changes?: string[][];
  /** Where `rows` are a spread: how many rows the table has, and some of them with the row that follows. */
  thinned?: { rows: number; neighbours: [string[], string[]][] };
}
