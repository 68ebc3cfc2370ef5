import { STOCK, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const PARTS = table("part,bin", 12, (n) => `p${n},${"abc"[n % 3]}`);
const numbers = (ui) => ui.grid.locator("[data-place]");
const rowsOf = ({ text }) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

test("a ticked column is plainly leaving, and can be put back or kept instead", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  const bar = page.getByRole("region", { name: "Not in the result" });
  await ui.tick("item", "price", "shelf");
  await expect(ui.box("item")).toHaveAccessibleDescription(/^dropped/);
  await expect(bar).toContainText("3 dropped:shelfpriceitem");
  await expect(ui.headers).toHaveText(["sku", "size"]);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 600, height: 700 });
  await expect(bar).toContainText("3 dropped:shelfand 2 more");
  if (size) await page.setViewportSize(size);
  await ui.button("Put back shelf").click();
  await ui.button("Keep only these instead").click();
  await expect(page.getByRole("radio", { name: "Select" })).toBeChecked();
  await expect(ui.box("item")).toBeChecked();
  await expect(ui.box("sku")).toHaveAccessibleDescription(/^dropped/);
  expect((await ui.export()).text).toBe('item,price\nBowl,1.50\n"Tray, oak",12.00\nJug,7.25\n');
});

test("the row under the cursor is left out by key or by pointer, and comes back", async ({ ui, page }) => {
  await ui.open("parts.csv", PARTS);
  await ui.row(2).first().click();
  await page.keyboard.press("Delete");
  await expect(ui.row(2).first()).toHaveText("p3");
  await page.keyboard.press("Delete");
  await expect(ui.row(2).first()).toHaveText("p4");
  await numbers(ui).nth(3).click();
  await ui.button("Leave out row 6").click();
  await expect(ui.status).toContainText("12 → 9 rows");
  await expect(numbers(ui)).toHaveText(["1", "4", "5", "7", "8", "9", "10", "11", "12"]);
  await ui.button("Put back row 6").click();
  await page.keyboard.press("End");
  await expect(ui.status).toContainText("12 → 10 rows");
  await page.keyboard.press("Control+z");
  await expect(ui.status).toContainText("12 → 9 rows");

  await page.getByRole("radio", { name: "Original" }).check();
  await expect(ui.row(2).first()).toHaveText("p2");
  await expect(ui.row(2).first()).toHaveCSS("text-decoration-line", "line-through");
  await ui.row(2).first().click();
  await ui.button("Put back row 2").click();
  expect(rowsOf(await ui.export()).map(([part]) => part.slice(1))).toEqual(
    "1 2 4 5 7 8 9 10 11 12".split(" "),
  );
});

test("filtered and shuffled rows show in the order of the export, under their numbers in the file", async ({
  ui,
  page,
}) => {
  await ui.open("parts.csv", PARTS);
  await ui.row(5).first().click();
  await page.keyboard.press("Delete");
  await ui.button(/^Rows/).click();
  await ui.dialog.getByRole("checkbox", { name: /shuffle|random/i }).check();
  await ui.dialog.getByRole("button", { name: /^(Apply|Done)$/ }).click();
  await ui.checked();
  const rows = rowsOf(await ui.export());
  expect(rows).toHaveLength(11);
  await expect(ui.grid.getByRole("gridcell")).toHaveText(rows.flat());
  await expect(numbers(ui)).toHaveText(rows.map(([part]) => part.slice(1)));

  await ui.menu("More", "Go to row…");
  await ui.dialog.getByRole("textbox").fill("9");
  await page.keyboard.press("Enter");
  await ui.button("Leave out row 9").click();
  await expect(ui.status).toContainText("12 → 10 rows");
  expect(rowsOf(await ui.export()).flat()).not.toContain("p9");
});

test("treated, blanked and unreadable cells each look their own way, and hold what is exported", async ({
  ui,
}) => {
  const born = (n) => (n === 3 ? "1980-13-45" : `1980-03-${10 + n}`);
  await ui.open(
    "members.csv",
    table(
      "email,birth_date,gender",
      18,
      (n) => `u${n}@example.com,${born(n)},${n === 2 ? "male" : "female"}`,
    ),
  );
  await ui.checked();
  await ui.columnMenu("birth_date", "Only the year");
  const word = (cell) => cell.evaluate((element) => getComputedStyle(element, "::before").content);
  await expect(ui.row(1).nth(1)).toHaveAttribute("title", "Coarsened");
  await expect.poll(() => word(ui.row(3).nth(1))).toBe('"unreadable"');
  await ui.button("Protect").click();
  await ui.box("Keep the order").check();
  await ui.button("Apply", ui.dialog).click();
  await ui.checked();
  await expect.poll(() => word(ui.row(2).last())).toBe('"blanked"');
  const rows = rowsOf(await ui.export());
  await expect(ui.grid.getByRole("gridcell")).toHaveText(rows.flat());
});

test("a column of IDs gets no chart, and a survey's column shows its question", async ({ ui }) => {
  await ui.open(
    "orders.csv",
    table("ref,serial,amount", 200, (n) => `R-${n}x,${5000 + n},${n * n}`),
  );
  await expect(ui.grid.locator(".distribution")).toHaveCount(1);
  await expect(ui.headers.nth(2).getByTitle(/^Spread in/)).toBeVisible();
  const header = 'Q1,Q2\nHow old are you?,Do you cycle?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"';
  await ui.open(
    "survey.csv",
    table(header, 9, (n) => `${20 + n},Yes`),
  );
  await expect(ui.headers.last()).toHaveAccessibleDescription("Do you cycle?");
  await expect(ui.box("Q2")).toHaveAccessibleDescription(/^Do you cycle\? yes/);
});

test("while a treatment waits for an answer, the preview says that it is not the result", async ({ ui }) => {
  await ui.open("loads.csv", "day,load\n01/02/2024,5\n03/04/2024,6\n");
  await ui.checked();
  await ui.columnMenu("day", "Only the month");
  await ui.button(/^Not the result yet/).click();
  await ui.dialog
    .getByRole("radio", { name: /day first|day.*month/i })
    .first()
    .check();
  await ui.button("Done", ui.dialog).click();
  await expect(ui.grid.getByRole("gridcell")).toHaveText(["2024-02", "5", "2024-04", "6"]);
  await expect(ui.button(/^Not the result yet/)).toHaveCount(0);
});
