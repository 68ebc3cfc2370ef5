// Finds the columns whose header leaves it to a neighbour to say what they hold, as `value` does beside `field`.
import { detached } from "../../base/memoised.ts";
import { withoutCamelCase } from "../../base/wording.ts";
import type { Keyed, TableSample } from "../marks.ts";
import { readHeader } from "./header.ts";

/** How many columns apart a key and its value may stand. */
export const REACH = 4;
/** And members of one object. */
const SIBLINGS_REACH = 24;
/** So many keys need not repeat. */
const FEW_KEYS = 30;
const LONGEST = 200;
/** A header that says only that a value stands here, and one that says that its name does. */
const VALUE_WORD = /^(?:value|val|answer|response|result|wert|antwort|valeur|reponse|valor|respuesta|waarde)/;
const KEY_WORD =
  /^(?:url|key|name|field|attr|prop|param|variable|question|item|label|type|code|concept|desc|display|test|analyte|measure|metric|observation|component)/;
const MOST_KEPT = 150;

/** A column's different values under each key of another column. */
export interface UnderKeys {
  column: number;
  by: number;
  values: [key: string, values: string[]][];
}

const hasWord = (name: string, word: RegExp): boolean =>
  withoutCamelCase(name)
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((each) => word.test(each));

export const holdsValues = (name: string): boolean => hasWord(name.replace(/.*\./, ""), VALUE_WORD);

export const holdsKeys = (name: string): boolean => !holdsValues(name) && hasWord(name, KEY_WORD);

function underKey(rows: string[][], column: number, by: number): UnderKeys {
  const found = new Map<string, Set<string>>();
  for (const row of rows) {
    const [key, value] = [by, column].map((at) => (row[at] ?? "").trim().slice(0, LONGEST));
    if (!found.has(key)) found.set(detached(key), new Set());
    const values = found.get(key) as Set<string>;
    if (value !== "" && values.size < MOST_KEPT && !values.has(value)) values.add(detached(value));
  }
  return { column, by, values: [...found].map(([key, values]) => [key, [...values]]) };
}

/** The keyed columns, and those whose header leaves it to a neighbour to say what they hold. */
export function valuesUnderKeys({ names, rows, lists = [] }: TableSample, keyed: Keyed[] = []): UnderKeys[] {
  return names.flatMap((name, column) => {
    const known = keyed.find((each) => each.column === column);
    if (known) return underKey(rows, column, known.by);
    if (!holdsValues(name)) return [];
    const filled = rows.filter((row) => row[column]);
    const list = name.slice(0, name.lastIndexOf(".") + 1);
    const from = Math.max(0, column - SIBLINGS_REACH);
    const candidates = names.slice(from, column + SIBLINGS_REACH + 1).flatMap((_, at) => {
      const by = from + at;
      const isSibling = list !== "" && names[by].startsWith(list);
      if (by === column || (!isSibling && Math.abs(by - column) > REACH)) return [];
      if (lists[by] !== lists[column] || !holdsKeys(names[by])) return [];
      const keys = filled.map((row) => row[by] ?? "");
      const different = new Set(keys).size;
      const areKeys =
        2 * keys.filter((key) => /\p{L}/u.test(key)).length > keys.length &&
        different <= Math.max(FEW_KEYS, keys.length / 3) &&
        !readHeader(names[by]).person;
      return areKeys ? { by, different } : [];
    });
    const [best] = candidates.sort((a, b) => b.different - a.different);
    return best ? underKey(rows, column, best.by) : [];
  });
}
