/** Chooses how far to coarsen each column, by trying steps and weighing what a group size then leaves. */
import type { Aim } from "./blanking.ts";
import type { Combinations } from "./combinations.ts";
import { Grouping } from "./grouping.ts";
import { regroup } from "./regroup.ts";
import { groupBySplitting } from "./splitting.ts";

/** What is left of a column that loses more than this share of its values is a biased sample. */
export const MOST_LOST = 0.5;
/** What a needed column is worth against another, and how many times over each of its blanks counts. */
const NEEDED_WORTH = 8;
const NEEDED_BLANK = 3;
/** How many cells of combinations all the tries may go through, beside one for each row. */
const TRIED_CELLS = 1_500_000;
const FEWEST_TRIES = 6;
/** A ladder is followed until this many steps in a row have gained nothing. */
const PATIENCE = 4;

type Change = (value: string) => string;

/** Rows by value, with the blank first. */
export function rowsByValue({ columns, ids, width, size, rows }: Combinations, column: number): Float64Array {
  const counts = new Float64Array(columns[column].values.length);
  for (let index = 0; index < size; index++) counts[ids[index * width + column]] += rows[index];
  return counts;
}

/** The share of pairs of filled rows that a column tells apart. Unlike entropy, it thinks little of the last digits. */
function detailOf(source: Combinations, column: number, change: Change): number {
  const counts = rowsByValue(source, column);
  const changed = new Map<string, number>();
  for (const [id, value] of source.columns[column].values.entries())
    if (id > 0) changed.set(change(value), (changed.get(change(value)) ?? 0) + counts[id]);
  const sumOf = (of: (count: number) => number): number =>
    [...changed.values()].reduce((sum, count) => sum + of(count), 0);
  const total = sumOf((count) => count);
  // A value that a step cannot read is lost.
  const readable = 1 - (changed.get("") ?? 0) / total;
  return (1 - sumOf((count) => (count / total) ** 2)) * readable ** 2 || 0;
}

/** For each column, the share of its filled rows that the group size blanks. */
function lostIn(source: Combinations, { k, needs }: Aim): number[] {
  const grouping = new Grouping(source, k);
  groupBySplitting(grouping, needs);
  const blanked = grouping.cellsToBlank();
  const { columns, ids, width, size, rows } = grouping.source;
  return columns.map((_, column) => {
    let [lost, filled] = [0, 0];
    for (let index = 0; index < size; index++) {
      lost += blanked[index * width + column] * rows[index];
      if (ids[index * width + column] !== 0) filled += rows[index];
    }
    return lost / (filled || 1);
  });
}

/**
 * A place on each column's ladder.
 * @param ladders For each column, functions of its values. The first leaves them as they are.
 */
export function bestSteps(counted: Combinations, ladders: Change[][], aim: Aim): number[] {
  const { size, width, memberships } = counted;
  const rows = counted.rows.reduce((sum, count) => sum + count, 0);
  const isSmall = memberships.size > counted.persons.size && memberships.size * width < TRIED_CELLS / 20;
  const source = isSmall ? counted : counted.copy(false);
  const details = ladders.map((ladder, at) => ladder.map((change) => detailOf(source, at, change)));
  /** Each column's steps, the most exact first. One that changes nothing more than the last is passed over. */
  const ways = details.map((own) =>
    [...own.keys()]
      .sort((a, b) => own[b] - own[a])
      .filter((step, at, sorted) => at === 0 || own[step] < own[sorted[at - 1]] - 1e-9),
  );

  let tries = Math.max(FEWEST_TRIES, (TRIED_CELLS + rows) / Math.max(1, size * width));
  const tried = new Set<string>();
  let best = { places: ways.map(() => 0), worth: -Infinity, isWhole: false };
  const improves = (places: number[]): boolean => {
    if (best.isWhole || tried.size === tried.add(places.join()).size || tries-- <= 0) return false;
    const steps = places.map((place, at) => ways[at][place]);
    const changes = steps.map((step, at) => ladders[at][step]);
    const lost = lostIn(regroup(source, changes).combinations, aim);
    const worth = steps.reduce((sum, step, at) => {
      const detail = (details[at][step] / details[at][0] || 0) ** 2;
      if (aim.needs.includes(at)) return sum + NEEDED_WORTH * (detail - NEEDED_BLANK * lost[at]);
      return lost[at] > MOST_LOST ? sum : sum + detail * (1 - lost[at]);
    }, 0);
    if (worth <= best.worth) return false;
    best = { places, worth, isWhole: !places.some(Boolean) && !lost.some(Boolean) };
    return true;
  };

  improves(best.places);
  // Where every column is too exact, coarsening any one of them gains nothing, so all go up together first.
  for (const share of [0.5, 0.8])
    improves(
      ways.map(({ length }, at) => (aim.needs.includes(at) ? best.places[at] : Math.floor(share * length))),
    );
  const neededFirst = [...new Set([...aim.needs, ...ways.keys()])];
  for (let moved = true; moved; ) {
    moved = false;
    for (const at of neededFirst) {
      // With few tries left, it takes longer strides.
      const stride = Math.max(1, Math.min(3, Math.floor(ways[at].length / Math.max(1, tries))));
      for (const direction of [stride, -stride]) {
        for (
          let place = best.places[at] + direction, vain = 0;
          place in ways[at] && vain < PATIENCE;
          place += direction
        ) {
          vain = improves(best.places.with(at, place)) ? 0 : vain + 1;
          moved ||= vain === 0;
        }
      }
    }
  }
  return best.places.map((place, at) => ways[at][place]);
}
