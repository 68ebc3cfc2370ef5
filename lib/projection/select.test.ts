import { expect, test } from "vitest";
import { select, UnknownColumnsError } from "../index.ts";

const table = {
  headers: ["ID", "Name", "Age", "City"],
  rows: [
    ["1", "Alice", "30", "New York"],
    ["2", "Bob", "25", "San Francisco"],
  ],
};

test("the published example selects ID and Name", () => {
  expect(select({ table, columns: ["ID", "Name"] })).toStrictEqual({
    result_table: {
      headers: ["ID", "Name"],
      rows: [
        ["1", "Alice"],
        ["2", "Bob"],
      ],
    },
  });
});

test("columns come in the order asked for, and a repeated name counts once", () => {
  const { result_table } = select({ table, columns: ["City", "ID", "City"] });
  expect(result_table.headers).toEqual(["City", "ID"]);
  expect(result_table.rows[0]).toEqual(["New York", "1"]);
});

test("no names give no columns and as many rows", () => {
  expect(select({ table, columns: [] }).result_table).toEqual({ headers: [], rows: [[], []] });
});

test("a name borne by several columns selects them all", () => {
  const twice = { headers: ["a", "b", "a"], rows: [[1, 2, 3]] };
  expect(select({ table: twice, columns: ["b", "a"] }).result_table.rows).toEqual([[2, 1, 3]]);
});

test("the name, the description and cells of any JSON type pass through", () => {
  const typed = { name: "n", description: "d", headers: ["a", "b", "c"], rows: [[{ x: [1] }, null, false]] };
  expect(select({ table: typed, columns: ["a", "b", "c"] }).result_table).toEqual(typed);
});

test("a cell that a short row lacks is null", () => {
  expect(
    select({ table: { headers: ["a", "b"], rows: [[0]] }, columns: ["b", "a"] }).result_table.rows,
  ).toEqual([[null, 0]]);
});

test("unknown names are all listed, with near matches", () => {
  let error: unknown;
  try {
    select({ table, columns: ["name", "ID", "Ctiy", "constructor"] });
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(UnknownColumnsError);
  expect(error.code).toBe("unknown-columns");
  expect(error.columns).toEqual(["name", "Ctiy", "constructor"]);
  expect(error.nearMatches.get("Ctiy")).toEqual(["City"]);
  expect(error.message).toContain('"name" (did you mean "Name"?)');
});

test.each([
  [null, "it must be an object"],
  [{ table }, "columns is missing"],
  [{ columns: [] }, "table is missing"],
  [{ table, columns: "ID" }, "columns must be an array of names"],
  [{ table, columns: [1] }, "columns.0 must be a string"],
  [{ table, columns: [], extra: 1 }, "extra is not a known property"],
  [{ table: { ...table, types: [] }, columns: [] }, "table.types is not a known property"],
  [{ table: { headers: [] }, columns: [] }, "table.rows is missing"],
  [{ table: { headers: [null], rows: [] }, columns: [] }, "table.headers.0 must be a string"],
  [{ table: { headers: [], rows: [[], "x"] }, columns: [] }, "table.rows.1 must be an array of cells"],
  [{ table: { ...table, name: 5 }, columns: [] }, "table.name must be a string"],
])("input that breaks the schema is refused: %j", (input, message) => {
  expect(() => select(input)).toThrow(message);
});
