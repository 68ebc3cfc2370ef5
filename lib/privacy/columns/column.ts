import { isPlaceholder } from "../text/stand-ins.ts";
import type { Test } from "../validators.ts";
import { type Header, readHeader } from "./header.ts";

/** No identifier is longer, and some tests are slow on long text. */
const LONGEST_VALUE = 300;
/** A test that none of this many values pass is not tried on the rest. */
const FIRST_TRIES = 12;
const MOST_CATEGORIES = 6;

/** A column's header and a spread of its values, which remembers the tests that it has been put to. */
export class Column {
  readonly header: Header;
  /** Trimmed, without empty cells and placeholders. */
  readonly values: string[];
  readonly different: number;
  /** It has cells, but only ones such as 0, yes and N/A. */
  readonly onlyPlaceholders: boolean;
  /** It repeats a few values, as a column of categories does. */
  readonly repetitive: boolean;
  /** Most of its values differ. */
  readonly varied: boolean;
  private readonly shares = new Map<Test, number>();

  constructor(name: string, label: string, cells: string[], mostValues: number) {
    const named = readHeader(name);
    this.header = label === "" || named.claims.length > 0 ? named : readHeader(label);
    const filled = cells.filter((cell) => cell !== "");
    const count = Math.min(filled.length, mostValues);
    const spread = Array.from({ length: count }, (_, index) =>
      filled[Math.floor((index * filled.length) / count)].slice(0, LONGEST_VALUE).trim(),
    );
    this.values = spread.filter((value) => !isPlaceholder(value));
    this.different = new Set(this.values).size;
    this.repetitive = this.different <= Math.min(MOST_CATEGORIES, this.values.length / 2);
    this.varied = this.different >= 3 && this.different >= this.values.length / 2;
    this.onlyPlaceholders =
      this.values.length === 0 && spread.some((value) => /^(?:0|yes|no|true|false)$/i.test(value));
  }

  /** The share of values that pass a test, from 0 to 1. */
  share(test: Test): number {
    let share = this.shares.get(test);
    if (share === undefined) {
      const { values } = this;
      const step = Math.ceil(values.length / FIRST_TRIES);
      const promising = values.some((value, index) => index % step === 0 && test(value));
      share = promising ? values.filter(test).length / values.length : 0;
      this.shares.set(test, share);
    }
    return share;
  }
}
