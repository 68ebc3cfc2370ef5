import { CellTypes } from "../cell-types.ts";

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
