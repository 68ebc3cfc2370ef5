import { isSet, withRoom } from "../../base/int-arrays.ts";
import { detached } from "../../base/memoised.ts";
import { CellMemo } from "../../csv/cell-memo.ts";
import type { RowText } from "../../csv/row-text.ts";
import { standsForNobody } from "../../privacy/same-value.ts";
import { listKey, type RowChoice, type RowRule, ruleKey } from "../../projection/rows.ts";
import { SeenRows } from "./seen-rows.ts";

/** Why rows were left out. A row counts under the first reason that applies. */
export type RowsLeftOut = Record<RowRule["kind"] | "picked" | "repeated" | "repeatedBy", number>;

export const noRowsLeftOut = (): RowsLeftOut => ({
  list: 0,
  only: 0,
  without: 0,
  where: 0,
  picked: 0,
  repeated: 0,
  repeatedBy: 0,
});

/** What another table's choice of rows means for this one. */
export interface LinkedRule {
  kind: "list" | "without";
  /** The table whose rows went. */
  from: number;
  column: number;
  /** As `listKey` gives them under `apart`. */
  keys: Set<string>;
  apart: string[];
  /** It holds only for rows in which these columns are blank. */
  unless: number[];
  /** Its keys are those of the user's list. */
  listed: boolean;
  /** Its rows are only counted. */
  stays: boolean;
}

/** What a condition finds in a cell. `equal` is also for one that contains its value. */
export const FINDS = { passes: 1, equal: 2, blank: 4, unread: 8 };

export interface ReadyRule extends RowRule {
  /** For `where`: a sum of `FINDS`. */
  judge?: (cell: string) => number;
  /** What cleaning makes of some of the values that were given. `values` has both. */
  forms?: ReadonlyMap<string, string>;
}

export interface FilterRows extends RowChoice {
  rules: readonly ReadyRule[];
  /** A bit for each row that repeats another by `distinctBy`. */
  repeats?: Int32Array;
  linked?: LinkedRule[];
  /** For each column with a list, what `listKey` takes. */
  apart?: Record<number, string[]>;
}

interface Test {
  keyOf(value: string): string;
  /** The keys that some row has held. */
  met: Set<string>;
  matches: Pick<CellMemo<boolean>, "of">;
}

function newTest(column: number, keys: Set<string>, keyOf: Test["keyOf"]): Test {
  const met = new Set<string>();
  const matches = (cell: string): boolean => {
    const key = keyOf(cell);
    if (!keys.has(key)) return false;
    met.add(detached(key));
    return true;
  };
  // Ticked values recur. IDs seldom do, and remembering them costs more than it saves.
  const direct = { of: (text: RowText): boolean => matches(text.cell(column)) };
  return { keyOf, met, matches: keyOf === ruleKey ? new CellMemo(column, matches) : direct };
}

const holds = ({ matches, rule }: Test & { rule: LinkedRule }, text: RowText): boolean =>
  matches.of(text) && rule.unless.every((column) => standsForNobody(text.cell(column)));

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
  /** Each with the rows that it alone has left out, or that it has counted. */
  readonly linked: (Test & { rule: LinkedRule; rows: number })[];
  readonly tests: (Test & Pick<RowRule, "kind" | "column">)[] = [];
  /** Each with the rows in which it has found each sum of `FINDS`. */
  private readonly conditions: { rule: RowRule; memo: CellMemo<number>; found: number[] }[] = [];
  private readonly rules: readonly ReadyRule[];
  private readonly picked: Set<number>;
  private readonly repeats?: Int32Array;
  private readonly seen?: SeenRows;

  constructor({ rules, picked, distinct, repeats, linked = [], apart = {} }: FilterRows) {
    this.rules = rules;
    for (const rule of rules) {
      const { kind, column, judge } = rule;
      if (kind === "where") {
        if (!judge) throw new Error("A condition was not prepared.");
        this.conditions.push({ rule, memo: new CellMemo(column, judge), found: Array(16).fill(0) });
        continue;
      }
      if (this.testOf(kind, column)) continue;
      const keyOf = kind === "list" ? listKey(apart[column]) : ruleKey;
      const values = rules.flatMap((rule) =>
        rule.kind === kind && rule.column === column ? rule.values : [],
      );
      this.tests.push({ kind, column, ...newTest(column, new Set(values.map(keyOf)), keyOf) });
    }
    this.linked = linked.map((rule) => ({
      rule,
      rows: 0,
      ...newTest(rule.column, rule.keys, listKey(rule.apart)),
    }));
    this.picked = new Set(picked);
    this.repeats = repeats;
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
  unmet(rule: RowRule): string[] {
    const { kind, column, values } = rule;
    if (kind === "where")
      return /[<>]/.test(rule.test ?? "") || this.found(rule, FINDS.equal) > 0 ? [] : [...values];
    const test = this.testOf(kind, column);
    const isMet = (value?: string) => value !== undefined && test?.met.has(test.keyOf(value));
    const own = this.rules.filter((each) => each.kind === kind && each.column === column);
    return values.filter((value) => !isMet(value) && !own.some(({ forms }) => isMet(forms?.get(value))));
  }

  /** In how many rows a condition has found one of `FINDS`. */
  found({ column, test, values }: RowRule, what: number): number {
    const { found = [] } =
      this.conditions.find(
        ({ rule }) => rule.column === column && rule.test === test && rule.values[0] === values[0],
      ) ?? {};
    return found.reduce((sum, rows, finds) => (finds & what ? sum + rows : sum), 0);
  }

  private testOf(kind: RowRule["kind"], column: number): Test | undefined {
    return this.tests.find((test) => test.kind === kind && test.column === column);
  }

  private reasonAgainst(row: number, text: RowText): keyof RowsLeftOut | undefined {
    let reason: keyof RowsLeftOut | undefined;
    // Every test runs, so that a value counts as met even in a row that another leaves out.
    for (const { kind, matches } of this.tests) if (matches.of(text) !== (kind === "only")) reason ??= kind;
    for (const { memo, found } of this.conditions) {
      const finds = memo.of(text);
      found[finds]++;
      if (!(finds & FINDS.passes)) reason ??= "where";
    }
    for (const test of this.linked) {
      if (test.rule.stays || !holds(test, text) || reason) continue;
      reason = test.rule.kind;
      test.rows++;
    }
    if (reason) return reason;
    // A copy of a row that was picked is a repeat still.
    const repeated = this.seen?.repeats(text.all()) ?? false;
    if (this.picked.size > 0 && this.picked.has(row)) return "picked";
    if (repeated) return "repeated";
    if (this.repeats && isSet(this.repeats, row)) return "repeatedBy";
    for (const test of this.linked) {
      if (!test.rule.stays || !holds(test, text)) continue;
      test.rows++;
      break;
    }
    return undefined;
  }
}
