import fc from "fast-check";
import { expect, test } from "vitest";
import { drop, outputSchema, select } from "../index.ts";

const name = fc.constantFrom("a", "b", "c", "A", "", "__proto__", "1", "é");
const example = fc.array(name, { maxLength: 6 }).chain((headers) =>
  fc.record({
    table: fc.record({
      headers: fc.constant(headers),
      rows: fc.array(
        fc.array(fc.jsonValue({ maxDepth: 1 }), { minLength: headers.length, maxLength: headers.length }),
        { maxLength: 5 },
      ),
    }),
    names: fc.shuffledSubarray(headers),
  }),
);
const holds = (check) => fc.assert(fc.property(example, check), { seed: 1, numRuns: 300 });

test("select and drop of complementary names agree", () => {
  holds(({ table, names }) => {
    // Select groups the columns of one name, so the two orders can be compared only where names differ.
    fc.pre(new Set(table.headers).size === table.headers.length);
    const others = table.headers.filter((header) => !names.includes(header));
    expect(select({ table, columns: others }).result_table).toEqual(drop({ table, columns: names }).data);
  });
});

test("rows, their order and their kept cells survive", () => {
  holds(({ table, names }) => {
    const expected = table.rows.map((row) =>
      row.filter((_, column) => !names.includes(table.headers[column])),
    );
    expect(drop({ table, columns: names }).data.rows).toEqual(expected);
  });
});

test("the output schema names the columns that come out, and no input is changed", () => {
  holds(({ table, names }) => {
    const before = JSON.stringify([table, names]);
    const columns = table.headers.map((header) => ({ name: header, type: "text" }));
    const schemaOf = (step) => outputSchema(columns, step).map((column) => column.name);
    expect(schemaOf({ select: names })).toEqual(select({ table, columns: names }).result_table.headers);
    expect(schemaOf({ drop: names })).toEqual(drop({ table, columns: names }).data.headers);
    expect(JSON.stringify([table, names])).toBe(before);
  });
});
