import { violations } from "./testing/axe.ts";
import { sheetsOf, unzip } from "./testing/bundles.ts";
import { expect, test } from "./testing/ui.ts";

test("a table is fitted to a template, corrected, exported and undone in one step", async ({ ui }) => {
  await ui.open(
    "stock.csv",
    "Qty,Item description,Supplier,cost,bin\n4,Bolt,Acme,0.20,A1\n9,Nut,Bolton,0.10,B2\n",
  );
  await ui.checked();
  await ui.tick("Supplier");
  await ui.menu("More", "Fit to a template…");
  await ui.dialog
    .getByLabel("Open a template")
    .setInputFiles(ui.save("import.csv", "Product Description,Quantity,Price,Vendor\n"));
  await expect(ui.dialog).toContainText("2 of 4 columns filled");
  await ui.dialog.getByLabel("Fill Price from").selectOption("cost");
  await expect(ui.dialog).toContainText("0.20");
  expect(await violations(ui.page)).toEqual([]);
  await ui.button("Apply").click();
  expect((await ui.export()).text).toBe(
    "Product Description,Quantity,Price,Vendor\nBolt,4,0.20,\nNut,9,0.10,\n",
  );
  await expect(ui.page.getByRole("button", { name: /empty column/ })).toHaveCount(0);
  await ui.page.getByRole("button", { name: /^Rows/ }).click();
  await expect(ui.dialog.getByLabel("By the column")).toContainText("Product Description");
  await ui.page.keyboard.press("Escape");
  await ui.button("Undo").click();
  expect((await ui.export()).text).toBe("Qty,Item description,cost,bin\n4,Bolt,0.20,A1\n9,Nut,0.10,B2\n");
});

test("Protect leaves a template's identifier columns in place, empty, whoever it is for", async ({ ui }) => {
  await ui.open("people.csv", "name,plan,email\nAnn Roe,Plus,ann@example.com\nBo Lee,Free,bo@example.com\n");
  await ui.menu("More", "Fit to a template…");
  await ui.dialog.getByLabel("Open a template").setInputFiles(ui.save("import.csv", "Email,Plan,Name\n"));
  await expect(ui.dialog).toContainText("3 of 3 columns filled");
  await ui.button("Apply").click();
  const exportFor = async (audience) => {
    await ui.protect({ audience });
    return (await ui.export()).text;
  };
  const emptied = "Email,Plan,Name\n,Plus,\n,Free,\n";
  expect(await exportFor("A trusted partner")).toBe(emptied);
  const madeUp = await exportFor("Developers and testers");
  expect(madeUp).toMatch(/^Email,Plan,Name\n[^,]+@[^,]+,Plus,[^,]+\n[^,]+@[^,]+,Free,[^,]+\n$/);
  expect(madeUp).not.toMatch(/Ann Roe|Bo Lee/);
  expect(await exportFor("A trusted partner")).toBe(emptied);
});

test("a file or a sheet is made for each value, and named after it even once it is dropped", async ({
  ui,
}) => {
  await ui.open("stock.csv", "shelf,qty\nTop,1\nLow,2\ntop ,3\n,4\nTop,5\nLow,6\n");
  await ui.checked();
  await ui.menu("Output format", "A file for each value…");
  await ui.dialog.getByRole("combobox").selectOption("shelf");
  await expect(ui.dialog).toContainText("stock-Top.csv");
  await ui.button("Use 3 files").click();
  expect(await unzip((await ui.export()).bytes)).toEqual({
    "stock-Low.csv": "shelf,qty\nLow,2\nLow,6\n",
    "stock-Top.csv": "shelf,qty\nTop,1\ntop ,3\nTop,5\n",
    "stock-_blank.csv": "shelf,qty\n,4\n",
  });
  const receipt = JSON.parse((await ui.download(() => ui.button("Save a receipt").click())).text);
  expect(receipt.files.map(({ rows, sha256 }) => [rows, sha256.length])).toEqual([
    [2, 64],
    [3, 64],
    [1, 64],
  ]);

  await ui.tick("shelf");
  await ui.button("A file for each shelf").click();
  await ui.dialog.getByLabel("One workbook").check();
  await ui.button("Use 3 sheets").click();
  const sheets = await sheetsOf((await ui.export()).bytes);
  expect(Object.entries(sheets).map(([name, text]) => `${name}:${text.trim().split(/\s+/)}`)).toEqual([
    "Low:qty,2,6",
    "Top:qty,1,3,5",
    "_blank:qty,4",
  ]);
});

test("the summary says whose each numbered file is, and the zip does not", async ({ ui }) => {
  await ui.open("hours.csv", "email,hours\nann@example.com,1\nbo@example.com,2\nann@example.com,3\n");
  await ui.checked();
  await ui.tick("email");
  await ui.menu("Output format", "A file for each value…");
  await ui.dialog.getByRole("combobox").selectOption("0");
  await ui.button("Use 2 files").click();
  expect(await unzip((await ui.download(ui.startExport)).bytes)).toEqual({
    "hours-1.csv": "hours\n1\n3\n",
    "hours-2.csv": "hours\n2\n",
  });
  await expect(ui.summary.getByRole("cell")).toHaveText([
    "hours-1.csv",
    "ann@example.com",
    "2",
    "hours-2.csv",
    "bo@example.com",
    "1",
  ]);
});
