/**
 * A key that stands only inside the lists of JSON records, as `contacts.email` may, is a column to choose and to treat.
 * It is not written by itself: its list is, without the key or with the key's values changed.
 */
import { type Choice, IDENTIFIER, isKept, setKept, type Treatment, treat } from "./choice.ts";
import { namesAbove } from "./names.ts";
import type { Plan } from "./plan.ts";
import type { Recipe, RecipeColumn } from "./recipe/recipe.ts";

/** Where a column stands in a record. */
export interface KeyPlace {
  path: string[];
  /** The columns whose paths lead to it, the outermost first. */
  above: number[];
  onlyInLists: boolean;
}

/** Of a table. Its `keys` are there, by column, if any stands only in lists. */
interface Keyed {
  origin: { keys?: readonly KeyPlace[] };
}

export const isListKey = ({ origin }: Keyed, column: number): boolean =>
  origin.keys?.[column]?.onlyInLists ?? false;

/** The columns that an export and its preview have. */
export function writtenPlan(table: Keyed, plan: Plan): Plan {
  return table.origin.keys
    ? { ...plan, columns: plan.columns.filter(({ source }) => !isListKey(table, source)) }
    : plan;
}

/** These do to each key what they do to a whole list. */
const reachesKeys = (treatment?: Treatment): boolean =>
  treatment?.name === "mask" || treatment?.name === "code";

/**
 * Completes a change of choice: a list takes its keys along, in or out, unless one of them was changed too, and a
 * key that is taken in brings its list.
 */
export function withListKeys(table: Keyed, before: Choice, after: Choice): Choice {
  const { keys } = table.origin;
  if (!keys) return after;
  const isNew = (column: number): boolean => isKept(before, column) !== isKept(after, column);
  const takenIn = [...keys.keys()].filter((column) => isNew(column) && isKept(after, column));
  const brought = takenIn.flatMap((column) =>
    keys[column].above.filter((outer) => isListKey(table, column) || isListKey(table, outer)),
  );
  const narrowed = new Set(takenIn.flatMap((column) => keys[column].above));
  let choice = brought.every((column) => isKept(after, column)) ? after : setKept(after, brought, true);
  for (const [column, { above, onlyInLists }] of keys.entries()) {
    if (!onlyInLists) continue;
    const list = above.findLast((outer) => isNew(outer) && !narrowed.has(outer));
    if (list !== undefined && !isNew(column)) choice = setKept(choice, [column], isKept(after, list));
    for (const outer of above) {
      const [was, is] = [before.treatments.get(outer), after.treatments.get(outer)];
      if (was !== is && after.treatments.get(column) === (reachesKeys(was) ? was : undefined))
        choice = treat(choice, [column], reachesKeys(is) ? is : undefined);
    }
  }
  return choice;
}

/** A recipe for one table speaks for all the keys of a list that it drops, or of which it knows no key. */
export function knowingListKeys(part: Recipe, names: readonly string[], keys?: readonly KeyPlace[]): Recipe {
  if (!keys) return part;
  const saved = new Map(part.columns.map((column) => [column.name, column]));
  const narrowed = new Set(
    keys.flatMap(({ above, onlyInLists }, column) => (onlyInLists && saved.has(names[column]) ? above : [])),
  );
  const holders = (columns: RecipeColumn[]) => new Set(columns.flatMap(({ name }) => namesAbove(name)));
  const [objects, keptObjects] = [holders(part.columns), holders(part.columns.filter(({ keep }) => keep))];
  const added = keys.flatMap(({ above, onlyInLists }, column): RecipeColumn[] => {
    const known = { name: names[column], occurrence: 1 };
    if (saved.has(known.name)) return [];
    // A step that selects a key needs its list.
    if (narrowed.has(column) && part.source === "step" && part.mode === "select")
      return [{ ...known, keep: true }];
    const list = above.findLast((outer) => saved.has(names[outer]));
    if (!onlyInLists || list === undefined) return [];
    const { keep, treatment, accepted = [] } = saved.get(names[list]) as RecipeColumn;
    // An object in the list, of which the recipe keeps no column, goes whole.
    const way = [...namesAbove(known.name), known.name].filter((name) => name.length > names[list].length);
    if (
      part.source === "file" &&
      !narrowed.has(list) &&
      way.some((name) => objects.has(name) && !keptObjects.has(name))
    )
      return [{ ...known, keep: false }];
    if (keep && narrowed.has(list)) return [];
    // What is found in the key's values counts as it did for the list.
    return [
      { ...known, keep, accepted: [...accepted, IDENTIFIER], ...(reachesKeys(treatment) && { treatment }) },
    ];
  });
  return { ...part, columns: [...part.columns, ...added] };
}
