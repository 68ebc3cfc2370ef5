import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { open } from "../engine/testing/run.ts";
import { RowReader } from "./row-reader.ts";
import { RowText } from "./row-text.ts";

test("a row read at once, or in any order, equals its cells read one by one, wherever chunks are cut", async () => {
  const { dialect } = await open('a,b\n"é,",2\n');
  const cell = fc.string({ unit: fc.constantFrom(...'a é山😀\uFFFD",\n', "x".repeat(3000)), maxLength: 5 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 30 }),
      fc.integer({ min: 5, max: 40_000 }),
      (rows, size) => {
        const bytes = new TextEncoder().encode(Papa.unparse([["a", "b"], ...rows]));
        const reader = new RowReader(dialect, 2, { offset: 0, line: 1 });
        const text = new RowText(reader);
        for (let at = 0; at < bytes.length; at += size) {
          reader.feed(bytes.subarray(at, at + size), at + size >= bytes.length);
          while (reader.next()) {
            const [first, second] = [text.at(0), text.at(1)];
            expect([1, 0, 1].map(text.cells())).toEqual([second, first, second]);
            expect(text.all()).toEqual([first, second]);
          }
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
