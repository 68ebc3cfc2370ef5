/** A workbook's number format, as a mapping between stored numbers and the text that stands for them. */
export interface NumberFormat {
  readonly code: string;
  readonly kind: "number" | "padded" | "date" | "datetime" | "time" | "duration";
  toText(value: number): string;
  /** The number that gives exactly this text, if there is one. */
  toNumber(text: string): number | undefined;
}

/** What a cell was before it became text. `json` is a nested array or object. */
export type CellType = "text" | "number" | "boolean" | "null" | "json" | NumberFormat;

interface Runs {
  lines: number[];
  types: CellType[];
}

/** The types of a converted table's cells, kept as runs down each column, since columns rarely change type. */
export class CellTypes {
  readonly #columns: Runs[] = [];
  /** The type of each column's last run. */
  readonly #latest: CellType[] = [];

  /** Lines must come in rising order. */
  set(line: number, column: number, type: CellType): void {
    if (this.#latest[column] !== type) this.#startRun(line, column, type);
  }

  #startRun(line: number, column: number, type: CellType): void {
    this.#latest[column] = type;
    this.#columns[column] ??= { lines: [0], types: ["text"] };
    const { lines, types } = this.#columns[column];
    lines.push(line);
    types.push(type);
  }

  /** `line` is the physical line on which the row starts, counted from 1. */
  get(line: number, column: number): CellType {
    const runs = this.#columns[column];
    if (!runs) return "text";
    let low = 0;
    let high = runs.lines.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (runs.lines[middle] <= line) low = middle;
      else high = middle - 1;
    }
    return runs.types[low];
  }
}
