import { workbookOf } from "./testing/bundles.ts";
import { STOCK, survey, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";
import { workerOf } from "./testing/worker.ts";

const headerOf = ({ text }) => text.split("\n")[0];

test("each column shows its type, samples and fullness, and a sample is called one", async ({ ui, page }) => {
  await ui.open(
    "kinds.csv",
    table(
      "n,price,ok,day,word,none",
      4000,
      (n) => `${n},${n}.5,${n % 2 === 0},2026-01-02,${n > 1000 ? "" : "hi"},`,
    ),
  );
  for (const [name, facts] of Object.entries({
    n: /^1, \d+, \d+ number$/,
    price: /number/,
    ok: /yes\/no/,
    day: /date/,
    word: "hi text · 25% full",
    none: "empty",
  })) {
    await expect(ui.box(name)).toHaveAccessibleDescription(facts);
  }
  await expect(page.getByText("come from a sample of")).toBeVisible();
  await expect(ui.headers.nth(1).getByTitle(/Spread in a sample/)).toBeVisible();
});

test("All, None and Invert act on what a text, wildcard or regex filter shows", async ({ ui }) => {
  await ui.open("survey.csv", survey(600));
  await ui.search.fill("q12_*");
  await expect(ui.boxes).toHaveCount(10);
  await ui.button("All").click();
  await expect(ui.status).toContainText("600 → 590 columns");
  await ui.search.fill("/^q1[23]_0$/");
  await ui.button("Invert").click();
  await expect(ui.box("q12_0")).not.toBeChecked();
  await expect(ui.box("q13_0")).toBeChecked();
  await ui.search.fill("q12_9");
  await ui.button("None").click();
  await ui.search.fill("/(/");
  await expect(ui.page.getByText("not a valid regular expression")).toBeVisible();
  const names = headerOf(await ui.export()).split(",");
  expect([names.length, names.filter((name) => name.startsWith("q12_"))]).toEqual([591, ["q12_0", "q12_9"]]);
});

test("columns are filtered by kind, and empty and constant are judged on the whole file", async ({ ui }) => {
  const rows = 5000;
  const row = (n) =>
    `${n},2026-01-${10 + (n % 9)},${"ab"[n % 2]},,${n === rows ? "x" : ""},k,${n === rows ? "j" : "k"},u${n}@example.com`;
  await ui.open("kinds.csv", table("n,day,group,none,late,same,nearly,email", rows, row));
  await ui.checked();
  for (const [kind, name] of Object.entries({
    Numeric: "n",
    Date: "day",
    Empty: "none",
    Constant: "same",
  })) {
    await ui.menu("Filter the list", kind);
    await expect(ui.boxes).toHaveCount(1);
    await expect(ui.box(name)).toBeVisible();
  }
  await ui.menu("Filter the list", "Personal");
  await expect(ui.box("email")).toBeVisible();
  await expect(ui.box("same")).toBeHidden();
  await ui.menu("Filter the list", "Categorical");
  await expect(ui.box("group")).toBeVisible();
  await ui.button("Drop 1 empty column").click();
  await ui.button("Drop 1 constant column").click();
  await expect(ui.headers).toHaveText(["n", "day", "group", "late", "nearly", "email"]);
  await expect(ui.page.getByRole("region", { name: "Columns" }).locator(":focus")).toHaveCount(1);
  await ui.menu("Filter the list", "Dropped");
  await expect(ui.boxes).toHaveCount(2);
  await ui.menu("Filter the list", "Kept");
  await ui.box("late").press("Space");
  await expect(ui.boxes).toHaveCount(5);
  await expect(ui.boxes.and(ui.page.locator(":focus"))).toHaveCount(1);
});

test("shift-click ticks a range, and undo and redo step through changes", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item");
  await page
    .getByRole("region", { name: "Columns" })
    .getByText("price", { exact: true })
    .click({ modifiers: ["Shift"] });
  await expect(ui.headers).toHaveText(["sku", "shelf"]);
  await ui.button("Undo").click();
  await expect(ui.status).toContainText("5 → 4 columns");
  await ui.button("Redo").click();
  expect(headerOf(await ui.export())).toBe("sku,shelf");
});

test("a pasted list ticks its names, and shows those that did not match", async ({ ui }) => {
  await ui.open("stock.csv", STOCK);
  await ui.menu("Filter the list", "Paste a list of names…");
  await ui.dialog.getByRole("textbox").fill("SKU\nsize, prise");
  await expect(ui.dialog).toContainText('"prise" matches no column. Did you mean "price"?');
  await expect(ui.dialog).toContainText('"SKU" is taken for "sku"');
  await ui.button("Tick 2 columns").click();
  await expect(ui.headers).toHaveText(["item", "price", "shelf"]);
});

test("columns are dragged, renamed and dropped from the preview, and the schema follows", async ({
  ui,
  page,
}) => {
  await ui.open("stock.csv", STOCK);
  const entry = (name) => page.getByRole("listitem").filter({ has: ui.box(name) });
  await entry("price").dragTo(entry("sku"));
  await ui.columnMenu("item", "Rename…");
  await ui.dialog.getByRole("textbox").fill("Item, in full");
  await ui.button("Rename").click();
  const size = ui.headers.filter({ hasText: "size" });
  await size.hover();
  await ui.button("Drop this column", size).click();
  await expect(ui.headers).toHaveText(["price", "sku", "Item, in full", "shelf"]);

  await ui.menu("More", "Output schema…");
  await expect(ui.dialog.getByRole("row")).toHaveText([
    "NameTypeFrom",
    "pricedecimalprice",
    "skutextsku",
    "Item, in fulltextitem",
    "shelftextshelf",
  ]);
  await page.keyboard.press("Escape");
  expect((await ui.export()).text).toBe(
    'price,sku,"Item, in full",shelf\n1.50,00501,Bowl,A\n12.00,00502,"Tray, oak",B\n7.25,00503,Jug,A\n',
  );
});

test("the original shows dropped columns struck out", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.tick("item");
  await page.getByRole("radio", { name: "Original" }).check();
  await expect(ui.row(1)).toHaveText(["00501", "Bowl", "S", "1.50", "A"]);
  await expect(ui.row(1).nth(1)).toHaveCSS("text-decoration-line", "line-through");
  expect((await ui.export()).text).not.toContain("Bowl");
});

test("a column is resized, and a long cell is read and copied whole", async ({ ui, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const long = `${"word ".repeat(2000)}\nend`;
  await ui.open("long.csv", `n,text\n1,"${long}"\n`);
  const { x, y, width } = await ui.headers.first().boundingBox();
  await page.mouse.move(x + width - 3, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width + 97, y + 10, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await ui.row(1).first().boundingBox()).width)).toBe(width + 100);

  await ui.row(1).last().dblclick();
  await expect(ui.dialog).toContainText("word end");
  await ui.button("Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(long);
});

test("the keyboard resizes a column and copies a cell", async ({ ui, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ui.open("stock.csv", STOCK);
  const cell = ui.row(2).nth(1);
  await cell.click();
  const { width } = await cell.boundingBox();
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(async () => (await cell.boundingBox()).width).toBe(width + 40);
  await page.keyboard.press("ControlOrMeta+c");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("Tray, oak");
});

test("5,000 columns are windowed in the picker and the preview, and the last is reached", async ({ ui }) => {
  await ui.open("wide.csv", survey(5000));
  await expect(ui.status).toContainText("5000 → 5000 columns");
  await ui.box("q1_0").press("End");
  await expect(ui.box("q500_9")).toBeFocused();
  await ui.grid.press("End");
  await expect(ui.headers.last()).toHaveText("q500_9");
  await expect(ui.row(1).last()).toHaveText(String(5000 % 7));
  expect((await ui.boxes.count()) + (await ui.headers.count())).toBeLessThan(80);
});

test("the whole job can be done by keyboard alone", async ({ ui, page }) => {
  const keys = async (...presses) => {
    for (const press of presses) await page.keyboard.press(press);
  };
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    workerOf(page).then(() => keys("Tab", "Tab", "Enter")),
  ]);
  await chooser.setFiles(ui.save("stock.csv", STOCK));
  await expect(ui.status).toContainText("5 → 5");

  await keys("/", "ArrowDown", "ArrowDown", "Space", "ArrowDown", "Shift+Space");
  await expect(ui.headers).toHaveText(["sku", "price", "shelf"]);
  await keys("End", "Alt+Home", "F2");
  await page.keyboard.type("place");
  await keys("Enter");
  await expect(ui.box("shelf")).toBeFocused();
  await keys("End", "Tab");
  await expect(ui.button("Put back size")).toBeFocused();
  await keys("Tab", "Tab", "Tab", "ArrowUp", "End", "Delete");
  await expect(ui.headers).toHaveText(["place", "sku"]);
  await keys("Control+z");
  const { text } = await ui.download(() => keys("Control+Enter"));
  expect(text).toBe("place,sku,price\nA,00501,1.50\nB,00502,12.00\nA,00503,7.25\n");
});

const paste = (ui, text) =>
  ui.search.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("one line of names in the search box is a list, in which Q1_11 is not Q11_1", async ({ ui }) => {
  await ui.open("answers.csv", 'Q11_1,Q2,Q3,"Town, county"\na,b,c,d\n');
  await ui.search.fill("Q1_11");
  await expect(ui.boxes).toHaveCount(0);
  await ui.search.fill("q2; q3");
  await expect(ui.boxes).toHaveCount(2);
  await ui.search.fill("");
  await paste(ui, "Town, county");
  await expect(ui.dialog).toHaveCount(0);
  await paste(ui, "Q1_11, q2, Q3");
  await expect(ui.dialog).toContainText('"Q1_11" matches no column');
  await ui.button("Tick 2 columns").click();
  expect((await ui.download(ui.startExport)).text).toBe('Q11_1,"Town, county"\na,d\n');
});

test("a column that a recipe cannot tell apart keeps its treatment when it is ticked back in", async ({
  ui,
}) => {
  await ui.open("march.csv", "sku,batch,shelf,size\n1,alpha,A,S\n2,beta,B,M\n");
  await ui.checked();
  await ui.columnMenu("batch", "Replace with codes");
  await ui.menu("More", "Recipes…");
  await ui.button("Save").click();
  await ui.button("Apply march").waitFor();
  await ui.page.keyboard.press("Escape");
  await ui.export();
  await ui.open("april.csv", "sku,batch,shelf,size,batch\n1,alpha,A,S,gamma\n2,beta,B,M,delta\n");
  await ui.button("Apply the recipe").click();
  await ui.button("Apply", ui.dialog).click();
  await ui.box("batch").last().uncheck();
  await expect(ui.box("batch").last()).toHaveAccessibleDescription(/coded/);
  const { text } = await ui.export();
  expect(headerOf({ text })).toBe("sku,batch,shelf,size,batch");
  expect(text).not.toMatch(/alpha|gamma/);
});

test("a list of 400 columns is one Tab stop, which stays where it was left", async ({ ui, page }) => {
  await ui.open("survey.csv", survey(400));
  // The buttons under the list come with the last row.
  await ui.checked();
  await ui.button("Invert").focus();
  await page.keyboard.press("Tab");
  await expect(ui.box("q1_0")).toBeFocused();
  await page.keyboard.press("PageDown");
  await page.locator(".column-list").evaluate((list) => list.scrollTo(0, 9000));
  await expect(ui.box("q20_0")).toBeVisible();
  await expect(ui.box("q2_0")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator(".column-list :focus")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(ui.box("q2_0")).toBeFocused();
});

test("a hidden column starts out removed, and stays once it is kept", async ({ ui }) => {
  await ui.open(
    "stock.xlsx",
    await workbookOf({ Stock: { text: "sku,cost,margin\na,b,c\n", hiddenColumns: [2, 3] } }),
  );
  await expect(ui.box("cost")).toHaveAccessibleDescription(/^hidden ?dropped/);
  await ui.columnMenu("cost", "Keep column");
  await ui.button("None").click();
  await expect(ui.headers).toHaveText(["sku", "cost"]);
  await ui.menu("Output format", "CSV");
  expect((await ui.export()).text.split(/\r?\n/)).toEqual(["sku,cost", "a,b", ""]);
});
