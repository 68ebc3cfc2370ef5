import { readFileSync } from "node:fs";
import { unzip } from "./testing/bundles.ts";
import { saveRecipe, stored } from "./testing/recipes.ts";
import { clinic, STOCK } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const codesIn = (files) => files["patients-cleaned.csv"].match(/id_\w+/g);

/** Exports, and gives the list and then the zip, in the order in which they must come. */
async function exportBoth(ui) {
  ui.downloads.length = 0;
  await ui.button("Export").click();
  await expect.poll(() => ui.downloads.length).toBe(2);
  expect(ui.downloads.map((download) => download.suggestedFilename())).toEqual([
    "private-code-list.csv",
    "cleaned-files.zip",
  ]);
  const [list, zip] = await Promise.all(
    ui.downloads.map(async (download) => readFileSync(await download.path())),
  );
  return { list: list.toString(), files: await unzip(zip) };
}

test("a code list keeps people's codes from month to month, and stays out of the zip and the browser", async ({
  ui,
  page,
  context,
}) => {
  await ui.openAll(clinic(1));
  await ui.menu("More", "Code list…");
  await expect(ui.dialog).toContainText("Keep the list private");
  await ui.button("Start a new list").click();
  await ui.button("Done").click();
  // A column that was only tried as codes must leave nothing in the list.
  await ui.checked();
  await ui.columnMenu("name", "Replace with codes");
  await expect(ui.row(1).nth(1)).toContainText("id_");
  await ui.button("Undo").click();
  await ui.protect({ audience: "A trusted partner" });
  await expect(ui.row(1).first()).toContainText("id_");
  const shown = await ui.row(1).first().textContent();
  const march = await exportBoth(ui);
  expect(codesIn(march.files)[0]).toBe(shown);
  expect(march.list.trim().split("\n")).toHaveLength(41);
  expect(Object.keys(march.files)).toHaveLength(3);
  await expect(ui.summary).toContainText("Keep it private");
  await saveRecipe(ui, "Clinic");
  expect(JSON.stringify(await context.storageState({ indexedDB: true }))).not.toMatch(/P-7|id_\w{20}/i);
  expect(await ui.stagedFiles()).toEqual([]);

  await page.reload();
  await ui.openAll(clinic(21));
  await ui.button("Apply the recipe").click();
  await ui.dialog
    .getByLabel("Open the code list")
    .setInputFiles(ui.save("private-code-list.csv", march.list));
  await ui.button("Apply").click();
  await ui.menu("More", "Code list…");
  await ui.button("Restore real values…").click();
  await ui.dialog.getByLabel("Paste what came back").fill(shown);
  await expect(ui.dialog.getByLabel("With the real values")).toHaveValue(/^P-7001$/i);
  await ui.button("Close", ui.dialog).click();
  const april = await exportBoth(ui);
  expect(codesIn(april.files).slice(0, 20)).toEqual(codesIn(march.files).slice(20));
  expect(april.list.trim().split("\n")).toHaveLength(61);
  expect((await ui.export()).name).toBe("cleaned-files.zip");
});

test("a list that is saved after the export becomes the job's, and its recipes ask for it", async ({
  ui,
  page,
}) => {
  const month = (first) => `name,score\n${first},3\nLars Öberg,4\n`;
  await ui.open("march.csv", month("Ngozi Okafor"));
  await ui.checked();
  await ui.columnMenu("name", "Replace with codes");
  await saveRecipe(ui, "Before");
  const march = await ui.export();
  await ui.tick("score");
  await expect(ui.summary).toBeHidden();
  await ui.button("Last export: its code list is not saved").click();
  await expect(ui.summary).toContainText("Your later changes are not in this export");
  await ui.button("Undo").click();
  const list = await ui.download(() => ui.button("Save the code list").click());
  await expect(ui.button("Code list")).toBeVisible();
  expect((await ui.export()).text).toBe(march.text);
  await saveRecipe(ui, "Later");
  expect((await stored(page)).map(({ codeList }) => codeList?.length)).toEqual([2, 2]);

  await page.reload();
  await ui.open("april.csv", month("Mei Tanaka"));
  await ui.button(/Before/).click();
  await ui.dialog.getByLabel("Open the code list").setInputFiles(ui.save(list.name, list.bytes));
  await ui.button("Apply").click();
  ui.downloads.length = 0;
  await ui.button("Export").click();
  await expect.poll(() => ui.downloads.length).toBe(2);
  expect(readFileSync(await ui.downloads[1].path(), "utf8")).toContain(march.text.split("\n")[2]);
});

test("a damaged list is refused", async ({ ui }) => {
  await ui.open("stock.csv", STOCK);
  await ui.menu("More", "Code list…");
  await ui.dialog
    .getByLabel("Open a code list")
    .setInputFiles(ui.save("list.csv", "value,code,shift_days_v1\na,id_1,5\nb,id_1,6\n"));
  await expect(ui.dialog.getByRole("alert")).toContainText("uses a code twice");
  await expect(ui.button("Start a new list")).toBeVisible();
});

test("a code list that is opened with the tables is not exported", async ({ ui }) => {
  await ui.openAll({
    "stock.csv": STOCK,
    "list.csv": "\ufeffvalue,code,shift_days_v1\r\nann,id_1,5\r\nbo,id_2,-6\r\n",
  });
  expect(await unzip((await ui.export()).bytes)).toEqual({ "stock-cleaned.csv": STOCK });
  await expect(ui.summary).toContainText("This is a code list");
});

test("a file that is opened again keeps its list, and another is told that it has none", async ({
  ui,
  page,
}) => {
  await ui.open("stock.csv", STOCK);
  await ui.menu("More", "Code list…");
  await ui.button("Start a new list").click();
  await ui.button("Done").click();
  await ui.open("stock.csv", `${STOCK}00504,Cup,S,2.00,C\n`);
  await expect(ui.status).toContainText("4 rows");
  await expect(ui.button("Code list")).toBeVisible();
  await ui.open("other.csv", STOCK);
  await expect(page.getByText("was closed with the last file")).toBeVisible();
  await expect(ui.button("Code list")).toBeHidden();
});
