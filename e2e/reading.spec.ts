import { expect, test } from "./testing/ui.ts";

const STOCK = "sku,item,stock\n1,Oats,5\n2,Rye,7\n";
const ORDERS = "order,status,item\n71,open,Oats\n72,shut,Rye\n";

test("the tables of one file are offered as sheets are, and each is exported alone", async ({ ui, page }) => {
  await ui.open("two.csv", `${STOCK}\nOpen orders\n${ORDERS}`);
  const tables = page.getByRole("combobox", { name: "Table" });
  await expect(tables.getByRole("option")).toHaveText([/sku, item, stock/, /order, status, item/]);
  await ui.tick("item");
  expect((await ui.export()).text).toBe("sku,stock\n1,5\n2,7\n");
  await expect(ui.summary).toContainText("Table 2 and all below it left out");

  await tables.selectOption("2");
  await ui.tick("status");
  await expect(tables.getByRole("option")).toHaveCount(2);
  expect((await ui.export()).text).toBe("order,item\n71,Oats\n72,Rye\n");
});

test("a footer is shown and left out, and can be kept", async ({ ui }) => {
  await ui.open("stock.csv", `${STOCK}Total,,12\n`);
  await ui.tick("item");
  expect((await ui.export()).text).toBe("sku,stock\n1,5\n2,7\n");

  await ui.button(/1 footer line left out/).click();
  await expect(ui.dialog.getByLabel("The footer", { exact: true })).toHaveText("Total,,12");
  await ui.dialog.getByRole("checkbox", { name: /Keep the footer/ }).click();
  await expect(ui.row(3).first()).toHaveText("Total");
  await ui.button("Done").click();
  expect((await ui.export()).text).toBe("sku,stock\n1,5\n2,7\nTotal,12\n");
});

test("every line that is left out is struck out where it stood, and counted", async ({ ui, page }) => {
  await ui.open("report.csv", `Stock in May,,\n${STOCK}sku,item,stock\n3,Spelt,130\nZusammen,,142\n`);
  await expect(ui.status).toContainText("6 → 3 rows");
  await expect(page.locator(".preview s")).toHaveText(["Stock in May", "sku,item,stock", "Zusammen,,142"]);
  const tops = [
    ui.row(2).first(),
    page.locator(".preview s").nth(1),
    ui.row(3).first(),
    page.locator(".preview s").last(),
  ];
  const ys = await Promise.all(tops.map(async (each) => (await each.boundingBox()).y));
  expect(ys.slice(1).map((y, at) => Math.round((y - ys[at]) / 30))).toEqual([1, 1, 1]);
  expect((await ui.export()).text).toBe(`${STOCK}3,Spelt,130\n`);
});

test("a line that could be a row is asked about, above the preview and again on Export", async ({
  ui,
  page,
}) => {
  await ui.open("stock.csv", `${STOCK}\n,Sold out since May,\n`);
  const question = page.getByRole("region", { name: "Question about the file" });
  await expect(question).toContainText("Sold out since May");
  await ui.tick("stock");
  await ui.button("Keep", question).click();
  await expect(ui.status).toHaveText(/· 3 rows/);
  expect((await ui.export()).text).toBe("sku,item\n1,Oats\n2,Rye\n,Sold out since May\n");

  await ui.button("Undo").click();
  await expect(question).toBeVisible();
  expect((await ui.export("Leave out")).text).toBe("sku,item\n1,Oats\n2,Rye\n");
  await expect(question).toBeHidden();
});

test("a second table can be read as more rows", async ({ ui }) => {
  await ui.open("two.csv", `${STOCK}\n${ORDERS}`);
  await ui.button(/-separated/).click();
  await ui.dialog.getByRole("checkbox", { name: /Read the table on line 5/ }).click();
  await expect(ui.row(5).first()).toHaveText("72");
});

test("encodings that tie are shown a line each way, and bytes are copied without an answer", async ({
  ui,
}) => {
  await ui.open("prices.csv", Buffer.from("id,x,price\n1,a,£5\n2,b,£7\n", "latin1"));
  await ui.tick("x");
  expect((await ui.export()).bytes).toEqual(Buffer.from("id,price\n1,£5\n2,£7\n", "latin1"));

  await ui.button("Check the letters").click();
  await expect(ui.button(/1,a,£5 Western/)).toBeVisible();
  await ui.button(/1,a,Ł5 Central/).click();
  await expect(ui.row(1).last()).toHaveText("Ł5");
  await expect(ui.button("Check the letters")).toHaveCount(0);
});

test("legacy text is decoded as on the command line", async ({ ui }) => {
  const korean = Buffer.from(
    "b1e8c3b6bcf62cbcadbfef0ab0a1b3aab4d92cbacebbea0ac0ccbfb5c8f12cb4ebb1b80a8c63b9e6b0a22cc0cec3b50a",
    "hex",
  );
  await ui.open("korean.csv", Buffer.concat([Buffer.from("a,b\n"), korean]));
  await expect(ui.row(4).first()).toHaveText("똠방각");
});
