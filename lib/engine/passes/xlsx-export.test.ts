import { readXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";

test.each([
  ["its own decimal commas", "id;n\n1;1.234\n2;12,5\n3;-1.234,50\n", [1234, 12.5, -1234.5]],
  ["a comma far down", `id;n\n1;1.234\n2;1\n3;2\n${"4;5\n".repeat(3000)}5;0,5\n`, [1234, 1, 2]],
  ["the commas of a dropped column", "id;n\n1,5;1.234\n2,25;1.234.567\n", [1234, 1234567]],
  ["its own points, beside commas", "id;n\n1,5;1.234\n2,25;0.5\n", [1.234, 0.5]],
  ["points, in a file of commas between cells", "id,n\n1,1.234\n2,7\n", [1.234, 7]],
  ["nothing, between semicolons", "id;n\n1;1.234\n2;7\n", ["1.234", 7]],
  ["nothing, where it has both marks", "id;n\n1;1.234\n2;2,5\n3;2.5\n", ["1.234", "2,5", 2.5]],
  ["nothing, where commas list answers", 'id,n\n1,"1,3"\n2,"2,4"\n3,2\n', ["1,3", "2,4", 2]],
  [
    "nothing, where points are an address",
    "id;n\n1,5;192.168.100.101\n2,5;172.116.200.201\n",
    ["192.168.100.101", "172.116.200.201"],
  ],
  [
    "spaces of any kind",
    "id;n\n1;1 234,56\n2;-1\u00a0234\u00a0567\n3;12\u202f345,6\n",
    [1234.56, -1234567, 12345.6],
  ],
  ["their signs", "id;n\n1;+1.234,56\n2;+7\n3;\u22122\u2009000,5\n", [1234.56, 7, -2000.5]],
  ["points, with groups and signs", 'id,n\n1,"1,234.50"\n2,+0.25\n3,1 000\n', [1234.5, 0.25, 1000]],
  ["its small numbers, where none has a fraction", "id;n\n1;12 500\n2;980\n3;+40\n", [12500, 980, 40]],
  [
    "nothing, where spaces group an ID",
    "id;n\n1,5;612 345 678\n2,5;130 692 544\n",
    ["612 345 678", "130 692 544"],
  ],
  [
    "nothing, where a plus starts a phone",
    "id;n\n1,5;+34 612 345 678\n2,5;+1.2025550143\n3;+4930123456\n",
    ["+34 612 345 678", "+1.2025550143", "+4930123456"],
  ],
])("in .xlsx, a column's numbers are read by %s", async (_, csv, values) => {
  const { bytes } = await run(csv, ["id"], { format: "xlsx" });
  expect((await readXlsx(bytes)).sheets[0].rows.slice(1, 4).flat()).toEqual(values);
});

test("rows far down are written as the first ones are", async () => {
  const rows = '-1.25,00501,"a ""b"" & c",,é\n'.repeat(300);
  const { bytes } = await run(`n,zip,note,none,name\n${rows}`, [], { format: "xlsx" });
  expect((await readXlsx(bytes)).sheets[0].rows.slice(1)).toEqual(
    Array(300).fill([-1.25, "00501", 'a "b" & c', null, "é"]),
  );
});

test("amounts far down are numbers too", async () => {
  const { bytes } = await run(`a;b;c\n${"1\u00a0234,56;+1.234,56;612 345 678\n".repeat(300)}`, [], {
    format: "xlsx",
  });
  expect((await readXlsx(bytes)).sheets[0].rows.slice(1)).toEqual(
    Array(300).fill([1234.56, 1234.56, "612 345 678"]),
  );
});

test("bytes far down that are not text stop an .xlsx export", async () => {
  const csv = Buffer.from(`n,name\n${"1,a\n".repeat(300)}2,\xe9\n`, "latin1");
  await expect(run(csv, [], { format: "xlsx", reading: { encoding: "utf-8" } })).rejects.toThrow("Line 302");
});
