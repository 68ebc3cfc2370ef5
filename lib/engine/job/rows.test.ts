import fc from "fast-check";
import { expect, test } from "vitest";
import { throwawayKey } from "../../treatments/key.ts";
import { RowIndex } from "../passes/row-index.ts";
import { csv, planned, runOne } from "../testing/job.ts";
import { showRows } from "./show-rows.ts";

const SURVEY = "consent,site,score\nyes,A,4\nno,A,5\n Yes ,B,6\n,C,7\nYES,C,8\n";

test("rows are chosen by input values, whatever their case and spaces, also of a dropped column", async () => {
  const { text, notes } = await runOne(SURVEY, { drop: ["consent"], only: ["consent=yes"] });
  expect(text).toBe("site,score\nA,4\nB,6\nC,8\n");
  expect(notes).toContain("2 rows left out for lacking a chosen value.");
});

test('values of one column mean "or", and columns mean "and"', async () => {
  const { rows } = await runOne(SURVEY, { select: ["score"], only: ["consent=yes", "site=a", "site=c"] });
  expect(rows.flat()).toEqual(["score", "4", "8"]);
});

test("a blank is a value that can be left out", async () => {
  expect((await runOne(SURVEY, { select: ["score"], without: ["consent="] })).rows.flat()).not.toContain("7");
});

test("a value that matches no row is an error, and a listed one is only counted", async () => {
  await expect(runOne(SURVEY, { without: ["consent=noo"] })).rejects.toThrow('"noo" in consent');
  const { notes, text } = await runOne(SURVEY, { withoutValues: [["site", ["a", "Z9"]]] });
  expect(text).not.toContain(",A,");
  expect(notes).toContain("1 listed value of site matched no row.");
  expect(notes.join()).not.toContain("Z9");
});

test("a missing column that chooses rows is never passed over", async () => {
  await expect(runOne(SURVEY, { only: ["agreed=yes"], ignoreMissing: true })).rejects.toThrow('"agreed"');
});

test("repeats are judged on the whole input row, whatever its quoting", async () => {
  const file = 'a,b\nx,yz\n"x",yz\nxy,z\nw,yz\n';
  expect((await runOne(file, { drop: ["a"], distinct: true })).text).toBe("b\nyz\nz\nyz\n");
});

test("a shuffle keeps every row's bytes, and ends a last row that had no line end", async () => {
  const lines = Array.from({ length: 300 }, (_, row) => `${row},"a ""b""\nc"`);
  const { text } = await runOne(`n,t\r\n${lines.join("\r\n")}`, { shuffle: true });
  const [header, ...rows] = text.split("\r\n").slice(0, -1);
  expect(header).toBe("n,t");
  expect(rows).not.toEqual(lines);
  expect(rows.toSorted()).toEqual(lines.toSorted());
});

test("the preview shows the exported rows, from any place, under any choice of rows and group size", async () => {
  const row = fc.tuple(fc.constantFrom("a", "b", "c"), fc.constantFrom("x", "y", "z", ""), fc.nat(3));
  const settings = fc.record({
    distinct: fc.boolean(),
    shuffle: fc.boolean(),
    groupSize: fc.constantFrom(undefined, 3),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 4, maxLength: 60 }),
      settings,
      fc.nat(8),
      async (rows, some, start) => {
        const file = csv([["ward", "team", "score"], ["a", "x", 1], ...rows]);
        const options = {
          ...some,
          key: throwawayKey(),
          without: ["score=1"],
          code: ["team"],
          mark: ["ward=indirect", "team=indirect"],
        };
        const table = await planned(file, options);
        const request = { start, count: 100, columns: [0, 1, 2], highlight: [], maxLength: 99 };
        const shown = await showRows(table, new RowIndex(table.table), request);
        const exported = (await runOne(file, options)).rows.slice(1 + start);
        expect(shown.map(({ values }) => values.map((cell) => cell.text ?? cell))).toEqual(exported);
      },
    ),
    { seed: 12, numRuns: 60 },
  );
});
