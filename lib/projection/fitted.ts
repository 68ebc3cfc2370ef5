import { withoutExtraSpaces } from "../base/extra-spaces.ts";
import { addColumn, type Choice, columnOrder, isKept, rename, setKept, treat } from "./choice.ts";
import { type MadeColumn, namesWith } from "./made.ts";

/** Without a source it is empty. */
function copyOf(name: string, ...sources: number[]): MadeColumn {
  return { name, sources, steps: [{ name: "template", settings: ["", ...sources.map(() => "")] }] };
}

/**
 * Selects a template's columns, in its order and spelling.
 * @param sources For each, the column that fills it. Without one it is empty, and a second use is a copy with the same treatment.
 * @param more Columns to keep after those.
 */
export function fitted(
  first: Choice,
  fileNames: readonly string[],
  template: readonly string[],
  sources: readonly (number | undefined)[],
  more: readonly number[] = [],
): Choice {
  let choice = first;
  const names = namesWith(fileNames, first.made);
  const kept = new Set<number>();
  for (const [at, name] of template.entries()) {
    const source = sources[at];
    if (source !== undefined && !kept.has(source)) {
      // Tidy takes stray spaces out of a name that nobody has given, and an import may need them.
      const isAsItIs = name === names[source] && name === withoutExtraSpaces(name);
      choice = rename(choice, source, isAsItIs ? undefined : name);
      kept.add(source);
      continue;
    }
    choice = addColumn(choice, fileNames, source === undefined ? copyOf(name) : copyOf(name, source));
    const column = names.push(name) - 1;
    if (source !== undefined) choice = treat(choice, [column], choice.treatments.get(source));
    kept.add(column);
  }
  const ticked = new Set([...kept, ...more]);
  return {
    ...choice,
    template,
    mode: "select",
    ticked,
    order: [...new Set([...ticked, ...columnOrder(choice, names.length)])],
  };
}

/** The template's columns that `choice` keeps, with their names there. */
export function templateColumns(choice: Choice, fileNames: readonly string[]): Map<number, string> {
  const header = new Set(choice.template);
  const named = namesWith(fileNames, choice.made).map((name, column) => choice.renames.get(column) ?? name);
  return new Map([...named.entries()].filter(([column, name]) => header.has(name) && isKept(choice, column)));
}

/**
 * An import needs its whole header, so each of the template's columns that `after` drops is left in place, empty.
 * The empty column belongs to the suggestions, so that it goes when they are taken back.
 */
export function withWholeHeader(after: Choice, before: Choice, fileNames: readonly string[]): Choice {
  const wanted = templateColumns(before, fileNames);
  const back = [...templateColumns(after, fileNames)].filter(([column]) => !wanted.has(column));
  let choice = after;
  for (const [column, name] of wanted) {
    if (isKept(after, column)) continue;
    const width = namesWith(fileNames, choice.made).length;
    const order = columnOrder(choice, width);
    const place = order.indexOf(column);
    // An empty column gives way when its own is back. Where a name repeats, that is the one before it.
    const repeats = before.template?.indexOf(name) !== before.template?.lastIndexOf(name);
    if (back.some(([other, its]) => its === name && (!repeats || other === order[place - 1]))) continue;

    const empty = copyOf(name);
    const isSpare = (at: number): boolean =>
      !isKept(choice, at) && JSON.stringify(choice.made.get(at)) === JSON.stringify(empty);
    const spare = [column, order[place + 1]].find(isSpare);
    if (spare === undefined)
      choice = { ...addColumn(choice, fileNames, empty), order: order.toSpliced(place + 1, 0, width) };
    choice = keptBySuggestion(choice, spare ?? width);
  }
  return choice;
}

function keptBySuggestion(choice: Choice, column: number): Choice {
  const suggested = choice.suggested && {
    own: setKept(choice.suggested.own, [column], false),
    proposed: { ...setKept(choice.suggested.proposed, [column], true), made: choice.made },
  };
  return { ...setKept(choice, [column], true), suggested };
}
