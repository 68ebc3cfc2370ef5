import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readXlsx, writeXlsx } from "hucre";
import { open, zipOf } from "../lib/formats/testing/files.ts";
import { STOCK } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const cellsOf = async (bytes) =>
  (await readXlsx(new Uint8Array(bytes))).sheets.map(({ name, rows }) => ({ name, rows }));

test("a wrong guess is changed beside the raw lines, and the choice of columns stays", async ({ ui }) => {
  await ui.open("report.csv", "Stock report\nitem;code;price\nBowl;k1;1,50\nJug;k2;7,25\n");
  await ui.tick("code");
  await ui.button("Semicolon-separated · UTF-8 · header on line 2 · 1 line above left out").click();
  await expect(ui.dialog.getByRole("region", { name: "The first lines of the file" })).toContainText(
    "Stock report",
  );
  await ui.dialog.getByLabel("Separator", { exact: true }).selectOption("Tab");
  await expect(ui.dialog).toContainText("1 column:");
  await ui.button("Detect again").click();
  await expect(ui.dialog).toContainText("3 columns:");
  await ui.dialog.getByLabel("Header").selectOption("No header");
  await expect(ui.dialog).toContainText("Column 1, Column 2 and Column 3");
  await ui.button("Done").click();
  await expect(ui.box("Column 2")).toBeChecked();
  expect((await ui.export()).text).toBe("item;price\nBowl;1,50\nJug;7,25\n");
});

test("the encoding, escapes and padding can be set by hand", async ({ ui }) => {
  await ui.open("odd.csv", Buffer.from('a,b\n\xc4\xe0, "x \\"y\\""\n', "latin1"));
  await ui.menu("More", "How the file is read…");
  for (const [label, value] of [
    ["Encoding", "windows-1251"],
    ["A quote inside quotes", "backslash"],
    ["Spaces by separators", "after"],
  ]) {
    await ui.dialog.getByLabel(label).selectOption(value);
    await expect(ui.dialog.getByLabel(label)).toHaveValue(value);
  }
  await ui.button("Done").click();
  await expect(ui.row(1)).toHaveText(["Да", 'x "y"']);
  await ui.menu("Output format", "CSV for Excel (UTF-8 with BOM)");
  expect((await ui.export()).text).toBe('\uFEFFa,b\nДа,"x ""y"""\n');
});

test("a cell that Excel cannot hold stops a workbook, and the table still exports as CSV", async ({ ui }) => {
  const text = `n,text\n1,${"~".repeat(40_000)}\n`;
  await ui.open("long.csv", text);
  await ui.menu("Output format", "Excel workbook");
  await ui.button("Export").click();
  await expect(ui.error).toContainText("32,767 characters");
  expect(ui.downloads).toEqual([]);
  await ui.menu("Output format", "CSV");
  expect((await ui.export()).text).toBe(text);
});

test("a survey's extra header rows label the columns, are exported and are not data", async ({ ui }) => {
  const ids = ["QID1", "QID2"].map((id) => `"{""ImportId"":""${id}""}"`);
  await ui.open("survey.csv", `Q1,Q2\nHow was the soup?,How was the bread?\n${ids}\n4,5\n3,1\n`);
  await expect(ui.status).toContainText("2 rows");
  await ui.search.fill("soup");
  await ui.button("All").click();
  expect((await ui.export()).text).toBe(`Q2\nHow was the bread?\n${ids[1]}\n5\n1\n`);
});

test("every output format holds the kept cells", async ({ ui }) => {
  await ui.open("stock.csv", "sku;item;count\n00501;Schüssel;3\n");
  await ui.tick("count");
  const as = async (format) => {
    await ui.menu("Output format", format);
    return ui.export();
  };
  expect((await as("CSV")).text).toBe("sku,item\n00501,Schüssel\n");
  expect((await as("CSV for Excel (UTF-8 with BOM)")).text).toBe("\uFEFFsku,item\n00501,Schüssel\n");
  expect(await as("TSV")).toMatchObject({ name: "stock-cleaned.tsv", text: "sku\titem\n00501\tSchüssel\n" });
  expect(JSON.parse((await as("JSON table")).text)).toEqual({
    headers: ["sku", "item"],
    rows: [["00501", "Schüssel"]],
  });
  expect((await cellsOf((await as("Excel workbook")).bytes))[0].rows).toEqual([
    ["sku", "item"],
    ["00501", "Schüssel"],
  ]);
});

test("a workbook exports one sheet afresh, without what was hidden", async ({ ui, page }) => {
  const sheets = [
    {
      name: "Jan",
      rows: [
        ["item", "cost", "count"],
        ["Bowl", 1, 10],
        ["Unseen", 2, 20],
        ["Jug", 3, 30],
      ],
      columns: [{}, { hidden: true }, {}],
      rowDefs: new Map([[2, { hidden: true }]]),
    },
    {
      name: "Feb",
      rows: [
        ["shelf", "load"],
        ["A", 5],
      ],
    },
  ];
  await ui.open("months.xlsx", await writeXlsx({ sheets }));
  await expect(ui.button(/^Only sheet Jan.*1 hidden row left out/)).toBeVisible();
  await expect(ui.box("cost")).toBeChecked();
  await ui.tick("item");

  await page.getByLabel("Sheet", { exact: true }).selectOption("Feb");
  await expect(ui.headers).toHaveText(["shelf", "load"]);
  await page.getByLabel("Sheet", { exact: true }).selectOption("Jan");
  await expect(ui.headers).toHaveText(["count"]);

  const { name, bytes } = await ui.export();
  expect(name).toBe("months-cleaned.xlsx");
  expect(await cellsOf(bytes)).toEqual([{ name: "Jan", rows: [["count"], [10], [30]] }]);

  await ui.button(/^Only sheet Jan/).click();
  await ui.dialog.getByLabel("Include the 1 hidden row").click();
  await ui.button("Done").click();
  await expect(ui.status).toHaveText("3 → 1 column · 3 rows");
});

test("one workbook gives one result as .xlsx, .xls and .ods", async ({ ui }) => {
  const results = [];
  for (const name of ["kinds.xlsx", "kinds.xls", "kinds.ods"]) {
    await ui.open(name, readFileSync(new URL(`../fixtures/workbooks/${name}`, import.meta.url)));
    await ui.menu("Output format", "CSV");
    await ui.checked();
    results.push((await ui.download(ui.startExport)).text);
  }
  expect(results[0]).toContain("00501");
  expect(results.slice(1)).toEqual([results[0], results[0]]);
});

test("a JSON table keeps its cells' types", async ({ ui }) => {
  await ui.open("table.json", '{"headers":["n","x","ok"],"rows":[[1.50,"a",true],[null,"b","7"]]}');
  await ui.tick("x");
  expect((await ui.export()).text.replace(/\s/g, "")).toBe(
    '{"headers":["n","ok"],"rows":[[1.50,true],[null,"7"]]}',
  );
});

test("a dropped key leaves a list of such objects too, in the preview and the download", async ({ ui }) => {
  await ui.open("boxes.jsonl", '{"box":{"size":1,"shelf":"Top"}}\n{"box":[{"size":2,"shelf":"Low"}]}\n');
  await expect(ui.grid).toContainText("Low");
  await ui.tick("box.shelf");
  await expect(ui.grid).toContainText('[{"size":2}]');
  expect((await ui.export()).text).toBe('{"box":{"size":1}}\n{"box":[{"size":2}]}\n');
});

test("JSON Lines lose a nested key that comes late, and keep their types and nesting", async ({ ui }) => {
  const first = '{"n":12345678901234567890,"box":{"size":1.50,"lid":null},"tags":["a"]}\n';
  await ui.open("log.jsonl", `${first}{"n":2,"box":{"size":3,"shelf":"Unseen"}}\n`);
  await expect(ui.headers).toHaveText(["n", "box.size", "box.lid", "box.shelf", "tags"]);
  await ui.tick("box.shelf");
  const kept = `${first}{"n":2,"box":{"size":3}}\n`;
  expect(await ui.export()).toMatchObject({ name: "log-cleaned.jsonl", text: kept });
  await ui.menu("Output format", "JSON records");
  expect((await ui.export()).text).toBe(`[\n${kept.replace("\n", ",\n")}]\n`);
});

test("an HTML table saved as .xls becomes a real workbook, and nothing in it is fetched", async ({
  ui,
  page,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await ui.open(
    "report.xls",
    '<html><style>td > i:nth-child(1) { display: none }</style><img src="/logo-of-report.png"><table><tr><th>item<th>shelf<th>count<tr><td>Cup &amp; jug<i>old</i><td>A<td>3<tr><td>Bowl<td>B<td>5</table></html>',
  );
  await ui.tick("shelf");
  const { name, bytes } = await ui.export();
  expect(name).toBe("report-cleaned.xlsx");
  expect((await cellsOf(bytes))[0].rows).toEqual([
    ["item", "count"],
    ["Cup & jug", 3],
    ["Bowl", 5],
  ]);
  expect(requests.filter((url) => url.includes("logo-of-report"))).toEqual([]);
});

test("JSON opens at its list of records, and a key inside their lists is ticked like a column", async ({
  ui,
  page,
}) => {
  const parts = (sku) => [
    { maker: "Birch", cost: 771 },
    { maker: sku, cost: 772 },
  ];
  const data = ["S1", "S2"].map((sku) => ({ sku, parts: parts(sku) }));
  await ui.open("answer.json", JSON.stringify({ token: "abc123", links: [{ rel: "next" }], data }));
  await expect(page.getByRole("button", { name: /one of 2; 2 keys beside it dropped/ })).toBeVisible();
  await ui.tick("parts.cost");
  await expect(ui.headers).toHaveText(["sku", "parts"]);
  await expect(ui.row(1).last()).toHaveText('[{"maker":"Birch"},{"maker":"S1"}]');
  const kept = (sku) => ({ sku, parts: [{ maker: "Birch" }, { maker: sku }] });
  expect(JSON.parse((await ui.export()).text)).toEqual([kept("S1"), kept("S2")]);
  await ui.tick("parts");
  await expect(ui.box("parts.maker")).toBeChecked();
});

test("a gzip of several members is read to its end", async ({ ui }) => {
  await ui.open("parts.csv.gz", Buffer.concat([gzipSync("size,cm\nS,12\n"), gzipSync("M,15\n")]));
  expect((await ui.export()).text).toBe("size,cm\nS,12\nM,15\n");
});

test("archives open by their content, whatever their name", async ({ ui, page }) => {
  await ui.open("stock.bin", gzipSync(STOCK));
  expect((await ui.export()).text).toBe(STOCK);
  await ui.open("both.zip", await zipOf({ "stock.csv": STOCK, "sizes.tsv": "size\tcm\nS\t12\n" }));
  await page.getByRole("tab", { name: /sizes/ }).click();
  await expect(ui.headers).toHaveText(["size", "cm"]);
  const { name, bytes } = await ui.export();
  expect(name).toBe("both-cleaned.zip");
  expect((await open(bytes, { entry: "stock-cleaned.csv" })).text).toBe(STOCK);
  expect((await open(bytes, { entry: "sizes-cleaned.tsv" })).text).toBe("size\tcm\nS\t12\n");
});

const REFUSED = [
  ["empty.csv", "", /empty/],
  [
    "noise.csv",
    Buffer.from(Array.from({ length: 4000 }, (_, at) => (at * at * 31 + at) % 251)),
    /binary|not text/,
  ],
  ["scan.csv", "%PDF-1.7\n%\xe2\xe3\n1 0 obj\n", /PDF/],
  ["photo.csv", readFileSync("public/icon-192.png"), /an image/],
  ["cut.xlsx", readFileSync("fixtures/workbooks/kinds.xlsx").subarray(0, 2000), /cut off/],
  ["wide.csv", `${Array.from({ length: 50_001 }, (_, column) => `c${column}`).join()}\n`, /50,001 columns/],
  ["cut.csv.gz", gzipSync(STOCK).subarray(0, 50), /cut off/],
];

test("a file that cannot be read is refused with its cause, and the open file stays as it was", async ({
  ui,
}) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item");
  for (const [name, content, cause] of REFUSED) {
    await ui.choose(ui.save(name, content));
    await expect(ui.error, name).toContainText(cause);
    await ui.button("Dismiss the error").click();
  }
  expect((await ui.export()).text).toMatch(/^sku,size,price,shelf\n/);
});
