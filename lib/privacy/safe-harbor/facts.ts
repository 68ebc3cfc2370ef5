import { withoutCamelCase } from "../../base/wording.ts";
import type { ColumnProfile } from "../../profile/profile.ts";
import type { Mark } from "../marks.ts";
import type { Lexicon } from "../names/lexicon.ts";
import { plain } from "../text/letters.ts";
import { isPlaceholder } from "../text/stand-ins.ts";

export interface SafeHarborColumn {
  name: string;
  /** Those of all the table's columns. */
  names: readonly string[];
  mark: Mark | null;
  /** The user has said what it is, or that it is nothing. */
  isMarkedByUser: boolean;
  profile: ColumnProfile;
  /** Some of its different values. */
  examples: string[];
  /** Its values come several times each. */
  repeats: boolean;
  isText: boolean;
  /** It is a JSON list whose keys are columns of their own. */
  hasKeys: boolean;
  /** Its values are the keys that name another column's. */
  namesValues?: boolean;
  lexicon: Lexicon;
}

export interface Facts extends SafeHarborColumn {
  /** Its name in lower case, with a space between words and numbers. */
  words: string;
  /** Its examples without placeholders, and out of their lists. */
  values: string[];
  isList: boolean;
  /** Whether over this share of them, by default half, pass a test. */
  most(test: RegExp | ((value: string) => boolean), share?: number): boolean;
}

/** A JSON list of strings or numbers. `[70,80]` may be a band. */
const SCALAR_LIST = /^\[(?:"[^{]*"|\d{4}[\d,]*|)\]$/;

export const wordsOf = (name: string): string =>
  (plain(withoutCamelCase(name.replace("#", " number"))).match(/\p{L}+|\d+/gu) ?? []).join(" ");

/** Matches any of these words or phrases, and their plurals. A `_` stands for a space, or for none. */
export const anyOf = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ?")})s?\\b`);

export function factsOf(column: SafeHarborColumn): Facts {
  const values = column.examples
    .flatMap((value) => (SCALAR_LIST.test(value) ? value.slice(1, -1).replaceAll('"', "").split(",") : value))
    .map((value) => value.trim())
    .filter((value) => !isPlaceholder(value));
  return {
    ...column,
    words: wordsOf(column.name),
    values,
    isList: column.examples.some((value) => SCALAR_LIST.test(value)),
    most: (test, share = 0.5) =>
      values.filter((value) => (test instanceof RegExp ? test.test(value) : test(value))).length >
      share * values.length,
  };
}
