import { large, STOCK, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";
import { holdReads } from "./testing/worker.ts";

test("dropping columns changes the counts, the preview and the download, and Select keeps the result", async ({
  ui,
}) => {
  await ui.open("stock.csv", STOCK);
  await expect(ui.status).toHaveText("5 → 5 columns · 3 rows");
  await expect(ui.tabs).toHaveCount(0);
  await expect(ui.page.getByRole("radio", { name: "Drop" })).toBeChecked();
  await ui.tick("size", "shelf");
  await expect(ui.status).toContainText("5 → 3 columns");
  await expect(ui.headers).toHaveText(["sku", "item", "price"]);
  await expect(ui.row(2)).toHaveText(["00502", "Tray, oak", "12.00"]);
  await expect(ui.grid).toHaveAttribute("aria-rowcount", "4");

  const { name, text } = await ui.export();
  expect(name).toBe("stock-cleaned.csv");
  expect(text).toBe('sku,item,price\n00501,Bowl,1.50\n00502,"Tray, oak",12.00\n00503,Jug,7.25\n');
  await expect(ui.summary).toContainText("Dropped 2 columns: size and shelf.");
  for (const key of ["Tab", "Tab"]) await ui.page.keyboard.press(key);
  await expect(ui.button("Dismiss the summary")).toBeFocused();
  await ui.page.keyboard.press("Escape");
  await expect(ui.summary).toBeHidden();
  await ui.button("Last export").click();
  await ui.button("Details").click();
  await expect(ui.summary).toBeHidden();

  await ui.page.getByRole("radio", { name: "Select" }).check();
  await expect(ui.page.getByText(/Tick the columns to keep/)).toBeVisible();
  await expect(ui.box("size")).not.toBeChecked();
  await expect(ui.headers).toHaveText(["sku", "item", "price"]);
});

test("Select keeps the file's order, and Export says why it is disabled with no column", async ({ ui }) => {
  await ui.open("stock.csv", STOCK);
  await ui.page.getByRole("radio", { name: "Select" }).check();
  await expect(ui.status).toContainText("5 → 0 columns");
  await expect(ui.button("Export")).toBeDisabled();
  await expect(ui.button("Export")).toHaveAccessibleDescription("Keep at least one column");
  await ui.tick("price", "sku");
  expect((await ui.export()).text).toBe("sku,price\n00501,1.50\n00502,12.00\n00503,7.25\n");
});

test("the sample leads through Tidy and Protect to a table in which nobody is singled out", async ({
  ui,
  page,
}) => {
  const focused = page.locator(":focus");
  await ui.button("Try a sample").click();
  await expect(ui.banner).toContainText("120 of 120 people can be singled out");
  await expect(page.getByText("Start with Tidy")).toBeVisible();
  await ui.button(/^Tidy/).click();
  await expect(ui.dialog).toContainText("5 fixes");
  await ui.button("Apply").click();
  await expect(ui.button(/^Tidy/)).toBeHidden();
  await expect(focused).toHaveCount(1);
  await expect(page.getByText("Next, Protect")).toBeVisible();
  await ui.protect();
  await expect(ui.banner).toHaveClass(/calm/);
  await expect(ui.banner).toContainText("Every person shares their Birth date and City with at least 4");

  const { text } = await ui.export();
  const [header, ...rows] = text.trimEnd().split("\n");
  expect([header, rows.length]).toEqual(["ID,Birth date,City,Plan,Spent,Notes", 120]);
  const tidyRow = /^id_\w+,19\d\d to 19\d\d,[A-Z][a-z]+,(Starter|Team|Business),\d*,[^,]*$/;
  expect(rows.filter((row) => !tidyRow.test(row))).toEqual([]);
  expect(text).toContain("[name] asked for a quote");
  expect(text).not.toMatch(/Amara|Chloé|Madeup|Doe|example\.com|555-|C-10/);
  await ui.button("Dismiss the summary").click();
  await expect(focused).toHaveCount(1);
  await expect(page.getByText("a file of your own")).toBeVisible();
});

test("a double click on Export downloads once", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await ui.checked();
  await ui.button("Export").hover();
  await ui.download(() => page.mouse.down().then(() => page.mouse.up()));
  await expect(ui.summary).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await ui.download(() => ui.button("Save a receipt").click());
  expect(ui.downloads.map((download) => download.suggestedFilename())).toEqual([
    "stock-cleaned.csv",
    "stock-cleaned.csv.receipt.json",
  ]);
});

test("leaving or closing asks first while a choice is not exported", async ({ ui, page }) => {
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await ui.open("stock.csv", STOCK);
  expect(await asks()).toBe(false);
  await ui.tick("item");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
  await ui.menu("More", "Close the file");
  await ui.button("Keep it open").click();
  expect((await ui.export()).text).not.toContain("Bowl");
  await expect(ui.summary).toBeVisible();
  expect(await asks()).toBe(false);
  await ui.menu("More", "Close the file");
  await expect(ui.button("Try a sample")).toBeVisible();
});

test("too many rows for a workbook are refused before any is written", async ({ ui, page }) => {
  await ui.open(
    "long.csv",
    table("n,x", 1_100_000, (n) => `${n % 10},x`),
  );
  await expect(ui.status).toContainText("1,100,000 rows");
  await ui.menu("Output format", "Excel workbook");
  await holdReads(page);
  await ui.button("Export").click();
  await expect(ui.error).toContainText("at most 1,048,576 rows, and this export has 1,100,001");
  expect(ui.downloads).toEqual([]);
});

test("a file opens when it is dropped on the page", async ({ ui, page }) => {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [ui.save("dropped.csv", STOCK)], dragOperationsMask: 1 };
  await expect(async () => {
    for (const type of ["dragEnter", "dragOver"])
      await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
    await expect(page.getByText("Let go to open")).toBeVisible({ timeout: 500 });
  }).toPass();
  await session.send("Input.dispatchDragEvent", { type: "drop", x: 400, y: 300, data });
  expect((await ui.export()).text).toBe(STOCK);
});

test("cells pasted from a spreadsheet open as a table", async ({ ui, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("item\tsize\nBowl\tS\n"));
  await expect(async () => {
    await page.keyboard.press("ControlOrMeta+V");
    await expect(ui.status).toBeVisible({ timeout: 3000 });
  }).toPass();
  expect(await ui.export()).toMatchObject({ name: "pasted-cleaned.tsv", text: "item\tsize\nBowl\tS\n" });
});

test("a file that is pasted opens", async ({ ui, page }) => {
  await expect(async () => {
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([text], "copied.csv"));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, STOCK);
    await expect(ui.status).toBeVisible({ timeout: 3000 });
  }).toPass();
  expect(await ui.export()).toMatchObject({ name: "copied-cleaned.csv", text: STOCK });
});

test("damaged rows are shown by line, asked about once, and left out", async ({ ui }) => {
  await ui.open("plans.csv", "item,code,plan\nBowl,k1,free\nTray, oak,k2,pro\nJug,k3,team\n");
  await ui.tick("code");
  await ui.button("Export").click();
  await expect(ui.dialog.getByRole("row").nth(1).getByRole("cell")).toHaveText([
    "3",
    "4 cells instead of 3",
    "Tray",
    "oak",
    "k2",
    "pro",
  ]);
  const first = await ui.download(() => ui.button("Export as it is").click());
  expect(first.text).toBe("item,plan\nBowl,free\nJug,team\n");
  await expect(ui.summary).toContainText("1 damaged row left out (line 3)");
  expect((await ui.export()).text).toBe(first.text);
});

test("damaged rows are exported as they are only on request, and a change of columns asks again", async ({
  ui,
}) => {
  await ui.open("plans.csv", "item,code,plan\nBowl,k1,free\nTray, oak,k2,pro\nJug,k3,team\n");
  await ui.button("Export").click();
  await ui.dialog.getByRole("radio", { name: "Export them as they are" }).check();
  expect((await ui.download(() => ui.button("Export as it is").click())).text).toContain(
    "Tray, oak,k2,pro\n",
  );
  await ui.tick("code");
  expect((await ui.export("Export as it is")).text).not.toContain("k2");
});

test("formulas are guarded in the preview and the export, until the switch is turned off", async ({ ui }) => {
  const text = "sum,change\n=1+1,-5\n";
  await ui.open("sums.csv", text);
  await expect(ui.row(1)).toHaveText(["'=1+1", "-5"]);
  expect((await ui.export()).text).toBe("sum,change\n'=1+1,-5\n");
  await expect(ui.summary).toContainText("1 formula kept as text");
  await ui.menu("Output format", "Keep formulas as text");
  await expect(ui.row(1)).toHaveText(["=1+1", "-5"]);
  expect((await ui.export()).text).toBe(text);
});

test("markup in names and cells stays text", async ({ ui }) => {
  await ui.open("tags.csv", "<b>bold</b>,n\n<img src=x>,1\n");
  await expect(ui.box("<b>bold</b>")).toBeVisible();
  await expect(ui.row(1)).toHaveText(["<img src=x>", "1"]);
});

test("the keyboard, the scrollbar and the wheel reach any of more rows than an element can be tall for", async ({
  ui,
  page,
}) => {
  const rows = 1_500_000;
  await ui.open(
    "long.csv",
    table("n,x", rows, (n) => `${n},x`),
  );
  await ui.grid.press("Control+End");
  await expect(ui.row(rows).first()).toHaveText(String(rows));
  await expect(ui.row(rows).first()).toBeInViewport({ ratio: 0.9 });
  await ui.grid.press("Control+Home");
  await expect(ui.row(1).first()).toBeInViewport();

  await ui.grid.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect(ui.row(rows).first()).toBeInViewport({ ratio: 0.9 });

  await page.keyboard.press("Control+g");
  await ui.dialog.getByRole("textbox").fill("700,000");
  await page.keyboard.press("Enter");
  const middle = ui.row(700_000).first();
  await expect(middle).toHaveText("700000");
  const { y } = await middle.boundingBox();
  await middle.hover();
  await page.mouse.wheel(0, 90);
  await expect.poll(async () => (await middle.boundingBox()).y).toBe(y - 90);
});

test("a large export is staged on disk and downloaded whole", async ({ ui }) => {
  const { input, output } = large();
  await ui.open("large.csv", input);
  await ui.tick("secret");
  expect((await ui.download(ui.startExport)).text === output).toBe(true);
  expect(await ui.stagedFiles()).toHaveLength(1);
});

test("an answer about damaged rows does not carry over to the next file", async ({ ui }) => {
  await ui.open("plans.csv", "item,code,plan\nBowl,k1,free\nTray, oak,k2,pro\nJug,k3,team\n");
  await ui.tick("code");
  await ui.button("Export").click();
  await ui.dialog.getByRole("radio", { name: "Export them as they are" }).check();
  await ui.download(() => ui.button("Export as it is").click());
  await ui.open("plans.csv", "item,code,plan\nCup,k4,free\nPot, tin,k5,pro\nPan,k6,team\nLid,k7,team\n");
  await expect(ui.status).toHaveText("3 → 2 columns · 4 rows");
  expect((await ui.export("Export as it is")).text).not.toContain("k5");
});
