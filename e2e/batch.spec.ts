import { readFileSync } from "node:fs";
import { violations } from "./testing/axe.ts";
import { sheetsOf, unzip } from "./testing/bundles.ts";
import { chooseAfter, saveRecipe, stored } from "./testing/recipes.ts";
import { expect, test, uiOf } from "./testing/ui.ts";

const SALES = "order,product,price,cost\n1,Bolt,0.50,770.25\n2,Nut,1.50,771.25\n";
const ORDERS = "email,total\nu0@example.com,0\nu1@example.com,1\nu2@example.com,2\n";
const zipped = async (ui, answer = undefined) => unzip((await ui.export(answer)).bytes);

test("a table that was ticked and unticked, or added later, is asked about, and gets later changes", async ({
  ui,
  page,
}) => {
  await ui.openAll({ "jan.csv": SALES, "feb.csv": SALES });
  await ui.tick("cost");
  await ui.tab("feb.csv").click();
  await ui.tick("price", "price");
  await expect(ui.tab("jan.csv")).toHaveAccessibleDescription(/It has a choice/);
  await expect(ui.tab("feb.csv")).toHaveAccessibleDescription(/Nothing is chosen/);
  await ui.button("Export").click();
  await expect(ui.dialog).toContainText(/Export all of feb.csv\?.*include all of cost/);
  await ui.button("Choose for it first").click();
  await ui.button("Use that choice").click();
  await expect(ui.box("cost")).toBeChecked();

  await ui.columnMenu("price", "Move to the start");
  await ui.button("Use this choice for it").click();
  await expect(ui.button("Use this choice for it")).toBeHidden();
  await ui.button("Rows").click();
  await ui.dialog.getByLabel(/repeat/i).check();
  await ui.button("Done").click();
  await expect(page.getByText("jan.csv does not have your latest changes")).toBeVisible();

  await chooseAfter(page, () => ui.button("Add files").click(), ui.save("bins.csv", "bin,load\nA,9\n"));
  await expect(ui.tabs).toHaveCount(3);
  const cleaned = "price,order,product\n0.50,1,Bolt\n1.50,2,Nut\n";
  expect(Object.values(await zipped(ui, "Export as it is"))).toEqual([cleaned, cleaned, "bin,load\nA,9\n"]);
});

test("sheets with the same columns get their own parts of a stored recipe, by name or by a question", async ({
  ui,
  page,
}) => {
  await stored(page, JSON.parse(readFileSync("fixtures/stored/browser-storage-version-2.json", "utf8")));
  await ui.open("sales.xlsx", readFileSync("fixtures/stored/sales.xlsx"));
  await ui.button("Apply the recipe").click();
  await expect(ui.dialog.getByRole("radiogroup")).toHaveCount(1);
  await expect(ui.button("Apply")).toBeDisabled();
  expect(await violations(page)).toEqual([]);
  await ui.dialog.getByLabel("keeps every column").check();
  await ui.button("Apply").click();
  const sheets = await sheetsOf((await ui.export()).bytes);
  expect([sheets.Retail, sheets.Wholesale].map((text) => text.split("\n")[0])).toEqual([
    "order,product,price,cost",
    "order,product,price",
  ]);

  await saveRecipe(ui, "Sales by name");
  await ui.menu("More", "Recipes…");
  await ui.button("Delete sales").click();
  await expect(ui.dialog).toContainText("Deleted");
  await page.reload();
  await ui.openAll({ "wholesale-april.csv": SALES, "retail-april.csv": SALES });
  await ui.button("Apply the recipe").click();
  expect(Object.values(await zipped(ui))).toEqual(["order,product,price\n1,Bolt,0.50\n2,Nut,1.50\n", SALES]);
});

test("a recipe asks in place for its list of people and its code list", async ({ ui, page }) => {
  const { exportFile } = await import("../dist/node.js");
  const [input, codeList, recipe, first] = ["o.csv", "k.csv", "m.json", "first.csv"].map((name) =>
    test.info().outputPath(name),
  );
  ui.save("o.csv", ORDERS);
  const withoutValues = [["email", ["u1@example.com"]]] as const;
  await exportFile(input, first, { drop: [], code: ["email"], withoutValues, codeList, saveRecipe: recipe });
  await stored(page, { m: JSON.parse(readFileSync(recipe, "utf8")) });
  await ui.choose(input);
  await ui.button("Apply the recipe").click();
  const open = (path) => ui.dialog.getByLabel("Open the code list").setInputFiles(path);
  await open(ui.save("other.csv", "value,code,shift_days_v1\nx,id_1,5\n"));
  await expect(ui.dialog.getByRole("alert")).toContainText("other.csv is not the list");
  await open(codeList);
  await expect(ui.dialog).toContainText("Using k.csv");
  await expect(ui.button("Apply")).toBeDisabled();
  await ui.dialog.getByRole("textbox").fill("u1@example.com");
  await ui.button("Apply").click();
  expect((await ui.export()).text).toBe(readFileSync(first, "utf8"));

  await page.reload();
  await ui.choose(input);
  await ui.button("Apply the recipe").click();
  await ui.dialog.getByLabel("nobody to leave out").check();
  await expect(ui.button("Apply")).toBeDisabled();
  await ui.dialog.getByLabel("Start new codes").check();
  await ui.button("Apply").click();
  await expect(ui.button("Code list")).toBeVisible();
  await saveRecipe(ui, "next");
  expect((await stored(page))[1]).toMatchObject({ codeList: [], columns: [{ withoutList: true }, {}] });
});

test("saving does not overwrite what another window has saved meanwhile", async ({ ui, page, context }) => {
  await ui.open("sales.csv", SALES);
  await ui.tick("price");
  await ui.menu("More", "Recipes…");
  const other = uiOf(await context.newPage(), test.info());
  await other.page.goto("/");
  await other.open("trade.csv", SALES);
  await other.tick("cost");
  await saveRecipe(other, "sales");
  await ui.button("Save").click();
  await ui.button("Keep it").click();
  await expect(ui.dialog).toContainText("Not saved");
  expect((await stored(page))[0].columns[3]).toMatchObject({ name: "cost", keep: false });
});

test("a dropped name in the file's name is in no download and no recipe", async ({ ui, page }) => {
  await ui.open("hours Maria Garcia.csv", "name,hours\nMaria Garcia,5\nMaria Garcia,6\n");
  await ui.tick("name");
  const exported = await ui.export();
  expect(exported.name).toBe("hours removed-cleaned.csv");
  const receipt = await ui.download(() => ui.button("Save a receipt").click());
  const report = await ui.download(() => ui.button("Save a report").click());
  await ui.menu("More", "Recipes…");
  await ui.button("Save").click();
  await expect(ui.dialog).toContainText("Saved “hours [removed]”");
  const all = [receipt.name, receipt.text, report.name, report.text, JSON.stringify(await stored(page))];
  expect(all.join()).not.toMatch(/maria|garcia/i);
});

test("of two recipes for the same columns the user picks one, and it fits a table in a batch as it would alone", async ({
  ui,
  page,
}) => {
  await ui.open("a.csv", SALES);
  await ui.tick("price");
  await saveRecipe(ui, "Buyers");
  await ui.tick("price", "cost");
  await saveRecipe(ui, "Customers");
  await page.reload();
  await ui.openAll({
    "b.csv": SALES,
    "wide.csv": "order,product,price,cost,a,b,c,d,e\n1,Pin,2,770,1,2,3,4,5\n",
  });
  await ui.button("Choose a recipe").click();
  for (const title of ["b.csv", "wide.csv"])
    await ui.dialog.getByRole("group", { name: title }).getByLabel("As for Customers").check();
  await expect(ui.dialog).toContainText("5 new columns");
  await ui.button("Apply").click();
  const files = await zipped(ui);
  expect(files["wide-cleaned.csv"]).toBe("order,product,price\n1,Pin,2\n");
  expect(files["b-cleaned.csv"]).not.toContain("770");
});
