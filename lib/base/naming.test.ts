import { expect, test } from "vitest";
import { naming } from "./naming.ts";

test.each([
  ["a.csv", "a.csv is empty.", "a.csv is empty."],
  ["a (1).csv", "Cannot read a (1).csv: it is locked.", "Cannot read a (1).csv: it is locked."],
  ["may/a.csv", "a.csv is empty.", "may/a.csv is empty."],
  ["may/a.csv", "Cannot read may/a.csv: it is locked.", "Cannot read may/a.csv: it is locked."],
  ["pasted", "pasted is empty.", "pasted is empty."],
  ["b.xlsx › Pay", 'Sheet "Pay" of b.xlsx is empty.', 'Sheet "Pay" of b.xlsx is empty.'],
  ["c.zip › in/a.csv", "in/a.csv in c.zip is empty.", "in/a.csv in c.zip is empty."],
  ["b.xlsx › Pay", "b.xlsx is damaged.", "Pay: b.xlsx is damaged."],
  ["a.csv", "No column is left.", "a.csv: No column is left."],
  ["a.csv", "data.csv is held back.", "a.csv: data.csv is held back."],
  ["a.csv", "a.csv.gz is damaged.", "a.csv: a.csv.gz is damaged."],
  ["b.xlsx › Pay", 'No column is named "Pay".', 'b.xlsx › Pay: No column is named "Pay".'],
])("a message about %s names it once: %s", (title, message, named) => {
  expect(naming(title, message)).toBe(named);
});
