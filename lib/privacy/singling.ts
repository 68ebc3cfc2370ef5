import { SingletonCounter } from "./singleton-counter.ts";

export interface SinglingResult {
  rows: number;
  /** Rows that share their combination of the columns with no other row. */
  unique: number;
  /** There were too many combinations to hold, so the counts come from a share of them. */
  estimated: boolean;
  /** The column whose loss leaves the fewest unique rows, and how many it leaves. */
  best: { column: number; unique: number } | null;
}

/** 16 MB for all the counters together. */
const SLOTS = 2 ** 21;
const FEWEST_SLOTS = 256;

/** Counts the rows that some columns single out together, and the same without each of the columns. */
export class Singling {
  private readonly columns: number[];
  private readonly together: SingletonCounter;
  private readonly without: SingletonCounter[];
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private rows = 0;

  constructor(columns: number[]) {
    const slots = Math.max(FEWEST_SLOTS, 2 ** Math.floor(Math.log2(SLOTS / (columns.length + 1))));
    this.columns = [...columns];
    this.together = new SingletonCounter(slots);
    this.without = columns.map(() => new SingletonCounter(slots));
    this.lows = new Int32Array(columns.length);
    this.highs = new Int32Array(columns.length);
  }

  add(cellAt: (source: number) => string): void {
    const { columns, lows, highs } = this;
    // A row's key is the sum of its cells' hashes, so leaving a column out is one subtraction.
    let low = 0;
    let high = 0;
    for (let index = 0; index < columns.length; index++) {
      this.hash(cellAt(columns[index]), index);
      low = (low + lows[index]) | 0;
      high = (high + highs[index]) | 0;
    }
    this.rows++;
    this.together.add(low, high);
    for (let index = 0; index < columns.length; index++) {
      this.without[index].add((low - lows[index]) | 0, (high - highs[index]) | 0);
    }
  }

  result(): SinglingResult {
    const { rows, columns, together, without } = this;
    const unique = columns.length === 0 ? 0 : Math.min(rows, together.count);
    if (unique === 0) return { rows, unique, estimated: together.estimated, best: null };
    const best = without.reduce((a, b) => (b.count < a.count ? b : a));
    return {
      rows,
      unique,
      estimated: together.estimated || best.estimated,
      best: { column: columns[without.indexOf(best)], unique: Math.min(unique, best.count) },
    };
  }

  private hash(cell: string, index: number): void {
    let low = Math.imul(index + 1, 0x9e3779b1);
    let high = Math.imul(index + 1, 0x7feb352d);
    for (let at = 0; at < cell.length; at++) {
      const code = cell.charCodeAt(at);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ code, 0x2c1b3c6d);
    }
    this.lows[index] = scramble(low);
    this.highs[index] = scramble(high);
  }
}

/** Spreads every bit over all the others, so that sums of hashes of similar cells stay apart. */
function scramble(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
