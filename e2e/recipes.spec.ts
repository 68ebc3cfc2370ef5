import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { sheetsOf, workbookOf } from "./testing/bundles.ts";
import { chooseAfter, importRecipe, saveRecipe, stored } from "./testing/recipes.ts";
import { CUSTOMERS, STOCK } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const released = (name) => readFileSync(`fixtures/stored/${name}`, "utf8");

test("a saved recipe is offered next month, with its order, renames and masks", async ({ ui, page }) => {
  await ui.open("january.csv", CUSTOMERS);
  await ui.columnMenu("total", "Move to the start");
  await ui.columnMenu("order", "Rename…");
  await ui.dialog.getByRole("textbox").fill("number");
  await ui.button("Rename").click();
  await ui.protect();
  const january = await ui.export();
  expect(january.text).toMatch(/^total,number,notes\n10.00,1,\[name\]/);
  expect(await stored(page)).toEqual([]);
  await saveRecipe(ui, "Monthly");
  expect(JSON.stringify(await stored(page))).not.toMatch(/maria|garcia/i);

  await page.reload();
  await ui.open("february.csv", CUSTOMERS);
  await ui.button("Apply the recipe").click();
  expect((await ui.export()).text).toBe(january.text);
});

test("a recipe's mask covers a dropped name in a file where the column is not recognised", async ({
  ui,
  page,
}) => {
  await ui.open(
    "january.csv",
    "who,notes\nMaria Garcia,Maria rang\nJohn Smith,fine\nAnna Schmidt,fine\nPeter Jones,ok\nLaura Brown,ok\nDavid Miller,ok\n",
  );
  await ui.checked();
  await ui.tick("who");
  await ui.columnMenu("notes", "Mask personal data");
  await saveRecipe(ui, "Calls");

  await page.reload();
  await ui.open("february.csv", "who,notes\nZxyq Vrmb,Zxyq rang\n");
  await ui.button("Apply the recipe").click();
  await expect(ui.row(1)).toHaveText(["[name] rang"]);
  expect((await ui.export()).text).toBe("notes\n[name] rang\n");
});

test("a changed file shows loose, missing and new columns together, and new ones stay out", async ({
  ui,
  page,
}) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item", "size");
  await saveRecipe(ui, "Stock");
  await page.reload();
  await ui.open("next.csv", "SKU,item,price,shelf,ssn,price\n1,Bowl,2,A,123-45-6789,3\n");
  await ui.button("Apply the recipe").click();
  await expect(ui.dialog).toContainText("“SKU” is taken for “sku”");
  await expect(ui.dialog).toContainText(/1 missing column.*size/);
  await expect(ui.dialog).toContainText("2 new columns");
  await ui.dialog.getByLabel("Keep price").check();
  await ui.button("Apply").click();
  expect((await ui.export()).text).toBe("SKU,price,shelf,price\n1,2,A,3\n");
});

test("a column that a select recipe needs and the file lacks is an error", async ({ ui }) => {
  await ui.open("stock.csv", STOCK);
  await importRecipe(
    ui,
    "step.json",
    JSON.stringify({ table: { headers: [], rows: [] }, columns: ["price", "weight"] }),
  );
  await ui.button(/^Apply step/).click();
  await expect(ui.dialog.getByRole("alert")).toContainText("weight");
  await expect(ui.button("Apply")).toBeDisabled();
});

test("a published drop step keeps the other columns", async ({ ui }) => {
  await ui.open("stock.csv", STOCK);
  await importRecipe(ui, "step.yaml", "drop:\n  columns:\n    - item\n    - shelf\n");
  await ui.button(/^Apply step/).click();
  expect((await ui.export()).text).toMatch(/^sku,size,price\n/);
});

test("a recipe is downloaded in each form, deleted and imported again", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item");
  await ui.columnMenu("sku", "Move to the end");
  await saveRecipe(ui, "Stock");
  await ui.menu("More", "Recipes…");
  const form = (label) => ui.download(() => ui.menu("Download Stock", label));
  expect((await form("l2 select step")).text.replace(/\s/g, "")).toContain(
    '"columns":["size","price","shelf","sku"]',
  );
  expect((await form("YAML drop step")).text).toMatch(/drop:\s+columns:\s+- "?item/);
  await expect(ui.dialog).toContainText(/cannot carry:.*order/);
  const own = await form("Colander recipe");
  await ui.button("Delete Stock").click();
  await expect.poll(() => stored(page)).toEqual([]);

  await page.reload();
  await ui.open("stock.csv", STOCK);
  await importRecipe(ui, "broken.json", own.text.slice(0, 60));
  await expect(ui.dialog.locator(".problem")).toContainText("broken.json");
  await ui.dialog.getByLabel("Import a recipe").setInputFiles(ui.save(own.name, own.bytes));
  await ui.button("Apply Stock").click();
  await expect(ui.headers).toHaveText(["size", "price", "shelf", "sku"]);
});

for (const [state, sabotage, message] of [
  [
    "blocked",
    () => Object.defineProperty(window, "indexedDB", { get: () => structuredClone(() => {}) }),
    "blocked",
  ],
  [
    "full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
    "full",
  ],
]) {
  test(`with storage ${state}, the app works and says what it could not save`, async ({ ui, page }) => {
    await page.addInitScript(sabotage);
    await page.reload();
    await ui.open("stock.csv", STOCK);
    await ui.tick("item");
    await ui.menu("More", "Recipes…");
    await ui.button("Save").click();
    await expect(ui.dialog).toContainText(new RegExp(`"stock" could not be saved.*${message}`));
    await ui.button("Done").click();
    expect((await ui.export()).text).not.toContain("Bowl");

    await ui.choose(ui.save("step.yaml", "drop:\n  columns:\n    - shelf\n"));
    await ui.button("Import it").click();
    await expect(page.getByText("“step” could not be saved")).toBeVisible();
    await expect(page.getByText("Imported")).toBeHidden();
    await ui.button("Apply it").click();
    expect((await ui.export()).text).not.toContain("shelf");
  });
}

test("a recipe that is opened as a table is imported, and offered beside one that fits as well", async ({
  ui,
  page,
}) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item", "size", "price", "shelf");
  await expect(ui.status).toContainText("5 → 1 column ·");
  await ui.button("Recipes").click();
  const recipe = await ui.download(() => ui.menu("Download this choice", "Colander recipe"));
  await ui.button("Done").click();
  await ui.tick("item", "size", "price");
  await saveRecipe(ui, "Partner");
  await ui.export();
  const receipt = await ui.download(() => ui.button("Save a receipt").click());
  await page.reload();
  await expect(page.getByText("Your recipe “Partner” will be offered")).toBeVisible();

  await ui.choose(ui.save(receipt.name, receipt.bytes));
  expect((await ui.download(() => ui.button("Download its report").click())).text).toContain("5 → 4 columns");
  await ui.choose(ui.save(recipe.name, recipe.bytes));
  await expect(ui.error.locator("p")).toHaveText(`${recipe.name} is a recipe, not a table.`);
  await ui.button("Import it").click();
  await expect(page.getByText("Imported “stock”.")).toBeVisible();

  // One of the two has the file's own name.
  await ui.open("stock.csv", STOCK);
  await expect(ui.button("Apply “stock”")).toBeVisible();
  await ui.button("Apply “Partner”").press("Enter");
  await expect(ui.status).toContainText("5 → 4 columns");
  await expect(page.locator("body :focus")).toBeVisible();
});

test("a damaged entry is named and left in storage, and the other recipes work", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item");
  await saveRecipe(ui, "Good");
  await stored(page, { Bad: { columns: 7 } });
  await ui.menu("More", "Recipes…");
  await expect(ui.dialog.getByRole("listitem").filter({ hasText: "Bad" })).toContainText("cannot be read");
  await expect(ui.button("Apply Good")).toBeEnabled();
  expect(await stored(page)).toHaveLength(2);
});

test("a recipe that the released version put in the browser's storage gives the same bytes", async ({
  ui,
  page,
}) => {
  await stored(page, JSON.parse(released("browser-storage-version-1.json")));
  await ui.open("orders.csv", released("orders.csv"));
  await ui.button("Apply the recipe").click();
  expect((await ui.download(ui.startExport)).text).toBe(released("orders-from-browser-storage.tsv"));
});

test("the empty screen imports a recipe, such as a file of the released version", async ({ ui, page }) => {
  await chooseAfter(
    page,
    () => ui.button("Import a recipe").click(),
    "fixtures/stored/recipe-version-1.json",
  );
  await expect(page.getByText("Imported “Orders”")).toBeVisible();
  await ui.open("orders.csv", released("orders.csv"));
  await ui.button("Apply the recipe").click();
  expect((await ui.download(ui.startExport)).text).toBe(released("orders-cleaned.csv"));
});

test("a stored recipe with an unknown treatment is not offered", async ({ ui, page }) => {
  await stored(
    page,
    JSON.parse(
      released("browser-storage-version-1.json").replace('"treatment": "mask"', '"treatment": "scramble"'),
    ),
  );
  await ui.open("orders.csv", released("orders.csv"));
  await ui.menu("More", "Recipes…");
  await expect(ui.dialog.getByRole("listitem")).toContainText(/cannot be read.*scramble/);
});

for (const granted of [true, false]) {
  test(`saving asks for lasting storage, and ${granted ? "says no more if it is granted" : "offers the file if it is refused"}`, async ({
    ui,
    page,
  }) => {
    await page.evaluate((answer) => {
      StorageManager.prototype.persist = async () => Object.assign(self, { asked: true }) && answer;
    }, granted);
    await ui.open("stock.csv", STOCK);
    await ui.tick("item");
    await ui.menu("More", "Recipes…");
    await ui.button("Save").click();
    await expect.poll(() => page.evaluate(() => self.asked)).toBe(true);
    if (granted) return expect(ui.button("Download a copy")).toBeHidden();
    const { text } = await ui.download(() => ui.button("Download a copy").click());
    expect(JSON.parse(text).columns[1]).toMatchObject({ name: "item", keep: false });
  });
}

test("a recipe that does not fit changes nothing, and says so", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await importRecipe(ui, "orders.json", released("recipe-version-1.json"));
  await ui.button("Apply Orders").click();
  await expect(page.getByText("“Orders” does not fit")).toBeVisible();
  await expect(ui.button("Undo")).toBeHidden();
});

test("Cancel and Undo take back a recipe's reading and format with its choice", async ({ ui, page }) => {
  const text = "bin,part,left\nsku,item,size\n1,Bowl,S\n2,Jug,L\n";
  const columns = ["sku", "item", "size", "shelf"].map((name) => ({
    name,
    occurrence: 1,
    keep: name !== "item",
  }));
  const recipe = {
    ...JSON.parse(released("recipe-version-1.json")),
    columns,
    reading: { firstLine: 2, headerRows: 1 },
    format: "tsv",
  };
  await stored(page, { Orders: recipe });
  await ui.open("stock.csv", text);
  await ui.button("Apply the recipe").click();
  await ui.button("Cancel").click();
  expect(await ui.export()).toMatchObject({ name: "stock-cleaned.csv", text });
  await ui.button("Apply the recipe").click();
  await ui.button("Apply").click();
  expect((await ui.export()).text).toBe("sku\tsize\n1\tS\n2\tL\n");
  await ui.button("Undo").click();
  expect(await ui.export()).toMatchObject({ name: "stock-cleaned.csv", text });
  await ui.button("Redo").click();
  expect((await ui.export()).text).toBe("sku\tsize\n1\tS\n2\tL\n");
});

test("a recipe finds its sheet by the columns, whatever the month", async ({ ui, page }) => {
  const rates = "code,rate\nx,1\ny,2\n";
  const january = await workbookOf({ Rates: rates, Jan: "sku,item,cost\n1,Bowl,5\n2,Jug,6\n" });
  await ui.open("january.xlsx", january);
  await page.getByLabel("Sheet", { exact: true }).selectOption("Jan");
  await ui.tick("cost");
  await saveRecipe(ui, "Monthly");
  for (const [name, bytes, sheets] of [
    ["january.xlsx", january, ["sku,item\n1,Bowl\n2,Jug\n"]],
    [
      "february.xlsx",
      await workbookOf({ Rates: rates, Feb: "sku,item,cost\n3,Cup,7\n4,Pot,8\n" }),
      ["sku,item\n3,Cup\n4,Pot\n"],
    ],
  ]) {
    await page.reload();
    await ui.open(name, bytes);
    await ui.button("Apply the recipe").click();
    expect(Object.values(await sheetsOf((await ui.export()).bytes))).toEqual(sheets);
  }
});

test("a new hidden column is exported if the user keeps it", async ({ ui, page }) => {
  await ui.open("january.csv", "sku,item,cost\n1,Bowl,5\n");
  await ui.tick("cost");
  await saveRecipe(ui, "Monthly");
  await page.reload();
  const text = "sku,item,cost,bin,lot\n3,Cup,7,A,9\n4,Pot,8,B,9\n";
  await ui.open("february.xlsx", await workbookOf({ Feb: { text, hiddenColumns: [4, 5] } }));
  await ui.button("Apply the recipe").click();
  await ui.dialog.getByLabel("Keep bin").check();
  await ui.button("Apply").click();
  expect(Object.values(await sheetsOf((await ui.export()).bytes))).toEqual([
    "sku,item,bin\n3,Cup,A\n4,Pot,B\n",
  ]);
});

test("a receipt and a report record the export and its SHA-256, and no cell value", async ({ ui }) => {
  await ui.open(
    "customers.csv",
    `${CUSTOMERS}5,Ann Roe,ann@example.com,=1+1,x\n6,too,few\n7,Bo Lee,bo@example.com,1,y\n`,
  );
  await ui.protect();
  const { bytes } = await ui.export();
  const sha256 = createHash("sha256").update(bytes).digest("hex");
  const { name, text } = await ui.download(() => ui.button("Save a receipt").click());
  expect(name).toBe("customers-cleaned.csv.receipt.json");
  expect(JSON.parse(text)).toMatchObject({
    extras: { columns_before: 5, columns_after: 3, columns_dropped: ["customer_name", "email"] },
    schema: [{ name: "order", type: "integer" }, { name: "total" }, { name: "notes", type: "text" }],
    rows: { read: 7, written: 6, left_out: 1 },
    cells: { guarded: 1 },
    reading: { delimiter: "," },
    recipe: { mode: "drop", misfits: "skip" },
    output: { sha256, format: "delimited" },
  });
  const report = await ui.download(() => ui.button("Save a report").click());
  expect(report.name).toBe("customers-cleaned-report.html");
  expect(report.text).toContain(sha256);
  expect(text + report.text).not.toMatch(/maria|parcel|example\.com/i);
});

test("a receipt describes the sheet that was exported, not the one on screen", async ({ ui, page }) => {
  await ui.open(
    "book.xlsx",
    await workbookOf({ Counts: "bin,left\n1,5\n2,6\n", Words: "item,colour\nBowl,red\nJug,blue\n" }),
  );
  await ui.export();
  await page.getByLabel("Sheet", { exact: true }).selectOption("Words");
  await ui.box("colour").waitFor();
  await ui.button("Last export").click();
  const receipt = JSON.parse((await ui.download(() => ui.button("Save a receipt").click())).text);
  expect(receipt).toMatchObject({
    input: { sheet: "Counts" },
    schema: [
      { name: "bin", type: "integer" },
      { name: "left", type: "integer" },
    ],
  });
});

test("a header that looks like a person's row is asked about before it is saved", async ({ ui, page }) => {
  await ui.open("people.csv", "Ilse Marrow,Oslo,pro\nTobias Quill,Lima,free\nNadia Ferrant,Rome,pro\n");
  await ui.tick("Ilse Marrow", "Oslo");
  await ui.menu("More", "Recipes…");
  await ui.button("Save").click();
  await ui.button("It is a row of data").click();
  await expect(ui.dialog).toContainText("Saved");
  expect(JSON.stringify(await stored(page))).not.toMatch(/ilse/i);
  await ui.button("Done").click();
  expect((await ui.download(ui.startExport)).text).toBe("pro\nfree\npro\n");

  await ui.menu("More", "How the file is read…");
  await ui.dialog.getByLabel("Header", { exact: true }).selectOption("One row");
  await expect(ui.status).toContainText("2 rows");
});

test("words picked out of cells follow a choice to the next file, and are saved only on request", async ({
  ui,
  page,
}) => {
  const tickets =
    "ticket,note\n1,The parcel was left with Stone at the back door\n2,all of it was left with Stone as agreed\n";
  await ui.open("march.csv", tickets);
  await ui.checked();
  await ui.menu("More", "Read and redact note…");
  await ui.button("Mask Stone").click();
  await ui.button("Done").click();
  await ui.open("april.csv", tickets);
  await ui.button("Apply the choice").click();
  expect((await ui.download(ui.startExport)).text).not.toContain("Stone");

  await saveRecipe(ui, "Tickets");
  expect(JSON.stringify(await stored(page))).not.toContain("Stone");
  await ui.menu("More", "Recipes…");
  await ui.dialog.getByLabel("Also save the 1 word picked").check();
  expect((await ui.download(() => ui.menu("Download this choice", "Colander recipe"))).text).toContain(
    "Stone",
  );
});
