import { expect, test, vi } from "vitest";
import { looksLikePerson } from "./person-row.ts";

const loaded = vi.hoisted(() => ({ lists: false }));
vi.mock("../names/short-word-list.ts", (original) => {
  loaded.lists = true;
  return original();
});

test("an ordinary header loads no word list", async () => {
  for (const header of [
    "id,name,email",
    "First Name,Last Name,Home Phone",
    "Invoice,Bill To,Due Date,Total",
    "Species,Island,Beak Length,Sex",
    "Product,Supplier,36,38,40",
    "sepal_length,sepal_width",
    "Vorname,Nachname,Straße",
    "Airport,Carrier,Delay",
    "date,ann.lee@example.com,bob.ray@example.com",
    "2024-01-01,2024-01-02",
  ]) {
    expect([header, await looksLikePerson(header.split(",")), loaded.lists]).toEqual([header, false, false]);
  }
});

test.each([
  ["Ilse Marrow,ilse@example.com,pro", true],
  ["Xq Zr,+44 20 7946 0958", true],
  ["Maria Schmidt,Leeds,Sales", true],
  ["JOHN MILLER,Manager,Sales", true],
  ["john miller,leeds,31", true],
  ["17,Tobias,Quill,1971-02-14", true],
  ["Nadia,Ferrant,Oslo", true],
  ["Doris Day,Cincinnati,F", true],
  ["Xq Zr,12 Mill Lane,Leeds", true],
  ["P1001,078-05-1120,high", true],
  ["Maria Schmidt,John Miller,Lucia Rossi,Anna Berg", false],
  ["Alpha,Beta,Gamma", false],
  ["Min,Max,Mean", false],
  ["Region,April,May,June", false],
  ["Mark,Grade,Remarks", false],
  ["Victoria,Queensland,Tasmania", false],
])("%s is a person's row: %s", async (header, expected) => {
  expect(await looksLikePerson(header.split(","))).toBe(expected);
});
