import { scatter } from "../../base/hash-table.ts";
import type { Combinations } from "./combinations.ts";
import { Grouping, type Loan } from "./grouping.ts";
import { type Regrouped, regroup } from "./regroup.ts";
import { groupBySplitting } from "./splitting.ts";
import { groupBySweeping } from "./sweeping.ts";

export interface Aim {
  k: number;
  /** The columns that are blanked last. */
  needs: readonly number[];
  /** Where no group can lend, the people who are left over lose all their details and get no group. */
  sparesGroups?: boolean;
}

export interface CountedRows {
  combinations: Combinations;
  /** Each row's combination, or -1. */
  byRow: Int32Array;
  /** Each row's person, or 0. */
  persons?: Int32Array;
}

/** `combinations` and `indexOf` describe the output, and are worked out on first use. */
export interface Blanking extends Readonly<Regrouped> {
  /** The counted combinations, and then one for each person who is blanked apart from theirs. */
  units: Combinations;
  /** Each row's unit, or -1. */
  byRow: Int32Array;
  /** For each unit past the counted ones, the combination that it was taken from. */
  lenders: number[];
  /** A flag for each cell of each unit. It is not set for one that was blank already. */
  blanked: Uint8Array;
  /** The cells blanked in each column, counted in rows. */
  cells: number[];
}

/**
 * Chooses cells to blank, as few as it can find, so that every combination left belongs to at least `k` people.
 * With fewer people than that, all are blanked. The same rows in the same order give the same result.
 */
export function blankFor(counted: CountedRows, aim: Aim): Blanking {
  const { k, needs } = aim;
  const grouping = new Grouping(counted.combinations, k);
  // Sweeping saves most cells, but takes no column for worth more than another.
  if (needs.length === 0) groupBySweeping(grouping);
  groupBySplitting(grouping, needs, aim.sparesGroups);
  const { source: units, loans } = grouping;
  const byRow = loans.length > 0 ? withLoans(counted, units, loans) : counted.byRow;
  const { width, size, rows } = units;
  const blanked = grouping.cellsToBlank();
  const cells = new Array<number>(width).fill(0);
  for (let index = 0; index < size; index++) {
    for (let column = 0; column < width; column++)
      cells[column] += blanked[index * width + column] * rows[index];
  }
  let output: Regrouped | undefined;
  const regrouped = (): Regrouped => {
    output ??= regroup(units, [], blanked);
    return output;
  };
  return {
    units,
    byRow,
    lenders: loans.map(({ from }) => from),
    blanked,
    cells,
    get combinations() {
      return regrouped().combinations;
    },
    get indexOf() {
      return regrouped().indexOf;
    },
  };
}

/** Gives each lent person's rows to their unit. Rows without a person are drawn evenly, since a file may be sorted. */
function withLoans(
  { combinations, byRow, persons }: CountedRows,
  units: Combinations,
  loans: Loan[],
): Int32Array {
  const { size } = combinations;
  const lent = new Map<number, { named: Map<number, number>; unnamed: number[]; left: number }>();
  for (const [at, { from, person }] of loans.entries()) {
    const own = lent.get(from) ?? {
      named: new Map(),
      unnamed: [] as number[],
      left: combinations.unnamed[from],
    };
    lent.set(from, own);
    if (person > 0) own.named.set(person, size + at);
    else own.unnamed.push(size + at);
  }
  units.rows.fill(0);
  return byRow.map((index, row) => {
    const own = lent.get(index);
    const person = persons?.[row] ?? 0;
    const isDrawn = own && person === 0 && (scatter(row + 1) >>> 0) % own.left-- < own.unnamed.length;
    const unit = (isDrawn ? own.unnamed.pop() : own?.named.get(person)) ?? index;
    if (unit >= 0) units.rows[unit]++;
    return unit;
  });
}
