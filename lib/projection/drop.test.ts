import { expect, test } from "vitest";
import { drop } from "../index.ts";

const table = {
  headers: ["id", "customer_name", "email", "ssn", "purchase_total", "internal_notes", "created_date"],
  rows: [
    [1, "John Smith", "john@example.com", "123-45-6789", 125.99, "VIP customer", "2023-10-15"],
    [2, "Sarah Jones", "sarah@example.com", "987-65-4321", 89.5, "Frequent buyer", "2023-10-16"],
    [3, "Michael Brown", "mike@example.com", "456-78-9012", 215.75, "New customer", "2023-10-17"],
  ],
};

test("the published example drops ssn and internal_notes", () => {
  const { data, extras } = drop({ table, columns: ["ssn", "internal_notes"] });
  expect(data).toStrictEqual({
    headers: ["id", "customer_name", "email", "purchase_total", "created_date"],
    rows: [
      [1, "John Smith", "john@example.com", 125.99, "2023-10-15"],
      [2, "Sarah Jones", "sarah@example.com", 89.5, "2023-10-16"],
      [3, "Michael Brown", "mike@example.com", 215.75, "2023-10-17"],
    ],
  });
  expect(extras).toStrictEqual({
    drop_applied: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
    columns_before: 7,
    columns_after: 5,
    columns_dropped: ["ssn", "internal_notes"],
  });
});

test("one name may be given as a string", () => {
  expect(drop({ table, columns: "ssn" }).data).toEqual(drop({ table, columns: ["ssn"] }).data);
  expect(drop({ table, columns: "ssn" }).data.headers).not.toContain("ssn");
});

test("unknown names are ignored, and are not reported as dropped", () => {
  const { extras } = drop({ table, columns: ["ssn", "credit_card_number", "EMAIL"] });
  expect(extras.columns_dropped).toEqual(["ssn"]);
});

test.each([[[]], [undefined]])(
  "with no names (%j) the table is unchanged, even where it is ragged",
  (columns) => {
    const ragged = { name: "t", headers: ["a", "b"], rows: [[1], [1, 2, 3]] };
    expect(drop({ table: ragged, columns }).data).toEqual(ragged);
  },
);

test("a cell past the last column is not passed on, since it may be a dropped value", () => {
  expect(drop({ table: { headers: ["a", "b"], rows: [[1, 2, 3]] }, columns: "b" }).data.rows).toEqual([[1]]);
});

test("every column of a name is dropped", () => {
  const { data, extras } = drop({
    table: { headers: ["tel", "x", "tel"], rows: [[1, 2, 3]] },
    columns: "tel",
  });
  expect(data.rows).toEqual([[2]]);
  expect(extras).toMatchObject({ columns_before: 3, columns_after: 1, columns_dropped: ["tel"] });
});

test("the PDV loses the dropped columns' entries and keeps the rest as they are", () => {
  const pdv = JSON.parse('{"id":{"type":"int"},"ssn":{"type":"text"},"__proto__":{"a":1},"other":2}');
  const result = drop({ table, columns: ["ssn", "other"], pdv });
  expect(Object.keys(result.pdv)).toEqual(["id", "__proto__", "other"]);
  expect(result.pdv.id).toBe(pdv.id);
  expect(Object.keys(pdv)).toContain("ssn");
});

test.each([
  [{ table, column: "ssn" }, "column is not a known property"],
  [{ table, columns: 5 }, "columns must be a name or an array of names"],
  [{ table, columns: [], pdv: [] }, "pdv must be an object"],
  [{ table: { rows: [] }, columns: [] }, "table.headers is missing"],
])("bad input is refused, case %#", (input, message) => {
  expect(() => drop(input)).toThrow(message);
});
