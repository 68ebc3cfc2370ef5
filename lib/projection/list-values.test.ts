import { expect, test } from "vitest";
import { listValues } from "./list-values.ts";

const IDS = ["P-4100", "P-4177"];

test.each([
  "P-1\r\n\r\n P-2 ",
  '\ufeff"P-1"\n"P-2"\n',
  "Patient ID\nP-1\nP-2\n",
  "Withdrawn\nP-1\nP-2\n",
  "date;patient_id;by\n2024-01-05;P-1;P-9\n2024-02-01;P-2;\n",
  "sep=,\nP-1,2024-01-05\nP-2,2024-02-01\n",
  'P-1\nP-2,"moved away, by phone"\n',
  "Ann Lee\tP-1\nRaj Patel\tP-2\n",
  '="P-1"\n="P-2"',
  "P-1,,\nP-2,,\n,,\n",
  "'P-1', 'P-2'",
])("the list %j holds two people", (text) => {
  expect(listValues(text, "patient_id", IDS).values).toEqual(["P-1", "P-2"]);
});

test("a comma is part of a value where the column's values have one", () => {
  const names = ["Lee, Ann", "Patel, Raj"];
  expect(listValues('Lee, Ann\n"Patel, Raj"\n', "name", names).values).toEqual(names);
  expect(listValues('name,date\n"Lee, Ann",2024-01-05\n"Patel, Raj",\n', "name", names).values).toEqual(
    names,
  );
});

test("a line in which either cell could be the person is named", () => {
  expect(listValues("17,3\n18,1\n", "id", ["1", "2"]).fault).toContain('"17,3" has several cells');
});

test("a bare name is not taken from a list that has another column of such keys", () => {
  const list = "id,customer_id\n1,30\n2,31\n";
  expect(listValues(list, "id", ["1"]).fault).toContain('"id", "customer_id"');
  expect(listValues(list, "customer_id", ["1"]).values).toEqual(["30", "31"]);
});

test.each([
  ["patient_id,when\nP-1,May\n", '"patient_id" was read'],
  ["when,who\nMay,P-1\n", '"who" was read'],
  ["May,P-1\nJune,P-2\n", "column 2 was read"],
])("the column that is taken from %j is named", (text, words) => {
  expect(listValues(text, "patient_id", IDS).taken).toContain(words);
});
