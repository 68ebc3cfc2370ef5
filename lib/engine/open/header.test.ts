import { describe, expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { read } from "./testing/read.ts";

describe("the columns are named", () => {
  test.each([
    [
      "by sizes",
      "Product,Supplier,36,38,40,42\nBoot,Acme,5,7,4,0\nClog,Birch,3,9,8,1\n",
      "Product|Supplier|36|38|40|42",
    ],
    ["by doses, under any names", "Plant,0.5,1,2,5,10\nRye,5,7,4,0,3\nOat,3,9,8,1,1\n", "Plant|0.5|1|2|5|10"],
    ["by dates above ticks", "Who,2024-01-01,2024-01-02\nAnn,x,\nBo,,x\n", "Who|2024-01-01|2024-01-02"],
    [
      "by dates above nothing yet",
      "Name,Team,1/2/2024,2/2/2024\nAnn,red,,\nBo,blue,,\n",
      "Name|Team|1/2/2024|2/2/2024",
    ],
    ["by times", "Room,09:00,10:00,11:00\nA,Ann,Bo,\nB,,Cy,Di\n", "Room|09:00|10:00|11:00"],
    ["by a header that starts with #", "# of items,owner\n3,Ann Roe\n5,Bo Lind\n", "# of items|owner"],
    ["by R, which leaves row names unnamed", '"name"\t"score"\n"1"\t"Ann"\t7\n"2"\t"Bo"\t9\n', "|name|score"],
    ["by pandas, likewise", "name,city\nr1,Ann,Oslo\nr2,Bo,Lima\n", "|name|city"],
    [
      "by the lower of two merged rows",
      "Ref,Pupil,,Marks,\n,Surname,Born,Maths,Art\n1,Roe,2014-03-09,61,70\n",
      "Ref|Surname|Born|Maths|Art",
    ],
    [
      "with their group, where names repeat",
      ",Mother,,Father,\nChild,Name,Phone,Name,Phone\nAl,Ann,555 0143,Bo,555 0199\n",
      "Child|Mother Name|Mother Phone|Father Name|Father Phone",
    ],
    [
      "by two merged rows under a title",
      "Class 4,,,\nRef,Pupil,,Mark\n,First,Last,\n1,Ann,Roe,61\n2,Bo,Li,70\n",
      "Ref|First|Last|Mark",
    ],
    [
      "under titles with commas",
      "Staff, Oslo, May\nPrinted by Roe, Ann, today\nname;city\nAnn;Oslo\n",
      "name|city",
    ],
    [
      "under more titles with commas than rows",
      "Sales, north\nMay 3, 2024\nRoe, Ann\n\nname;sum\nAnn;3,50\n",
      "name|sum",
    ],
    [
      "with commas of their own",
      "Name, first;Town, county;Sum, net\nAnn;Oslo;3,50\nBo;Lima;7\n",
      "Name, first|Town, county|Sum, net",
    ],
    [
      "with commas, above decimal commas",
      "Item;Width, cm;Height, cm\nBox;1,5;2,5\n",
      "Item|Width, cm|Height, cm",
    ],
  ])("%s", async (_, text, names) => {
    const found = await read(text);
    expect(found.names).toBe(names);
    expect(found.rows.filter((row) => row.startsWith("!"))).toEqual([]);
  });
});

test("a merged title stays when the first of its columns is dropped", async () => {
  const text = ",Mother,,Father,\nChild,Name,Phone,Name,Phone\nAl,Ann,555 0143,Bo,555 0199\n";
  expect((await run(text, ["Father Name"])).text).toBe(
    ",Mother,,Father\nChild,Name,Phone,Phone\nAl,Ann,555 0143,555 0199\n",
  );
});

test("row names are exported under an empty name, and a dropped column goes whole", async () => {
  const text = '"name","email"\n"1","Ann","ann@example.com"\n"2","Bo","bo@example.com"\n';
  for (const chunkSize of [1, 1000])
    expect((await run(text, ["email"], { chunkSize })).text).toBe(',"name"\n"1","Ann"\n"2","Bo"\n');
});

test.each([
  ["a comma in every name", "name,city\nRoe, Ann,Oslo\nLind, Bo,Lima\n"],
  ["a comma without a space in every name", "name,city,pay\nRoe,Ann,Oslo,100\nLind,Bo,Lima,200\n"],
  ["thousands in every salary", "Name,Salary,City\nAnn Roe,41,500,Leeds\nBo Li,52,100,York\n"],
  ["a last column without a name", "id,name,email\n1,Ann,ann@example.com,x\n2,Bo,bo@example.com,y\n"],
])("rows that are wider for %s are damaged, and have no row names", async (_, text) => {
  expect((await read(text)).rows.map((row) => row[0])).toEqual(["!", "!"]);
});

test("a first row that looks like data is the header when it holds an expected name", async () => {
  const text = "Who,7,3,9\nAnn,5,1,2\nBo,3,9,8\n";
  expect((await read(text)).names).toBe("|||");
  expect((await read(text, { expectedNames: ["Column 1"] })).names).toBe("|||");
  expect((await read(text, { expectedNames: ["who"] })).names).toBe("Who|7|3|9");
  expect((await read(text, { expectedNames: ["who"], headerLine: "none" })).names).toBe("|||");
});
