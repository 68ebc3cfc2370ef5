/** `padded` spells a number as an identifier, with its zeros and punctuation. */
export type FormatKind = "number" | "padded" | "date" | "datetime" | "time" | "duration";

/** A workbook's number format, as a mapping between stored numbers and the text that stands for them. */
export interface NumberFormat {
  readonly code: string;
  /** A format may show some numbers as dates, and others not. */
  kindOf(value: number): FormatKind;
  toText(value: number, date1904?: boolean): string;
  /** The number that gives exactly this text, if there is one. */
  toNumber(text: string): number | undefined;
  /** Nothing of the value can be told from what the cell shows, as with `;;;` or `"***"`. */
  conceals(value: number): boolean;
  readonly concealsText: boolean;
  /** The code for a new workbook, in which no value may look removed while it is there. */
  exportCode(value: number): string;
}

/** What a cell was before it became text. `json` is a nested array or object. */
export type CellType = "text" | "number" | "boolean" | "null" | "json" | NumberFormat;

interface Runs<Type> {
  lines: number[];
  types: (Type | "text")[];
}

/** The types of a converted table's cells, kept as runs down each column, since columns rarely change type. */
export class CellTypes<Type = CellType> {
  /** For a format that has types of its own: the columns whose text is in the form of one of these cleaning steps. */
  readonly forms = new Map<number, "date" | "number">();
  readonly #columns: Runs<Type>[] = [];
  /** The type of each column's last run. */
  readonly #latest: Type[] = [];

  /** Lines must come in rising order. */
  set(line: number, column: number, type: Type): void {
    if (this.#latest[column] !== type) this.#startRun(line, column, type);
  }

  #startRun(line: number, column: number, type: Type): void {
    this.#latest[column] = type;
    this.#columns[column] ??= { lines: [0], types: ["text"] };
    const { lines, types } = this.#columns[column];
    lines.push(line);
    types.push(type);
  }

  has(column: number, type: Type): boolean {
    return this.#columns[column]?.types.includes(type) ?? false;
  }

  isText(column: number): boolean {
    return this.#columns[column]?.types.every((type) => type === "text") ?? true;
  }

  /** `line` is the physical line on which the row starts, counted from 1. `passedOver` gives way to the type above. */
  get(line: number, column: number, passedOver?: Type): Type | "text" {
    const runs = this.#columns[column];
    if (!runs) return "text";
    let low = 0;
    let high = runs.lines.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (runs.lines[middle] <= line) low = middle;
      else high = middle - 1;
    }
    return runs.types[runs.types[low] === passedOver ? low - 1 : low];
  }
}
