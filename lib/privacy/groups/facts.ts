import { Buckets } from "./buckets.ts";
import type { Combinations } from "./combinations.ts";

export interface GroupFacts {
  people: number;
  /** People who are alone in some combination. */
  singledOut: number;
  /** The people in the smallest group, or 0 if no row has any detail. */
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
  const bars = new Uint8Array(size);
  let everybody = source.persons.size;
  let smallest = 0;
  for (let index = 0; index < size; index++) {
    everybody += unnamed[index];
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
  const isBare = size === 1 && source.isAllBlank(0);
  return {
    people: everybody,
    singledOut: isBare ? 0 : sizes[0].people,
    smallest: isBare ? 0 : smallest,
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
  const { size, people, memberships } = source;
  const buckets = new Buckets(source);
  /** By bucket: the only person in it. */
  const alone = new Int32Array(size);
  return source.columns.map((_, column) => {
    buckets.ignore([column]);
    buckets.clear(size);
    for (let index = 0; index < size; index++) {
      const person = people[index] === 1 ? memberships.person[memberships.first(index)] : NOBODY_ALONE;
      const made = buckets.size;
      const bucket = buckets.place(index);
      alone[bucket] =
        bucket === made || (person !== UNNAMED && alone[bucket] === person) ? person : NOBODY_ALONE;
    }
    if (buckets.size === 1 && source.columns.every((_, other) => other === column || source.ids[other] === 0))
      return 0;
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
