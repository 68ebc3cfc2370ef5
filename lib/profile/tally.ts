import { isBlank } from "./spelling.ts";

export interface ColumnTally {
  /** How many cells hold something other than spaces. */
  filled: number;
  /** Every cell is the same, and not empty. */
  constant: boolean;
}

export type TallyPart = Pick<Tally, "filled" | "varies" | "first">;

/** What a sample cannot tell: whether a column is empty or constant over the whole file. */
export class Tally {
  readonly filled: Float64Array;
  readonly varies: Uint8Array;
  first: string[] | undefined;

  constructor(width: number) {
    this.filled = new Float64Array(width);
    this.varies = new Uint8Array(width);
  }

  add(cells: string[]): void {
    const { filled, varies } = this;
    this.first ??= Array.from(filled, (_, column) => cells[column] ?? "");
    for (let column = 0; column < filled.length; column++) {
      const cell = cells[column] ?? "";
      if (!isBlank(cell)) filled[column]++;
      if (varies[column] === 0 && cell !== this.first[column]) varies[column] = 1;
    }
  }

  /** Takes in the tally of the next rows. */
  absorb({ filled, varies, first }: TallyPart): void {
    if (!first) return;
    this.first ??= first;
    for (const [column, cell] of this.first.entries()) {
      this.filled[column] += filled[column];
      if (varies[column] === 1 || first[column] !== cell) this.varies[column] = 1;
    }
  }

  result(): ColumnTally[] {
    return Array.from(this.filled, (filled, column) => ({
      filled,
      constant: filled > 0 && this.varies[column] === 0,
    }));
  }
}
