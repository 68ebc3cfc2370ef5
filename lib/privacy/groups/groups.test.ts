import fc from "fast-check";
import { expect, test } from "vitest";
import { blankFor } from "./blanking.ts";
import { Combinations } from "./combinations.ts";
import { groupFacts } from "./facts.ts";
import { GROUP_LIMITS } from "./limits.ts";
import { regroup } from "./regroup.ts";
import { SharedValues } from "./shared-values.ts";

function count(rows, persons = [], width = rows[0].length) {
  const combinations = new Combinations(width);
  const indices = rows.map((row, at) => combinations.add(row, persons[at]));
  return { combinations, indices };
}

function blanked(rows, k, persons = [], width = rows[0].length, needs = []) {
  const { combinations, indices } = count(rows, persons, width);
  const numbers = Int32Array.from(rows, (_, at) => combinations.persons.add(persons[at] ?? ""));
  const blanking = blankFor(
    { combinations, byRow: Int32Array.from(indices), persons: numbers },
    { k, needs },
  );
  const output = rows.map((row, at) =>
    row.map((cell, column) => (blanking.blanked[blanking.byRow[at] * row.length + column] ? "" : cell)),
  );
  return { blanking, output };
}

/** The slow and obvious count: the people in each combination. A table without any detail has none. */
function groupsOf(rows, persons) {
  const groups = new Map();
  if (rows.every((row) => row.join("").trim() === "")) return [];
  rows.forEach((row, at) => {
    const key = row.map((cell) => cell.trim().toLowerCase());
    groups.set(`${key}`, (groups.get(`${key}`) ?? new Set()).add(persons[at]?.trim().toLowerCase() || at));
  });
  return [...groups.values()];
}

const aloneIn = (groups) =>
  new Set(groups.filter(({ size }) => size === 1).flatMap((group) => [...group])).size;

const tables = fc
  .record({ width: fc.constantFrom(1, 2, 3, 5, 33), named: fc.boolean() })
  .chain(({ width, named }) =>
    fc
      .array(
        fc.tuple(
          fc.array(fc.constantFrom("a", "A ", "a", "b", "b", "c", "", " "), {
            minLength: width,
            maxLength: width,
          }),
          named ? fc.constantFrom("", "p", "P", "p", "q", "r", "s", "t", "u", "v") : fc.constant(undefined),
        ),
        { maxLength: 80, size: "max" },
      )
      .map((pairs) => ({
        width,
        rows: pairs.map(([row]) => row),
        persons: pairs.map(([, person]) => person),
      })),
  );

test("case and outer spaces make no difference, and a blank is a value of its own", () => {
  const { combinations, indices } = count([
    ["Oslo", "F"],
    [" oslo ", "f"],
    ["Oslo", ""],
    ["", "Oslo"],
  ]);
  expect(indices).toEqual([0, 0, 1, 2]);
  expect(combinations.columns.map(({ values }) => values[1])).toEqual(["oslo", "f"]);
});

test("a person is not hidden by their own rows", () => {
  const { combinations } = count([["34"], ["34"], ["71"], ["71"], ["72"]], ["P1", "P2", "P4", "p4", "P4"]);
  const facts = groupFacts(combinations);
  expect(facts).toMatchObject({ people: 3, singledOut: 1, smallest: 1 });
  expect(facts.sizes.map(({ people }) => people)).toEqual([1, 2, 0, 0, 0, 0]);
  expect([0, 1].map(facts.peopleIn)).toEqual([2, 1]);
});

test("the people singled out, with and without each column, match a plain count", () => {
  fc.assert(
    fc.property(tables, ({ width, rows, persons }) => {
      const facts = groupFacts(count(rows, persons, width).combinations);
      expect(facts.singledOut).toBe(aloneIn(groupsOf(rows, persons)));
      const without = (column) => rows.map((row) => row.filter((_, at) => at !== column));
      expect(facts.without).toEqual(
        Array.from({ length: width }, (_, column) => aloneIn(groupsOf(without(column), persons))),
      );
    }),
    { seed: 1 },
  );
});

test("regrouping gives what reading the changed rows would", () => {
  const change = (value) => (value === "c" ? "" : value === "b" ? "A" : value);
  fc.assert(
    fc.property(tables, ({ width, rows, persons }) => {
      const before = count(rows, persons, width);
      const { combinations, indexOf } = regroup(before.combinations, [null, change]);
      const changed = rows.map((row) => row.map((cell, at) => (at === 1 ? change(cell) : cell)));
      const after = count(changed, persons, width);
      expect(before.indices.map((index) => indexOf[index])).toEqual(after.indices);
      expect(groupFacts(combinations).sizes).toEqual(groupFacts(after.combinations).sizes);
    }),
    { seed: 2 },
  );
});

test("after blanking, every combination belongs to at least K people, and the cells are counted", () => {
  fc.assert(
    fc.property(
      tables,
      fc.integer({ min: 1, max: 7 }),
      fc.subarray([0, 2]),
      ({ width, rows, persons }, k, needs) => {
        const { blanking, output } = blanked(rows, k, persons, width, needs);
        const sizes = groupsOf(output, persons).map(({ size }) => size);
        expect(sizes.filter((size) => size < k)).toEqual([]);
        expect(groupFacts(blanking.combinations).smallest).toBe(sizes.length ? Math.min(...sizes) : 0);
        expect(blanking.cells).toEqual(
          blanking.cells.map(
            (_, column) => rows.filter((row, at) => row[column] !== output[at][column]).length,
          ),
        );
        expect(blanked(output, k, persons, width, needs).output).toEqual(output);
      },
    ),
    { seed: 3, numRuns: 1500 },
  );
});

const lines = (text) => text.split(" ").map((line) => line.split(","));

test.each([
  ["only the column that differs", "a,x a,y b,z b,z", "a, a, b,z b,z"],
  ["a whole group where none can lend", "a,1,f a,1,f c,3,f", ",,f ,,f ,,f"],
  ["a cell to match one that was blank anyway", "a,x a,", "a, a,"],
  ["so that no group takes a row that another needs", "a,1 b,1 c,1 a,2", "a, ,1 ,1 a,"],
])("a group size of 2 blanks %s", (_, input, output) => {
  expect(blanked(lines(input), 2).output).toEqual(lines(output));
});

test("a lone person is hidden among as few others as it takes, and not behind an empty row", () => {
  const { blanking, output } = blanked([...Array(100).fill(["f"]), ...Array(100).fill(["m"]), ["x"]], 5);
  expect(blanking.cells).toEqual([5]);
  expect(output.at(-1)).toEqual([""]);
});

test("a needed column is blanked last", () => {
  const rows = lines("a,1 a,2 b,1 b,2");
  expect(blanked(rows, 2, [], 2, [0]).blanking.cells).toEqual([0, 4]);
  expect(blanked(rows, 2, [], 2, [1]).blanking.cells).toEqual([4, 0]);
});

test("a table too wide to try every set of columns still keeps what its people share", () => {
  const rows = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 40 }, (_, column) => String(column === 7 ? row : (row + column) % 6)),
  );
  expect(blanked(rows, 5).blanking.cells).toEqual(rows[0].map((_, column) => (column === 7 ? 60 : 0)));
});

test("a group whose people all have one sensitive value is counted, before and after regrouping", () => {
  const rows = lines("a,flu a,FLU b,flu b,gout c,flu d, d,");
  const { combinations, indices } = count(rows, [], 1);
  const shared = new SharedValues();
  for (const [at, row] of rows.entries()) shared.add(indices[at], row[1]);
  expect(shared.people(combinations)).toBe(2);
  const merged = regroup(combinations, [(value) => (value === "c" ? "a" : value)]);
  expect(shared.people(merged.combinations, merged.indexOf)).toBe(3);
});

test.each(["combinations", "cells", "values", "characters", "memberships"])(
  "too many %s are refused",
  (limit) => {
    const combinations = new Combinations(1, { ...GROUP_LIMITS, [limit]: 100 });
    const add = (from, to) => {
      for (let row = from; row < to; row++) combinations.add([String.fromCharCode(0x4e00 + row)], "p");
    };
    add(0, 100);
    add(0, 100);
    expect(() => add(100, 101)).toThrow(
      expect.objectContaining({ code: "limit", message: expect.stringContaining("100") }),
    );
  },
);
