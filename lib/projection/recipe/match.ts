import { displayName, looseKey, matchNames, positionsByName } from "../names.ts";
import { DROPPED, exposure, type Recipe, type RecipeColumn, TREATED } from "./recipe.ts";

/** Which of a recipe's columns each of a file's columns is. */
export interface Matching {
  /** The index in the recipe's columns, by position in the file. */
  saved: Map<number, number>;
  /** Indexes of the recipe's columns that the file lacks. */
  missing: number[];
  /** Positions that could be any of several saved columns, each with the saved name. */
  unclear: Map<number, string>;
  /** Columns that differ from a saved name only in spelling, and were not matched to it. */
  lookalikes: { saved: string; column: number }[];
}

export function matchColumns(recipe: Recipe, names: readonly string[]): Matching {
  const matching: Matching = { saved: new Map(), missing: [], unclear: new Map(), lookalikes: [] };
  // A made column is not looked for in the file.
  const indexes = [...recipe.columns.keys()].filter((index) => !recipe.columns[index].made);
  const columns = indexes.map((index) => recipe.columns[index]);
  (recipe.source === "step" ? matchStep : matchFile)(columns, names, matching);
  return {
    ...matching,
    saved: new Map([...matching.saved].map(([position, at]) => [position, indexes[at]])),
    missing: matching.missing.map((at) => indexes[at]).sort((a, b) => a - b),
  };
}

/** A step's names are matched as typed names are: each takes all the columns that bear it. */
function matchStep(columns: RecipeColumn[], names: readonly string[], matching: Matching): void {
  const typedNames = columns.map(({ name }) => name);
  const { positions, loose, lookalikes, missing } = matchNames(typedNames, names);
  const indexes = new Map(typedNames.map((name, index) => [name, index]));
  const indexOf = (typed: string) => indexes.get(typed) as number;
  for (const position of positions) {
    const index = indexes.get(names[position]) ?? indexes.get(displayName(names[position], position));
    if (index !== undefined) matching.saved.set(position, index);
  }
  for (const { typed, columns: found } of loose) {
    const unclear = columns[indexOf(typed)].keep && differ(found, names);
    for (const position of found.filter((other) => !matching.saved.has(other))) {
      if (unclear) matching.unclear.set(position, typed);
      else matching.saved.set(position, indexOf(typed));
    }
  }
  matching.missing = missing.map(indexOf);
  matching.lookalikes = lookalikes.map(({ typed, column }) => ({ saved: typed, column }));
}

function differ(positions: number[], names: readonly string[]): boolean {
  return positions.some((position) => names[position] !== names[positions[0]]);
}

/** Exact names first. What is left on both sides is then matched loosely. */
function matchFile(columns: RecipeColumn[], names: readonly string[], matching: Matching): void {
  const savedNames = columns.map(({ name }) => name);
  const savedByName = positionsByName(savedNames);
  const fileByName = positionsByName(names);
  for (const [name, indexes] of savedByName) {
    const positions = fileByName.get(name);
    if (positions) align(columns, indexes, positions, matching);
  }

  const fileByKey = positionsByName(names.map(looseKey));
  for (const [key, similar] of positionsByName(savedNames.map(looseKey))) {
    const alike = key === "" ? [] : (fileByKey.get(key) ?? []);
    const indexes = similar.filter((index) => !fileByName.has(savedNames[index]));
    const positions = alike.filter((position) => !savedByName.has(names[position]));
    const saved = savedNames[indexes[0] ?? similar[0]];
    if (indexes.length === 0 || positions.length === 0) {
      for (const index of indexes) matching.missing.push(index);
      for (const column of indexes.length === 0 ? positions : alike)
        matching.lookalikes.push({ saved, column });
    } else if (!differ(indexes, savedNames) && !differ(positions, names)) {
      align(columns, indexes, positions, matching);
    } else if (indexes.every((index) => !columns[index].keep)) {
      for (const position of positions) matching.saved.set(position, indexes[0]);
    } else {
      for (const position of positions) matching.unclear.set(position, saved);
    }
  }
}

/**
 * Pairs the columns of one name by occurrence. When some have come or gone, any of them may have
 * moved by that many places, so a pair stands only if no column that could be there was shown less.
 */
function align(columns: RecipeColumn[], indexes: number[], positions: number[], matching: Matching): void {
  const exposures = indexes.map((index) => exposure(columns[index]));
  const gained = Math.max(0, positions.length - indexes.length);
  const lost = Math.max(0, indexes.length - positions.length);
  /** For each exposure, the last occurrence within reach that has it. */
  const last = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < lost; at++) last[exposures[at]] = at;
  for (let at = 0; at < Math.min(indexes.length, positions.length); at++) {
    last[exposures[at + lost]] = at + lost;
    const unsafe = [DROPPED, TREATED].some((less) => less < exposures[at] && last[less] >= at - gained);
    if (unsafe) matching.unclear.set(positions[at], columns[indexes[at]].name);
    else matching.saved.set(positions[at], indexes[at]);
  }
  for (const index of indexes.slice(positions.length)) matching.missing.push(index);
}
