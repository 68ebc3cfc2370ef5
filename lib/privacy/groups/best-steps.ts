/** Chooses how far to coarsen each column, by trying steps and weighing what a group size then leaves. */
import type { Aim } from "./blanking.ts";
import type { Combinations } from "./combinations.ts";
import { Grouping } from "./grouping.ts";
import { regroup } from "./regroup.ts";
import { groupBySplitting } from "./splitting.ts";

/** What is left of a column that loses more than this share of its values is a biased sample. */
export const MOST_LOST = 0.5;
/** No other column's going would save one that loses this share. */
const HOPELESS = 0.85;
/** How many times over each blank of a needed column counts. */
const NEEDED_BLANK = 3;
/** How many cells of combinations all the tries may go through, beside one for each row. */
const TRIED_CELLS = 1_500_000;
const FEWEST_TRIES = 6;
/** A ladder is followed until this many steps in a row have gained nothing. */
const PATIENCE = 4;
/** With few tries left, steps are passed over. */
const LONGEST_STRIDE = 3;

interface SearchAim extends Aim {
  /** What a needed column's detail is worth against another's. */
  worth: number;
}

type Change = (value: string) => string;

/** Rows by value, with the blank first. */
export function rowsByValue({ columns, ids, width, size, rows }: Combinations, column: number): Float64Array {
  const counts = new Float64Array(columns[column].values.length);
  for (let index = 0; index < size; index++) counts[ids[index * width + column]] += rows[index];
  return counts;
}

/** The share of pairs of rows that a column tells apart. Unlike entropy, it thinks little of the last digits. */
function detailOf(source: Combinations, column: number, change: Change): number {
  const counts = rowsByValue(source, column);
  const changed = new Map([["", counts[0]]]);
  for (const [id, value] of source.columns[column].values.entries())
    if (id > 0) changed.set(change(value), (changed.get(change(value)) ?? 0) + counts[id]);
  const total = counts.reduce((sum, count) => sum + count, 0);
  // A value that a step cannot read is lost.
  const readable = (total - (changed.get("") ?? 0)) / (total - counts[0]);
  return [...changed.values()].reduce((rest, count) => rest - (count / total) ** 2, 1) * readable ** 2 || 0;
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

/** A place on a column's ladder, or the share of it that would be lost if it were not dropped. */
export type Fate = { step: number } | { lost: number };

/**
 * @param ladders For each column, functions of its values. The first leaves them as they are.
 * @param mayGo Whether a column may be dropped.
 */
export function bestSteps(
  counted: Combinations,
  ladders: Change[][],
  aim: SearchAim,
  mayGo: (at: number) => boolean,
): Fate[] {
  const search = new Search(counted, ladders, aim);
  search.start();
  // The worst remnant goes first, since that may save the others.
  for (;;) {
    search.descend();
    const remnants = [...search.best.lost.entries()].filter(([at, lost]) => lost > MOST_LOST && mayGo(at));
    if (remnants.length === 0) return search.fates();
    const worst = Math.max(...remnants.map(([, lost]) => lost));
    search.drop(remnants.filter(([, lost]) => search.tries <= 0 || lost >= Math.min(worst, HOPELESS)));
  }
}

class Search {
  best: { places: number[]; lost: number[]; worth: number };
  tries: number;
  private readonly source: Combinations;
  /** By column and step. */
  private readonly details: number[][];
  /** Each column's steps, the most exact first. One that changes nothing more than the last is passed over. */
  private readonly ways: number[][];
  private readonly dropped = new Map<number, number>();
  private readonly tried = new Set<string>();

  constructor(
    counted: Combinations,
    private readonly ladders: Change[][],
    private readonly aim: SearchAim,
  ) {
    const { size, width, memberships, persons } = counted;
    const tellsPeopleApart = memberships.size > persons.size && memberships.size * width < TRIED_CELLS / 20;
    this.source = tellsPeopleApart ? counted : counted.copy(false);
    this.details = ladders.map((ladder, at) => ladder.map((change) => detailOf(this.source, at, change)));
    this.ways = this.details.map((own) =>
      [...own.keys()]
        .sort((a, b) => own[b] - own[a])
        .filter((step, at, sorted) => at === 0 || own[step] < own[sorted[at - 1]] - 1e-9),
    );
    const rows = counted.rows.reduce((sum, count) => sum + count, 0);
    this.tries = Math.max(FEWEST_TRIES, (TRIED_CELLS + rows) / Math.max(1, size * width));
    this.best = this.weigh(ladders.map(() => 0));
  }

  /** Where every column is too exact, coarsening any one of them gains nothing, so all go up together first. */
  start(): void {
    for (const share of [0.5, 0.8])
      this.improves(
        this.ways.map(({ length }, at) => (this.aim.needs.includes(at) ? 0 : Math.floor(share * length))),
      );
  }

  /** Moves one column at a time, the needed first, until none gains. */
  descend(): void {
    const columns = [...new Set([...this.aim.needs, ...this.ways.keys()])].filter(
      (at) => !this.dropped.has(at),
    );
    for (let before: unknown; before !== this.best; ) {
      before = this.best;
      for (const at of columns) {
        const stride = Math.max(
          1,
          Math.min(LONGEST_STRIDE, Math.floor(this.ways[at].length / Math.max(1, this.tries))),
        );
        for (const direction of [stride, -stride]) this.follow(at, direction);
      }
    }
  }

  drop(remnants: [at: number, lost: number][]): void {
    for (const [at, lost] of remnants) this.dropped.set(at, lost);
    this.tried.clear();
    this.best = this.weigh(this.best.places);
  }

  fates(): Fate[] {
    return this.best.places.map((place, at) => {
      const lost = this.dropped.get(at);
      return lost === undefined ? { step: this.ways[at][place] } : { lost };
    });
  }

  private follow(at: number, direction: number): void {
    let vain = 0;
    for (
      let place = this.best.places[at] + direction;
      place in this.ways[at] && vain < PATIENCE;
      place += direction
    )
      vain = this.improves(this.best.places.with(at, place)) ? 0 : vain + 1;
  }

  private improves(places: number[]): boolean {
    const isWhole = !this.best.places.some(Boolean) && !this.best.lost.some(Boolean);
    if (isWhole || this.tries <= 0 || this.tried.has(places.join())) return false;
    const weighed = this.weigh(places);
    if (weighed.worth <= this.best.worth) return false;
    this.best = weighed;
    return true;
  }

  private weigh(places: number[]): Search["best"] {
    const { ladders, details, dropped, aim } = this;
    const steps = places.map((place, at) => this.ways[at][place]);
    const changes = steps.map((step, at) => (dropped.has(at) ? () => "" : ladders[at][step]));
    const { combinations } = regroup(this.source, changes);
    // Coarser steps leave fewer combinations, and so take less of the allowance.
    this.tries -= (1 + combinations.size / this.source.size) / 2;
    this.tried.add(places.join());
    const lost = lostIn(combinations, aim);
    const worth = steps.reduce((sum, step, at) => {
      const detail = dropped.has(at) ? 0 : (details[at][step] / details[at][0] || 0) ** 2;
      if (aim.needs.includes(at)) return sum + aim.worth * (detail - NEEDED_BLANK * lost[at]);
      return lost[at] > MOST_LOST ? sum : sum + detail * (1 - lost[at]);
    }, 0);
    return { places, lost, worth };
  }
}
