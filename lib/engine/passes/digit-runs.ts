import { isDigit } from "../../csv/byte-set.ts";
import type { Scanner } from "../../csv/scanner.ts";

/** A column's longest runs of digits. */
export interface Runs {
  inAnyCell: number;
  /** In a cell that also has letters. */
  amongLetters: number;
}

const LETTER = 0x40;
/** No shorter value is looked for in other cells. */
const SHORTEST_ID = 3;

/** Notes of every row what no sample can: whether some cell of a column has room for an ID. */
export class DigitRuns {
  readonly byColumn: Map<number, Runs>;
  private readonly runs: Runs[];

  constructor(private readonly columns: number[]) {
    this.runs = columns.map(() => ({ inAnyCell: 0, amongLetters: 0 }));
    this.byColumn = new Map(columns.map((column, at) => [column, this.runs[at]]));
  }

  add({ bytes, ends, count }: Scanner): void {
    const { columns } = this;
    for (let index = 0; index < columns.length && columns[index] < count; index++) {
      const start = ends[columns[index]] + 1;
      const end = ends[columns[index] + 1];
      const runs = this.runs[index];
      if (end - start < SHORTEST_ID || end - start <= runs.amongLetters) continue;
      let longest = 0;
      let seen = 0;
      for (let at = start, run = 0; at < end; at++) {
        seen |= bytes[at];
        run = isDigit(bytes[at]) ? run + 1 : 0;
        if (run > longest) longest = run;
      }
      if (longest > runs.inAnyCell) runs.inAnyCell = longest;
      if (seen & LETTER && longest > runs.amongLetters) runs.amongLetters = longest;
    }
  }
}
