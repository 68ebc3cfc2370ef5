import { expect, test } from "vitest";
import { runOne, runSet } from "../testing/job.ts";

const STAFF = `team,name,email,town,age
Sales,Ilse Marrow,ilse@example.org,Leeds,29
,Tobias Wren,,,41
,Karen Holt,,,35
Stores,Peter Lang,peter@example.org,York,52
,Maria Schmidt,,,33
`;
const filling = (...names) => ({ clean: names.map((name) => `${name}=fill-down`) });
const staff = (options) => runOne(STAFF, { ...filling("team", "email", "town"), drop: ["age"], ...options });
const lines = ({ text }) => text.trimEnd().split("\n").slice(1);
const STORES = ["Stores,Peter Lang,peter@example.org,York", "Stores,Maria Schmidt,peter@example.org,York"];

test.each([
  { withoutValues: [["name", ["Ilse Marrow"]]] },
  { without: ["name=Ilse Marrow"] },
  { where: ["name!=Ilse Marrow"] },
])("somebody who is left out by %j hands on only their group's heading", async (options) => {
  const result = await staff(options);
  expect(lines(result)).toEqual(["Sales,Tobias Wren,,", "Sales,Karen Holt,,", ...STORES]);
  expect(result.notes).toContain(
    "2 blanks in email not filled, since the value above belongs to a row that is left out.",
  );
});

test("a row that fails a condition hands on all but what identifies its person", async () => {
  expect(lines(await staff({ where: ["age>30"] }))).toEqual([
    "Sales,Tobias Wren,,Leeds",
    "Sales,Karen Holt,,Leeds",
    ...STORES,
  ]);
});

test("a column that is made from such a blank has nothing of that person either", async () => {
  const { text } = await staff({ add: ["to=<{email}>"], without: ["name=Ilse Marrow"] });
  expect(text).not.toMatch(/ilse/i);
});

test.each([
  [{ only: ["town=Leeds"] }, ["Sales,Tobias Wren,,Leeds", "Sales,Karen Holt,,Leeds"]],
  [{ without: ["town=Leeds"] }, STORES],
])("rows are still chosen by a filled column: %j", async (options, rows) => {
  expect(lines(await staff({ withoutValues: [["name", ["Ilse Marrow"]]], ...options }))).toEqual(rows);
});

const ORDERS = `customer,email,item,sum
Ilse Marrow,ilse@example.org,ink,4
,,desk,200
Tobias Wren,tobias@example.org,pens,6
,,lamp,40
`;

test.each([
  [
    { where: ["sum>10"] },
    ["Ilse Marrow,ilse@example.org,desk,200", "Tobias Wren,tobias@example.org,lamp,40"],
  ],
  [
    { withoutValues: [["customer", ["Ilse Marrow"]]] },
    ["Tobias Wren,tobias@example.org,pens,6", "Tobias Wren,tobias@example.org,lamp,40"],
  ],
])("a report that is grouped by person is filled under %j", async (options, rows) => {
  expect(lines(await runOne(ORDERS, { ...filling("customer", "email"), ...options }))).toEqual(rows);
});

test.each([
  ["manager,name,sum\nIlse Marrow,Karen Holt,4\n,Tobias Wren,40\n", "manager", "Ilse Marrow,Tobias Wren,40"],
  ["email,name,sum\nkaren@example.org,Karen Holt,4\n,Tobias Wren,40\n", "email", ",Tobias Wren,40"],
])("before the name in %j, %s gives %j", async (content, column, row) => {
  expect(lines(await runOne(content, { ...filling(column), where: ["sum>10"] }))).toEqual([row]);
});

test("a person's later row takes what their first one said", async () => {
  const content = "name,email,sum\nIlse Marrow,ilse@example.org,4\nIlse Marrow,,200\nTobias Wren,,40\n";
  expect(lines(await runOne(content, { ...filling("email"), where: ["sum>10"] }))).toEqual([
    "Ilse Marrow,ilse@example.org,200",
    "Tobias Wren,,40",
  ]);
});

test("nothing is handed on by a row that goes for another table's list", async () => {
  const files = {
    "patients.csv": "patient_id,name\nP-101,Ilse Marrow\nP-102,Tobias Wren\nP-103,Karen Holt\n",
    "visits.csv": "patient_id,finding\nP-101,gout\nP-102,\nP-103,flu\n",
  };
  const [, visits] = await runSet(files, {
    ...filling("finding"),
    withoutValues: [["name", ["Ilse Marrow"]]],
  });
  expect(lines(visits)).toEqual(["P-102,", "P-103,flu"]);
});

test("nor by a short row that is left out, whose cells may have moved", async () => {
  const content = "town,secret,n\nOslo,s1,1\ns2,2\n,s3,3\nLima,s4,4\n,s5,5\n";
  const result = await runOne(content, { ...filling("town"), drop: ["secret"], misfits: "skip" });
  expect(lines(result)).toEqual(["Oslo,1", ",3", "Lima,4", "Lima,5"]);
});
