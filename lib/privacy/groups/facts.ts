import { Buckets } from "./buckets.ts";
import type { Combinations } from "./combinations.ts";

export interface GroupFacts {
  people: number;
  /** People who are alone in some combination. Rows that are all blank single nobody out. */
  singledOut: number;
  /** The people in the smallest group, or 0 if every row is all blank. */
  smallest: number;
  /** People by the size of the smallest group that they are in. The last `to` is infinite. */
  sizes: { from: number; to: number; people: number }[];
  peopleIn(combination: number): number;
  /** For each column, the people who would still be singled out without it. Worked out on first use. */
  readonly without: number[];
}

const SIZES_FROM = [1, 2, 3, 5, 10, 20];

export function groupFacts(source: Combinations): GroupFacts {
  const { size, people, unnamed, memberships } = source;
  const sizes = SIZES_FROM.map((from, at) => ({
    from,
    to: (SIZES_FROM[at + 1] ?? Number.POSITIVE_INFINITY) - 1,
    people: 0,
  }));
  const barOf = (count: number): number => SIZES_FROM.findLastIndex((from) => from <= count);
  const barByPerson = new Uint8Array(source.persons.size + 1).fill(sizes.length);
  const bars = new Uint8Array(size).fill(sizes.length);
  let everybody = source.persons.size;
  let smallest = 0;
  for (let index = 0; index < size; index++) {
    everybody += unnamed[index];
    if (source.isAllBlank(index)) continue;
    if (smallest === 0 || people[index] < smallest) smallest = people[index];
    bars[index] = barOf(people[index]);
    sizes[bars[index]].people += unnamed[index];
  }
  for (let entry = 1; entry <= memberships.size; entry++) {
    const person = memberships.person[entry];
    barByPerson[person] = Math.min(barByPerson[person], bars[memberships.combination[entry]]);
  }
  for (let person = 1; person < barByPerson.length; person++)
    if (barByPerson[person] < sizes.length) sizes[barByPerson[person]].people++;
  let without: number[] | undefined;
  return {
    people: everybody,
    singledOut: sizes[0].people,
    smallest,
    sizes,
    peopleIn: (combination) => people[combination],
    get without() {
      without ??= singledOutWithout(source);
      return without;
    },
  };
}

const NOBODY_ALONE = -1;
const UNNAMED = 0;

function singledOutWithout(source: Combinations): number[] {
  const { size, width, ids, people, memberships } = source;
  const buckets = new Buckets(source);
  const filled = new Int32Array(size);
  for (let cell = 0; cell < size * width; cell++) if (ids[cell] !== 0) filled[Math.floor(cell / width)]++;
  /** By bucket: the only person in it. */
  const alone = new Int32Array(size);
  return source.columns.map((_, column) => {
    buckets.ignore([column]);
    buckets.clear(size);
    for (let index = 0; index < size; index++) {
      if (filled[index] === (ids[index * width + column] === 0 ? 0 : 1)) continue;
      const person = people[index] === 1 ? memberships.person[memberships.first(index)] : NOBODY_ALONE;
      const made = buckets.size;
      const bucket = buckets.place(index);
      alone[bucket] =
        bucket === made || (person !== UNNAMED && alone[bucket] === person) ? person : NOBODY_ALONE;
    }
    const counted = new Uint8Array(source.persons.size + 1);
    let count = 0;
    for (let bucket = 0; bucket < buckets.size; bucket++) {
      const person = alone[bucket];
      if (person === NOBODY_ALONE || counted[person]) continue;
      count++;
      if (person !== UNNAMED) counted[person] = 1;
    }
    return count;
  });
}
