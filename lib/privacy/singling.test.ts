import fc from "fast-check";
import { expect, test } from "vitest";
import { Singling } from "./singling.ts";

function singling(columns: number[], rows: string[][]) {
  const counter = new Singling(columns);
  for (const row of rows) counter.add((source) => row[source]);
  return counter.result();
}

function uniqueOn(columns: number[], rows: string[][]): number {
  const keys = rows.map((row) => JSON.stringify(columns.map((column) => row[column])));
  return keys.filter((key) => keys.indexOf(key) === keys.lastIndexOf(key)).length;
}

test("the counts are exact, and name the column whose loss helps most", () => {
  const cell = fc.constantFrom("", "a", "b", "ab");
  const columns = [2, 0, 1];
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell, cell), { maxLength: 120, size: "max" }), (rows) => {
      const { unique, estimated, best } = singling(columns, rows);
      const left = columns.map((lost) =>
        uniqueOn(
          columns.filter((column) => column !== lost),
          rows,
        ),
      );
      const fewest = Math.min(...left);
      expect([unique, estimated]).toEqual([uniqueOn(columns, rows), false]);
      expect(best).toEqual(unique === 0 ? null : { column: columns[left.indexOf(fewest)], unique: fewest });
    }),
    { seed: 1 },
  );
});

test("no columns single out no one", () => {
  expect(singling([], [["a"]])).toEqual({ rows: 1, unique: 0, estimated: false, best: null });
});

test("too many combinations to hold give a close estimate, labelled as one", () => {
  const counter = new Singling([0, 1]);
  for (let row = 0; row < 1_000_000; row++) {
    const person = row < 400_000 ? row : 400_000 + (row % 300_000);
    counter.add((source) => String(source === 0 ? person : person % 2));
  }
  const { unique, estimated, best } = counter.result();
  expect(estimated).toBe(true);
  expect(Math.abs(unique - 400_000)).toBeLessThan(4000);
  expect(best).toEqual({ column: 0, unique: 0 });
});
