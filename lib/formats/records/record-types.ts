import { CellTypes } from "../cell-types.ts";
import type { Origin } from "../origin.ts";

/** An empty cell that was the string `""`. */
export const EMPTY_STRING = -1;
/** An empty cell whose path, after this many keys, led to an object that went no further. */
export const objectAt = (depth: number): number => 2 * depth;
/** An empty cell whose path, after this many keys, led to `null`. */
export const nullAt = (depth: number): number => 2 * depth + 1;

export interface RecordColumn {
  /** The keys that lead to the value. Its name joins them with dots, which a key may hold too. */
  path: string[];
  /** Where it stands when records are written as they were read. Columns stand in the order first seen. */
  rank: number;
}

/** @param columns `list` is set for a key that stands only inside lists. */
export function placesOf(columns: { path: string[]; list?: unknown }[]): Pick<Origin, "keys"> {
  if (columns.every(({ list }) => list === undefined)) return {};
  const byPath = new Map(columns.map(({ path }, column) => [JSON.stringify(path), column]));
  const above = (path: string[]) =>
    path.flatMap((_, depth) => byPath.get(JSON.stringify(path.slice(0, depth))) ?? []);
  return {
    keys: columns.map(({ path, list }) => ({ path, above: above(path), onlyInLists: list !== undefined })),
  };
}

/** What it takes to put flattened records together again. */
export class RecordTypes extends CellTypes {
  readonly columns: RecordColumn[];
  /** Kept apart from the types of values, so that a column of values and gaps in any mix is one run of each. */
  readonly blanks = new CellTypes<number>();

  constructor(columns: RecordColumn[]) {
    super();
    this.columns = columns;
  }

  /** Why a cell is empty. One that had a value until it was blanked is null. */
  blank(line: number, column: number, hadValue = false): number {
    const blank = hadValue ? "text" : this.blanks.get(line, column);
    return blank === "text" ? nullAt(this.columns[column]?.path.length ?? 1) : blank;
  }
}
