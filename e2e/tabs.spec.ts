import { createHash } from "node:crypto";
import { appendFileSync, utimesSync } from "node:fs";
import { zipOf } from "../lib/formats/testing/files.ts";
import { violations } from "./testing/axe.ts";
import { unzip } from "./testing/bundles.ts";
import { chooseAfter, saveRecipe, stored } from "./testing/recipes.ts";
import { CUSTOMERS, clinic, STOCK } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const BINS = "bin,aisle,load\nA,1,9\nB,2,8\n";
const BROKEN = "PK\x03\x04 cut off";
const zipped = async (ui, answer = undefined) => unzip((await ui.export(answer)).bytes);
const column = (text, at) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[at]);

test("three linked files, Protect, Apply and Export give one zip in which the joins hold", async ({
  ui,
  page,
}) => {
  await ui.openAll(clinic());
  await expect(page.getByRole("region", { name: "Links" })).toContainText(
    "Id holds the same IDs as PATIENT in visits.csv and subject_ref in letters.csv",
  );
  await ui.protect();
  const { name, bytes } = await ui.export();
  const files = await unzip(bytes);
  expect([name, ...Object.keys(files)]).toEqual([
    "cleaned-files.zip",
    "patients-cleaned.csv",
    "visits-cleaned.csv",
    "letters-cleaned.csv",
  ]);
  expect(Object.values(files).join()).not.toMatch(/P-7|Maria|Garcia/);
  const codes = column(files["patients-cleaned.csv"], 0);
  expect(new Set(codes).size).toBe(40);
  expect(column(files["visits-cleaned.csv"], 1).sort()).toEqual([...codes, ...codes].sort());
  expect(column(files["letters-cleaned.csv"], 0).sort()).toEqual(codes.sort());

  const report = (await ui.download(() => ui.button("Save a report").click())).text;
  for (const text of [...Object.values(files), ...Object.values(clinic())]) {
    expect(report).toContain(createHash("sha256").update(text).digest("hex"));
  }
  expect(report).not.toMatch(/P-7|Maria|id_\w{20}/);

  await ui.button("Undo").click();
  expect(Object.values(await zipped(ui, "Export as it is"))).toEqual(Object.values(clinic()));
});

test("coding an ID in one table offers to code it in the others", async ({ ui }) => {
  await ui.openAll(clinic());
  await ui.checked();
  await ui.columnMenu("Id", "Replace with codes");
  await expect(ui.tab("visits.csv")).toHaveAccessibleDescription(/PATIENT identifies people/);
  await ui.button("Replace with codes in every table").click();
  const files = await zipped(ui, "Export as it is");
  expect(column(files["letters-cleaned.csv"], 0)).toEqual(column(files["patients-cleaned.csv"], 0));
  expect(files["visits-cleaned.csv"]).not.toContain("P-7");
});

test("a table that is off screen stops the export for its review", async ({ ui }) => {
  await ui.openAll({ "stock.csv": STOCK, "customers.csv": CUSTOMERS });
  await ui.button("Export").click();
  await expect(ui.dialog).toContainText("customer_name");
  expect(ui.downloads).toEqual([]);
});

test("tabs are added and closed without losing the others", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item", "size", "shelf");
  await chooseAfter(page, () => ui.menu("More", "Add files…"), ui.save("bins.csv", BINS));
  await ui.tick("load");
  await ui.choose(ui.save("more.csv", "lot,kg\n1,2\n"));
  await ui.tick("kg");
  await ui.tab("more.csv").press("Delete");
  await ui.button("Close anyway").click();
  await expect(ui.tabs).toHaveText(["stock.csv", "bins.csv"]);
  const stock = "sku,price\n00501,1.50\n00502,12.00\n00503,7.25\n";
  expect(await zipped(ui)).toEqual({
    "stock-cleaned.csv": stock,
    "bins-cleaned.csv": "bin,aisle\nA,1\nB,2\n",
  });
  await ui.tab("bins.csv").getByTitle("Close bins.csv").click();
  await expect(ui.tabs).toHaveCount(0);
  expect((await ui.export()).text).toBe(stock);
});

test("Undo shows the tab whose change it takes back", async ({ ui }) => {
  await ui.openAll({ "stock.csv": STOCK, "bins.csv": BINS });
  await ui.tick("item");
  await ui.tab("stock.csv").press("ArrowRight");
  await expect(ui.tab("bins.csv")).toBeFocused();
  await ui.button("Undo").click();
  await expect(ui.box("item")).not.toBeChecked();
});

test("a broken first file is a tab that says why, and a table with no column is not done", async ({
  ui,
  page,
}) => {
  await ui.openAll({ "bad.xlsx": BROKEN, "stock.csv": STOCK, "bins.csv": BINS });
  await ui.tab("bad.xlsx").click();
  await expect(page.getByRole("tabpanel")).toContainText("cut off or damaged");
  expect(await violations(page)).toEqual([]);
  await ui.tab("bins.csv").click();
  await ui.tick("bin", "aisle", "load");
  expect(await zipped(ui)).toEqual({ "stock-cleaned.csv": STOCK });
  await expect(ui.summary).toContainText(
    /1 of 3 tables.*bad.xlsx.*Not exported.*bins.csv.*Not exported. No column is left/,
  );
  await ui.tab("stock.csv").click();
  expect(await violations(page)).toEqual([]);
});

test("the files of a zip open as tabs, even if its first is broken", async ({ ui }) => {
  await ui.choose(
    ui.save("march.zip", await zipOf({ "bad.xlsx": BROKEN, "a/stock.csv": STOCK, "bins.csv": BINS })),
  );
  await expect(ui.tabs).toHaveText(["bad.xlsx", "a/stock.csv", "bins.csv"]);
  const { name, bytes } = await ui.export();
  expect(name).toBe("march-cleaned.zip");
  expect(await unzip(bytes)).toEqual({ "stock-cleaned.csv": STOCK, "bins-cleaned.csv": BINS });
});

test("one table's choice goes to those with its columns, and new columns stay out", async ({ ui }) => {
  await ui.openAll({
    "jan.csv": STOCK,
    "feb.csv": "sku;item;size;price;shelf\n1;Cup;S;2;C\n",
    "mar.csv": "sku,item,size,price,shelf,ssn\n1,Pot,S,2,C,123-45-6789\n",
    "bins.csv": BINS,
  });
  await ui.tick("item", "size", "shelf");
  await ui.button("Use this choice for them").dblclick();
  await expect(ui.dialog).toContainText(/mar.csv.*1 new column.*ssn/);
  await ui.button("Apply").click();
  await ui.menu("Output format", "Add a receipt for each table");
  const files = await zipped(ui);
  expect(files).toMatchObject({
    "jan-cleaned.csv": "sku,price\n00501,1.50\n00502,12.00\n00503,7.25\n",
    "feb-cleaned.csv": "sku;price\n1;2\n",
    "mar-cleaned.csv": "sku,price\n1,2\n",
    "bins-cleaned.csv": BINS,
  });
  expect(JSON.parse(files["mar-cleaned.csv.receipt.json"]).extras.columns_dropped).toContain("ssn");
});

test("each table gets the saved recipe that fits it, and never one that does not", async ({ ui, page }) => {
  await ui.open("staff.csv", "grade,band,site\n1,A,x\n");
  await ui.tick("band");
  await saveRecipe(ui, "HR");
  await ui.open("orders.csv", CUSTOMERS);
  await ui.tick("customer_name", "email", "notes");
  await saveRecipe(ui, "Orders");
  await page.reload();
  await ui.openAll({ "jan.csv": CUSTOMERS, "bins.csv": BINS, "feb.csv": CUSTOMERS });
  await ui.button("Apply the recipe").click();
  await expect(
    page.getByText("Applied “Orders” to 2 tables. Unchanged, since no recipe fits: bins.csv."),
  ).toBeVisible();
  const orders = "order,total\n1,10.00\n2,12.50\n3,7.25\n4,3.00\n";
  expect(await zipped(ui)).toEqual({
    "jan-cleaned.csv": orders,
    "bins-cleaned.csv": BINS,
    "feb-cleaned.csv": orders,
  });
});

test("a table with a recipe is checked", async ({ ui, page }) => {
  await ui.open("jan.csv", "lot,cost,notes\n1,5,fine\n");
  await ui.tick("cost");
  await saveRecipe(ui, "Lots");
  await page.reload();
  await ui.openAll({
    "feb.csv": "lot,cost,notes\n1,5,fine\n",
    "mar.csv": "lot,cost,notes\n1,5,write to ann.roe@example.com\n2,6,fine\n3,7,late\n",
  });
  await ui.button("Apply the recipe").click();
  await ui.button("Export").click();
  await expect(ui.button("Export as it is")).toBeVisible();
  expect(ui.downloads).toEqual([]);
});

test("one recipe covers a set, and finds each table by its columns", async ({ ui, page }) => {
  await ui.openAll(clinic());
  await ui.protect();
  await saveRecipe(ui, "Clinic");
  expect(await stored(page)).toHaveLength(1);
  await page.reload();
  const [patients, visits, letters] = Object.values(clinic(100));
  await ui.openAll({ "c.csv": letters, "a.csv": patients, "b.csv": visits });
  await ui.button("Apply the recipe").click();
  const files = await zipped(ui);
  expect(Object.values(files).join()).not.toMatch(/P-7|Maria|Garcia/);
  expect(column(files["c-cleaned.csv"], 0).sort()).toEqual(column(files["a-cleaned.csv"], 0).sort());
});

test("a file that changed on disk takes its tab's place when it is opened again", async ({ ui, page }) => {
  const path = ui.save("bins.csv", BINS);
  await ui.choose(path, ui.save("stock.csv", STOCK));
  await ui.tick("load");
  await ui.export();
  appendFileSync(path, "C,3,7\n");
  utimesSync(path, new Date(), new Date(Date.now() + 5000));
  expect(Object.keys(await zipped(ui))).toEqual(["stock-cleaned.csv"]);
  await expect(ui.summary).toContainText("changed, moved or deleted");
  await ui.choose(path);
  await expect(page.getByText("Applied “choice for bins.csv”")).toBeVisible();
  expect(await zipped(ui)).toEqual({
    "stock-cleaned.csv": STOCK,
    "bins-cleaned.csv": "bin,aisle\nA,1\nB,2\nC,3\n",
  });
});

test("too many files are refused for their number, and none of them is blamed", async ({ ui }) => {
  await ui.choose(...Array.from({ length: 501 }, (_, at) => ui.save(`t${at}.csv`, BINS)));
  await expect(ui.error).toContainText("Nothing was opened. That makes 501 tables");
});
