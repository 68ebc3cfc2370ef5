import { createHash } from "node:crypto";
import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { CUSTOMERS, STOCK } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

async function saveRecipe(ui, name) {
  await ui.menu("More", "Recipes…");
  await ui.dialog.getByLabel("Recipe name").fill(name);
  await ui.button("Save").click();
  await expect(ui.dialog).toContainText(`Saved “${name}”`);
  await ui.button("Done").click();
}

async function importRecipe(ui, name, text) {
  await ui.menu("More", "Recipes…");
  await ui.dialog.getByLabel("Import a recipe").setInputFiles(ui.save(name, text));
}

const stored = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("colander");
        opening.onsuccess = () => {
          const all = opening.result.transaction("recipes").objectStore("recipes").getAll();
          all.onsuccess = () => resolve(all.result);
        };
      }),
  );

async function unzip(bytes) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries();
  return Object.fromEntries(
    await Promise.all(entries.map(async (entry) => [entry.filename, await entry.getData(new TextWriter())])),
  );
}

test("a saved recipe is offered next month, with its order, renames, masks and answers", async ({
  ui,
  page,
}) => {
  await ui.open("january.csv", CUSTOMERS);
  await ui.columnMenu("total", "Move to the start");
  await ui.columnMenu("order", "Rename…");
  await ui.dialog.getByRole("textbox").fill("number");
  await ui.button("Rename").click();
  await ui.button("Export").click();
  await ui.dialog.getByLabel("What to do with email").selectOption("Keep");
  const january = await ui.download(() => ui.button("Drop 1 column, mask 1 column and export").click());
  expect(january.text).toMatch(/^total,number,email,notes\n10.00,1,maria@example.com,\[name\]/);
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
  await ui.columnMenu("notes", "Mask personal data in cells");
  await saveRecipe(ui, "Calls");

  await page.reload();
  await ui.open("february.csv", "who,notes\nZxyq Vrmb,Zxyq rang\n");
  await expect(ui.banner).toContainText("nothing found");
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
  });
}

test("a damaged entry is named and left in storage, and the other recipes work", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item");
  await saveRecipe(ui, "Good");
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("colander");
        opening.onsuccess = () => {
          opening.result
            .transaction("recipes", "readwrite")
            .objectStore("recipes")
            .put({ columns: 7 }, "Bad").onsuccess = resolve;
        };
      }),
  );
  await ui.menu("More", "Recipes…");
  await expect(ui.dialog.getByRole("listitem").filter({ hasText: "Bad" })).toContainText("cannot be read");
  await expect(ui.button("Apply Good")).toBeEnabled();
  expect(await stored(page)).toHaveLength(2);
});

test("several files go through one recipe into one zip, and a bad one does not stop the others", async ({
  ui,
}) => {
  await ui.choose(
    ui.save("jan.csv", STOCK),
    ui.save("empty.csv", ""),
    ui.save("feb.csv", "sku;item;size;price;shelf\n1;Cup;S;2;C\n"),
    ui.save("mar.csv", "sku,item,size,price,shelf,ssn\n1,Pot,S,2,C,123-45-6789\n"),
  );
  await ui.button("Choose on the first file").click();
  await ui.tick("item", "size", "shelf");
  await ui.button("Back to the 4 files").click();
  const statuses = ui.dialog.getByRole("listitem");
  await expect(statuses).toHaveText([/Ready: 5 → 2 columns/, /empty/, /Ready/, /does not know: "ssn"/]);
  const first = await ui.download(() => ui.button("Download as a zip").click());
  expect(await unzip(first.bytes)).toEqual({
    "jan-cleaned.csv": "sku,price\n00501,1.50\n00502,12.00\n00503,7.25\n",
    "feb-cleaned.csv": "sku;price\n1;2\n",
  });
  await expect(ui.dialog).toContainText("with 2 of 4 files");

  await ui.dialog.getByLabel("New columns").selectOption("Drop them");
  await ui.dialog.getByLabel("Add a receipt for each file").check();
  const second = await unzip((await ui.download(() => ui.button("Download as a zip").click())).bytes);
  expect(second["mar-cleaned.csv"]).toBe("sku,price\n1,2\n");
  expect(JSON.parse(second["mar-cleaned.csv.receipt.json"]).extras.columns_dropped).toContain("ssn");
});

test("codes agree across the files of a zip", async ({ ui }) => {
  await ui.choose(ui.save("jan.csv", "n,who\n1,k7\n2,k8\n"), ui.save("feb.csv", "n,who\n1,k8\n"));
  await ui.button("Choose on the first file").click();
  await ui.columnMenu("who", "Replace values with codes");
  await ui.button("Back to the 2 files").click();
  const files = await unzip((await ui.download(() => ui.button("Download as a zip").click())).bytes);
  const [[first, second], [again]] = Object.values(files).map((text) => text.match(/id_\w+/g));
  expect([again === first, again === second]).toEqual([false, true]);
});

test("a receipt records the export and its SHA-256, and no cell value", async ({ ui, page }) => {
  await ui.open("customers.csv", `${CUSTOMERS}5,Ann Roe,ann@example.com,=1+1,x\n6,too,few\n`);
  await ui.button("Review").click();
  await page.getByLabel("Words to mask").fill("parcel");
  await page.keyboard.press("Enter");
  const { bytes } = await ui.export(/and export$/);
  const { name, text } = await ui.download(() => ui.button("Save a receipt").click());
  expect(name).toBe("customers-cleaned.csv.receipt.json");
  expect(JSON.parse(text)).toMatchObject({
    extras: { columns_before: 5, columns_after: 3, columns_dropped: ["customer_name", "email"] },
    schema: [{ name: "order", type: "integer" }, { name: "total" }, { name: "notes", type: "text" }],
    rows: { read: 6, written: 5, left_out: 1 },
    cells: { masked: 3, guarded: 1 },
    recipe: { version: 1, mode: "drop" },
    output: { sha256: createHash("sha256").update(bytes).digest("hex") },
  });
  expect(text).not.toMatch(/maria|parcel|example\.com/i);
});
