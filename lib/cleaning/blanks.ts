/** A word for "no value" is a value after all where the column's other values look like it. */

import { withoutExtraSpaces } from "../base/extra-spaces.ts";
import { detached } from "../base/memoised.ts";
import { placeholderPattern } from "../base/placeholders.ts";
import type { StepCode, StepEntry } from "./step.ts";

/** As data frames write a missing number or date. Nan and Nat are names. */
const PROGRAMS_OWN = /^Na[NT]$/;
const NEVER_VALUES = placeholderPattern(["signs", "remarks"], /#na|<na>|n\/a\.|n\\a|#n\/[bd]|#nv/);
/** N/A in other languages. In capitals, these are also initials, a state's, or a wine without a vintage. */
const ABBREVIATED = /^(?:(?:[ko]\. ?a|n\. ?[dvz]|s\. ?d|n\.v\.t)\.?|k\/a|[ns]\/d|nvt)$/i;
const MAYBE_VALUES = placeholderPattern(["nulls"], /[-–—]{1,4}|\?{1,4}|\./);
const LONGEST = 7;
/** There `NA` is North America or Namibia, however the other places are written. */
const PLACES = /region|continent|countr|market|territor|land\b|pa[iy]s|\bgeo|\biso/i;
const MOST_REMEMBERED = 100;

/** The spellings that the column has, without outer spaces. */
export interface LearntBlanks {
  blanks: string[];
  /** These may be values there, and stay. */
  values: string[];
}

/** What the column's other values look like. */
class Neighbours {
  all = 0;
  numbers = 0;
  /** Such as `+` and `+/-`. */
  signs = 0;
  /** With letters, and no digit or `@`. */
  words = 0;
  capitals = 0;
  small = 0;
  /** Short, and in capitals. */
  codes = 0;
  /** Of two letters at most. */
  symbols = 0;
  readonly different = new Set<string>();

  add(value: string, count: number): void {
    this.all += count;
    if (/[\d@]/.test(value)) {
      if (/^\P{L}{0,2}\d+(?:[.,]\d+)?\D{0,8}$/u.test(value)) this.numbers += count;
    } else if (!/\p{L}/u.test(value)) this.signs += count;
    else {
      this.words += count;
      if (value.length <= 2) this.symbols += count;
      if (!/\p{Lu}/u.test(value)) this.small += count;
      else if (!/\p{Ll}/u.test(value)) {
        this.capitals += count;
        if (value.length <= 5) this.codes += count;
      }
      if (this.different.size < MOST_REMEMBERED) this.different.add(detached(value));
    }
  }

  couldHold(word: string, header: string): boolean {
    const many = (count: number): boolean => count * 5 >= this.all;
    const lower = word.toLowerCase();
    if (!/[a-z]/.test(lower)) return this.signs > 0;
    // Among counts these say 0, unless a program wrote them.
    if (lower === "none" || lower === "nil")
      return many(this.words) || (word !== "None" && many(this.numbers));
    if (/^N\. ?V\.?$/.test(word)) return true;
    if (!many(this.words)) return false;
    if (ABBREVIATED.test(word))
      return word.includes("/") ? many(this.codes) || many(this.symbols) : word[0] !== lower[0];
    if (word === "NA") return this.codes * 20 >= this.all || many(this.capitals) || PLACES.test(header);
    if (word !== lower && word !== word.toUpperCase()) return true;
    const alike = word === lower ? this.small : this.capitals;
    if (lower === "na") return many(this.symbols) || many(alike);
    // NULL may be a surname among names in capitals, but is no further category.
    const areNames = this.different.size >= Math.min(MOST_REMEMBERED, this.words * 0.7);
    return (alike - this.symbols) * 2 > this.all && (areNames || /name/i.test(header));
  }
}

const code: StepCode<LearntBlanks> = {
  learner({ name }) {
    const [sure, doubtful] = [new Set<string>(), new Set<string>()];
    const neighbours = new Neighbours();
    return {
      add(cell, count) {
        const value = withoutExtraSpaces(cell);
        if (value.length <= LONGEST && (NEVER_VALUES.test(value) || PROGRAMS_OWN.test(value)))
          sure.add(value);
        else if (value.length <= LONGEST && (MAYBE_VALUES.test(value) || ABBREVIATED.test(value)))
          doubtful.add(value);
        else if (value !== "") neighbours.add(value, count);
        return false;
      },
      result() {
        const values = [...doubtful].filter((word) => neighbours.couldHold(word, name));
        return { blanks: [...sure, ...doubtful].filter((word) => !values.includes(word)), values };
      },
    };
  },
  prepare(_settings, _inputs, learnt) {
    const words = new Set(["", ...learnt.blanks]);
    return ([value]) => (words.has(withoutExtraSpaces(value)) ? "" : value);
  },
};

export const blanks: StepEntry<"blanks"> = {
  name: "blanks",
  form: {},
  sparesFrom: LONGEST + 1,
  label: () => "Blank the cells that say N/A or the like",
  ...(code as StepCode),
};
