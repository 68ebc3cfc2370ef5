import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_CHOICE, treat } from "../../projection/choice.ts";
import { resolvePlan } from "../../projection/plan.ts";
import { PlannedJob } from "../job/planned-job.ts";
import { showRows } from "../job/show-rows.ts";
import { Study } from "../job/study.ts";
import { open, run } from "../testing/run.ts";
import { misfitsUnder } from "./misfits.ts";
import { RowIndex } from "./row-index.ts";

async function indexed(text, chunkSize = undefined) {
  const table = await open(text, {}, chunkSize);
  const index = new RowIndex(table);
  const count = await index.build();
  const read = ({ choice = EMPTY_CHOICE, ...request }) =>
    showRows(new PlannedJob([{ study: new Study(table), choice }]).tables[0], index, {
      start: 0,
      count: 9,
      columns: [...table.info.names.keys()],
      highlight: [],
      maxLength: 40,
      ...request,
    });
  return { table, count, read };
}

test("any row is reached from the index, with its line", async () => {
  const rows = Array.from({ length: 500 }, (_, row) => `${row},"two\nlines"\n\n`);
  const { count, read } = await indexed(`id,note\n${rows.join("")}`, 97);
  expect(count).toMatchObject({ rows: 500, blankLines: 500, done: true });
  for (const start of [0, 1, 6, 7, 250, 499]) {
    expect(await read({ start, count: 1 })).toEqual([
      { row: start, line: 2 + 3 * start, cells: 2, fault: null, values: [String(start), "two\nlines"] },
    ]);
  }
});

test("the count's record of odd rows answers for any plan", async () => {
  const { table, count } = await indexed("a,b,c\n1,2,3\n1,2\n1,2,3\n1,2,3,4\n1,2,3\n");
  const lines = (dropped) =>
    misfitsUnder(
      [resolvePlan(table.info.names, { ...EMPTY_CHOICE, ticked: new Set([dropped]) })],
      count.misfitGroups,
    ).examples.map(({ line }) => line);
  expect([lines(0), lines(2)]).toEqual([[5], [3, 5]]);
});

test("the preview shows guards and masks as they are exported, and says what changed", async () => {
  const { read } = await indexed("a,b,c\n=1+1,write to ann@example.com,'quoted\n");
  const choice = treat(EMPTY_CHOICE, [1], "mask");
  expect((await read({ choice }))[0].values).toEqual([
    { text: "'=1+1", change: "guarded" },
    { text: "write to [email]", change: "masked" },
    "'quoted",
  ]);
});

test("a long cell is cut from just before its first match", async () => {
  const { read } = await indexed(`id,note\n1,${"word ".repeat(100)}ann@example.com end\n`);
  const { text, matches, cut } = (await read({ highlight: [1] }))[0].values[1];
  expect([text.slice(matches[0].start, matches[0].end), cut]).toEqual(["ann@example.com", true]);
});

test.each([
  ["a,b\n1,-2\n3,+1 (202) 555-0143\n", 4],
  ['a,b\n1,2\n3,"@SUM(A1)"\n5,6\n', 3],
  ['a,b\n1,"2\n2"\n3,4\n=5,6', 5],
])("the count knows that %j has no formula before line %i", async (text, line) => {
  const index = new RowIndex(await open(text), true);
  expect(index.formulasFrom).toBe(0);
  await index.build();
  expect(index.formulasFrom).toBe(line);
});

test("a formula among numbers is guarded wherever it stands, with or without a count", async () => {
  const formula = fc.constantFrom("=1", "-A(1", "+a|b!c", "@é(");
  await fc.assert(
    fc.asyncProperty(
      formula,
      fc.nat(40),
      fc.nat(40),
      fc.integer({ min: 1, max: 64 }),
      async (cell, before, after, chunkSize) => {
        const file = (value) => `a,b\n${"1,-2\n".repeat(before)}3,${value}\n${"4,5\n".repeat(after)}`;
        const index = new RowIndex(await open(file(cell), {}, chunkSize), true);
        await index.build();
        for (const formulasFrom of [undefined, index.formulasFrom])
          expect((await run(file(cell), [], { chunkSize, formulasFrom })).text).toBe(file(`'${cell}`));
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
