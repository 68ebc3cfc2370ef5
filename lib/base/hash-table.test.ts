import fc from "fast-check";
import { expect, test } from "vitest";
import { HashTable } from "./hash-table.ts";
import { revived } from "./revived.ts";

function valuesUnder(table: HashTable, low: number, high: number): number[] {
  const values = [];
  for (let slot = table.find(low, high); table.valueAt(slot) !== 0; slot = table.next(slot))
    values.push(table.valueAt(slot));
  return values.sort();
}

test("holds what a set would, as it grows and after it is emptied", () => {
  const half = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer());
  const entries = fc.array(fc.tuple(half, half, fc.constantFrom(-1, 1, 2, 3)), {
    maxLength: 400,
    size: "max",
  });
  const table = new HashTable();
  fc.assert(
    fc.property(entries, fc.nat(100), (added, room) => {
      const set = new Set<string>();
      table.clear(room);
      for (const entry of added) {
        expect(table.add(...entry)).toBe(!set.has(`${entry}`));
        set.add(`${entry}`);
      }
      expect(table.size).toBe(set.size);
      for (const [low, high] of added)
        expect(valuesUnder(table, low, high)).toEqual(
          [-1, 1, 2, 3].filter((each) => set.has(`${[low, high, each]}`)),
        );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("can be read by another thread", () => {
  const table = new HashTable(true);
  for (let key = 0; key < 1000; key++) table.add(key, 0, key + 1);
  expect(valuesUnder(revived(HashTable, structuredClone(table)), 999, 0)).toEqual([1000]);
});
