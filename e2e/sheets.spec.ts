import { sheetsOf, unzip, workbookOf } from "./testing/bundles.ts";
import { saveRecipe } from "./testing/recipes.ts";
import { expect, test } from "./testing/ui.ts";

const JAN = "sku,item,cost\n1,Bowl,5\n2,Jug,6\n";
const FEB = "sku,item,cost\n3,Cup,7\n4,Pot,8\n";

async function showSheet(ui, name) {
  await ui.page.getByLabel("Sheet", { exact: true }).selectOption(name);
  await expect(ui.page.getByLabel("Sheet", { exact: true })).toHaveValue(name);
}

const exported = async (ui) => Object.values(await sheetsOf((await ui.export()).bytes));

test("a sheet keeps its start line, its hidden rows and its choice while another is on screen", async ({
  ui,
}) => {
  await ui.open(
    "book.xlsx",
    await workbookOf({ Jan: { text: `draft,not,final\n${JAN}`, hiddenRows: [4] }, Feb: FEB }),
  );
  await ui.menu("More", "How the file is read…");
  await ui.dialog.getByLabel(/starts on/).fill("2");
  await ui.dialog.getByLabel(/hidden row/).click();
  await expect(ui.status).toContainText("2 rows");
  await ui.button("Done").click();
  await ui.tick("cost");
  await showSheet(ui, "Feb");
  expect(await exported(ui)).toEqual([FEB]);
  await ui.tick("item");
  await showSheet(ui, "Jan");
  expect(await exported(ui)).toEqual(["sku,item\n1,Bowl\n2,Jug\n"]);
  await showSheet(ui, "Feb");
  expect(await exported(ui)).toEqual(["sku,cost\n3,7\n4,8\n"]);
});

test("one sheet's hidden columns are not dropped from another", async ({ ui }) => {
  await ui.open("book.xlsx", await workbookOf({ Jan: { text: JAN, hiddenColumns: [3] }, Feb: FEB }));
  await ui.tick("item");
  await showSheet(ui, "Feb");
  expect(await exported(ui)).toEqual([FEB]);
});

test("a workbook opens on its first table, and all its sheets go into one workbook or one zip", async ({
  ui,
}) => {
  await ui.open("book.xlsx", await workbookOf({ Cover: "Stock report\n", Jan: JAN, Feb: FEB }));
  await ui.tick("cost");
  await ui.button("Open all sheets").click();
  await expect(ui.tabs).toHaveText(["Jan", "Feb"]);
  await ui.tab("Feb").click();
  await ui.tick("item");
  const book = await ui.export();
  expect(book.name).toBe("book-cleaned.xlsx");
  await expect(ui.summary).toContainText("From sheet Feb.Only 2 of 3 sheets.");
  expect(await sheetsOf(book.bytes)).toEqual({
    Jan: "sku,item\n1,Bowl\n2,Jug\n",
    Feb: "sku,cost\n3,7\n4,8\n",
  });

  await ui.menu("Output format", "One zip, with a file for each table");
  await ui.menu("Output format", "CSV");
  const files = await unzip((await ui.export()).bytes);
  expect(Object.keys(files)).toEqual(["book-Jan-cleaned.csv", "book-Feb-cleaned.csv"]);
  expect(files["book-Feb-cleaned.csv"]).toMatch(/^sku,cost\r?\n3,7/);
});

test("a sheet's choice goes with it into its own tab", async ({ ui }) => {
  await ui.open("book.xlsx", await workbookOf({ Jan: JAN, Feb: FEB }));
  await ui.tick("cost");
  await showSheet(ui, "Feb");
  await ui.button("Open all sheets").click();
  await expect(ui.tabs).toHaveCount(2);
  expect(await sheetsOf((await ui.export("Export as it is")).bytes)).toEqual({
    Jan: "sku,item\n1,Bowl\n2,Jug\n",
    Feb: FEB,
  });
});

test("one recipe covers a workbook's sheets, and opens those that it knows next month", async ({
  ui,
  page,
}) => {
  const bins = "bin,aisle,load\nA,1,9\nB,2,8\n";
  await ui.open("march.xlsx", await workbookOf({ March: JAN, Bins: bins }));
  await ui.tick("cost");
  await ui.button("Open all sheets").click();
  await ui.tab("Bins").click();
  await ui.tick("load");
  await saveRecipe(ui, "Stock");
  await page.reload();
  await ui.open(
    "april.xlsx",
    await workbookOf({ Margins: "deal,margin\nx,1\ny,2\n", Bins: bins, April: FEB }),
  );
  await ui.button("Apply the recipe").click();
  expect(await sheetsOf((await ui.export()).bytes)).toEqual({
    Bins: "bin,aisle\nA,1\nB,2\n",
    April: "sku,item\n3,Cup\n4,Pot\n",
  });
});
