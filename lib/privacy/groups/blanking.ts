import type { Combinations } from "./combinations.ts";
import { Grouping } from "./grouping.ts";
import { type Regrouped, regroup } from "./regroup.ts";
import { groupBySplitting } from "./splitting.ts";
import { groupBySweeping } from "./sweeping.ts";

/** `combinations` and `indexOf` describe the output, and are worked out on first use. */
export interface Blanking extends Readonly<Regrouped> {
  /** A flag for each cell of each combination. It is not set for one that was blank already. */
  blanked: Uint8Array;
  /** The cells blanked in each column, counted in rows. */
  cells: number[];
}

/**
 * Chooses cells to blank, as few as it can find, so that every combination left belongs to at least `k`
 * people. A row whose cells are all blank needs no group. The same rows in the same order give the same result.
 */
export function blankFor(source: Combinations, k: number): Blanking {
  const { width, size, rows } = source;
  const grouping = new Grouping(source, k);
  groupBySweeping(grouping);
  groupBySplitting(grouping);
  const blanked = grouping.cellsToBlank();
  const cells = new Array<number>(width).fill(0);
  for (let index = 0; index < size; index++) {
    for (let column = 0; column < width; column++)
      cells[column] += blanked[index * width + column] * rows[index];
  }
  let output: Regrouped | undefined;
  const regrouped = (): Regrouped => {
    output ??= regroup(source, [], blanked);
    return output;
  };
  return {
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
