import { Combinations } from "./combinations.ts";

export interface Regrouped {
  combinations: Combinations;
  /** For each earlier combination, the one that it became. */
  indexOf: Int32Array;
}

/**
 * The same people after columns are made less exact. A change is called once for each different
 * value, in lower case. With `blanked`, a flag for each cell of each combination, those cells become blank. Blanks stay so.
 */
export function regroup(
  source: Combinations,
  change: (((value: string) => string) | null)[],
  blanked?: Uint8Array,
): Regrouped {
  const { width, columns } = source;
  const combinations = new Combinations(width, source.limits, source.persons);
  const newIds = columns.map(({ values }) => new Int32Array(values.length).fill(-1, 1));
  const indexOf = new Int32Array(source.size);
  const row = new Int32Array(width);
  for (let index = 0; index < source.size; index++) {
    for (let column = 0; column < width; column++) {
      const cell = index * width + column;
      const id = blanked?.[cell] ? 0 : source.ids[cell];
      if (newIds[column][id] < 0) {
        const value = columns[column].values[id];
        newIds[column][id] = combinations.columns[column].add(change[column]?.(value) ?? value);
      }
      row[column] = newIds[column][id];
    }
    indexOf[index] = combinations.absorb(row, source, index);
  }
  const { size, combination, person } = source.memberships;
  for (let entry = 1; entry <= size; entry++) {
    const index = indexOf[combination[entry]];
    if (combinations.memberships.add(index, person[entry])) combinations.people[index]++;
  }
  return { combinations, indexOf };
}
