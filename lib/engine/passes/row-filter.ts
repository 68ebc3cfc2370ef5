import { withRoom } from "../../base/int-arrays.ts";
import { CellMemo } from "../../csv/cell-memo.ts";
import type { RowText } from "../../csv/row-text.ts";
import { type RowChoice, type RowRule, ruleKey } from "../../projection/rows.ts";
import { SeenRows } from "./seen-rows.ts";

/** Why rows were left out. A row counts under the first reason that applies. */
export type RowsLeftOut = Record<RowRule["kind"] | "picked" | "repeated", number>;

export const noRowsLeftOut = (): RowsLeftOut => ({ list: 0, only: 0, without: 0, picked: 0, repeated: 0 });

export const isSet = (bits: Int32Array, row: number): boolean => ((bits[row >>> 5] >>> row) & 1) === 1;

interface Test {
  kind: RowRule["kind"];
  column: number;
  /** Whether each value has been met. */
  met: Map<string, boolean>;
  matches: CellMemo<boolean>;
}

function newTest(kind: RowRule["kind"], column: number): Test {
  const met = new Map<string, boolean>();
  const matches = (cell: string): boolean => {
    const key = ruleKey(cell);
    if (!met.has(key)) return false;
    met.set(key, true);
    return true;
  };
  return { kind, column, met, matches: new CellMemo(column, matches) };
}

/**
 * Judges each row once, for whichever pass comes to it first, and remembers the answer in a bit.
 * So an export alone needs no pass before it, and the preview can start anywhere.
 */
export class RowFilter {
  /** Rows judged so far. */
  judged = 0;
  /** Set by the pass that reaches the last row. */
  done = false;
  readonly leftOut = noRowsLeftOut();
  /** Set for each row that is left out. */
  bits: Int32Array = new Int32Array(1024);
  private readonly tests: Test[] = [];
  private readonly picked: Set<number>;
  private readonly seen?: SeenRows;

  constructor({ rules, picked, distinct }: RowChoice) {
    for (const { kind, column, values } of rules) {
      if (!this.testOf(kind, column)) this.tests.push(newTest(kind, column));
      const { met } = this.testOf(kind, column) as Test;
      for (const value of values) met.set(ruleKey(value), false);
    }
    this.picked = new Set(picked);
    if (distinct) this.seen = new SeenRows();
  }

  get kept(): number {
    return Object.values(this.leftOut).reduce((rows, count) => rows - count, this.judged);
  }

  /** Every pass asks about each row in turn, with `text` on that row. */
  keeps(row: number, text: RowText): boolean {
    if (row < this.judged) return !this.skips(row);
    const reason = this.reasonAgainst(row, text);
    this.bits = withRoom(this.bits, (this.judged++ >>> 5) + 1);
    if (!reason) return true;
    this.leftOut[reason]++;
    this.bits[row >>> 5] |= 1 << row;
    return false;
  }

  /** For a row that has been judged. */
  readonly skips = (row: number): boolean => isSet(this.bits, row);

  /** A rule's values that no row has held. */
  unmet({ kind, column, values }: RowRule): string[] {
    const test = this.testOf(kind, column);
    return values.filter((value) => !test?.met.get(ruleKey(value)));
  }

  private testOf(kind: RowRule["kind"], column: number): Test | undefined {
    return this.tests.find((test) => test.kind === kind && test.column === column);
  }

  private reasonAgainst(row: number, text: RowText): keyof RowsLeftOut | undefined {
    let reason: keyof RowsLeftOut | undefined;
    // Every test runs, so that a value counts as met even in a row that another leaves out.
    for (const { kind, matches } of this.tests) if (matches.of(text) !== (kind === "only")) reason ??= kind;
    if (reason) return reason;
    // A copy of a row that was picked is a repeat still.
    const repeated = this.seen?.repeats(text.all()) ?? false;
    if (this.picked.size > 0 && this.picked.has(row)) return "picked";
    return repeated ? "repeated" : undefined;
  }
}
