import { memoised } from "../../base/memoised.ts";
import { oncePer } from "../../base/once.ts";
import { isPlaceholder } from "../text/stand-ins.ts";
import type { Test } from "../validators.ts";
import type { Header } from "./header.ts";
import { isStreetAddress } from "./shapes.ts";

/** However wide the table: among fewer values, answers that repeat would look like identifiers, which do not. */
export const MOST_VALUES = 200;
/** No identifier is longer, and some tests are slow on long text. */
const LONGEST_VALUE = 300;
/** A test that none of this many values pass is not tried on the rest. */
const FIRST_TRIES = 12;
const MOST_CATEGORIES = 6;
const STRETCH = 16;
const PROSE_SHARE = 0.1;
/** Two words in lower case, in three or more. The particles of names and streets are shorter, or stand alone. */
const PROSE = /\S \p{Ll}{2,},? (?:\S+ )?\p{Ll}{3,}(?:[ ,.!?]|$)|^\p{L}\p{Ll}+ \p{Ll}{3,} \p{Ll}{2,}/u;

/** Up to `most` of a list's items, evenly spaced. */
export function spreadOf<T>(items: T[], most: number): T[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]);
}

/** What is left of a web page around a value that was copied from one. */
const MARKUP = /<\/?(?:[abiup]|em|strong|span|div|font|br)(?: [^<>]*)?\/?>|&nbsp;/gi;

/** The digits of Arabic, Persian, Hindi, Bengali and Thai. */
const OTHER_DIGITS = /[٠-٩۰-۹०-९০-৯๐-๙]/g;
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS.findLast((zero) => zero <= code) ?? 0));
}

function tidy(cell: string): string {
  // An apostrophe keeps a spreadsheet from taking `'02139` for a number.
  const value = cell
    .slice(0, LONGEST_VALUE)
    .replace(MARKUP, " ")
    .trim()
    .replace(/^'(?=[+\d][^']*$)/, "");
  return /[\u0660-\uffff]/.test(value) ? value.normalize("NFKC").replace(OTHER_DIGITS, asciiDigit) : value;
}

/** Roughly how a value is written. Values of one kind mostly share a form. */
function formOf(value: string): string {
  if (value.includes("@")) return "email";
  const spaced = value.includes(" ");
  if (!/\d/.test(value)) return spaced ? "words" : "word";
  if (/\p{L}/u.test(value)) return spaced ? "words and digits" : "code";
  return value.length < 9 ? "number" : /^\d+$/.test(value) ? "long number" : "groups";
}

/** The columns of a survey share their answers. */
const remembering = oncePer((test: Test): Test => memoised(test));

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
  /** Each value once, however rare, in the order of the file. */
  readonly distinct: string[];
  /** How often each of `values` comes, so that it is tested once. */
  private readonly counts = new Map<string, number>();
  private readonly shares = new Map<Test, number>();
  private split: Column[] | undefined;
  private wordy: boolean | undefined;

  /** @param changes Values from the rest of the file, where `cells` are not all. */
  constructor(header: Header, cells: string[], changes: string[] = []) {
    this.header = header;
    const real = (list: string[], most: number): string[] =>
      spreadOf(list, most)
        .map(tidy)
        .filter((value) => !isPlaceholder(value));
    const filled = cells.filter((cell) => cell !== "");
    const all = [...new Set(changes.length > 0 ? changes : filled)];
    const longest = all.reduce((best, cell) => (cell.length > best.length ? cell : best), "");
    this.distinct = [...new Set([...real(all, 4 * MOST_VALUES), ...real([longest], 1)])];
    const usual = real(filled, MOST_VALUES);
    this.values =
      usual.length < this.distinct.length && usual.length < MOST_VALUES / 4
        ? spreadOf(this.distinct, MOST_VALUES)
        : usual;
    for (const value of this.values) this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.different = this.counts.size;
    this.repetitive = this.different <= Math.min(MOST_CATEGORIES, this.values.length / 2);
    this.varied = this.different >= 3 && this.different >= this.values.length / 2;
    this.onlyPlaceholders =
      this.values.length === 0 && filled.some((value) => /^\s*(?:0|yes|no|true|false)\s*$/i.test(value));
  }

  /** The share of values that pass a test, from 0 to 1. */
  share(test: Test): number {
    let share = this.shares.get(test);
    if (share === undefined) {
      const { values } = this;
      const step = Math.ceil(values.length / FIRST_TRIES);
      const passes = this.varied ? test : remembering(test);
      // One of every few, at another place each time, since values that take turns would hide from an even step.
      const isTried = (index: number): boolean => index % step === Math.floor(index / step) % step;
      const promising = values.some((value, index) => isTried(index) && passes(value));
      let passed = 0;
      if (promising) for (const [value, count] of this.counts) if (passes(value)) passed += count;
      share = passed && passed / values.length;
      this.shares.set(test, share);
    }
    return share;
  }

  /** Some of its values are sentences. */
  get prose(): boolean {
    this.wordy ??= [this.values, this.distinct].some(
      (list) =>
        list.filter((value) => PROSE.test(value) && !isStreetAddress(value)).length >
        list.length * PROSE_SHARE,
    );
    return this.wordy;
  }

  /** Runs of like values that the usual ones would drown: what follows a stand-in such as "pending", or a change of use. */
  get stretches(): Column[] {
    if (this.split) return this.split;
    const forms = new Map<string, string[]>();
    for (const value of this.distinct) {
      const form = formOf(value);
      if (!forms.get(form)?.push(value)) forms.set(form, [value]);
    }
    this.split = [];
    for (const [form, values] of forms) {
      // Names hide among other words. Any other usual form has been judged already.
      const worded = form.startsWith("word") && values.length >= 2 * STRETCH;
      if (form === "number" || values.length < 2) continue;
      const drowned = values.length > 2 * this.different && !this.varied;
      if (!worded && !drowned && this.share((value) => formOf(value) === form) > 0.8) continue;
      const count = worded ? Math.floor(values.length / STRETCH) : 1;
      for (let index = 0; index < count; index++) {
        const [from, to] = [index, index + 1].map((edge) => Math.floor((edge * values.length) / count));
        this.split.push(new Column(this.header, values.slice(from, to)));
      }
    }
    return this.split;
  }
}
