import { rowsOf } from "./testing/review.ts";
import { table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const STATES = ["open", "Closed ", "closed", "", "held"];
const ORDERS = table("ref,state,total", 5000, (n) => `A${n},${STATES[n % 5]},${n}`);
const only = (keeps) => `${["ref,state,total", ...rowsOf(ORDERS).filter(keeps)].join("\n")}\n`;

async function openRows(ui, content = ORDERS) {
  await ui.open("orders.csv", content);
  await ui.checked();
  await ui.button("Rows").click();
}

test("ticked values are left out, or are all that is kept, whatever their case and spaces", async ({
  ui,
}) => {
  await openRows(ui);
  await ui.box("Closed 2,000").check();
  await expect(ui.dialog).toContainText("5,000 → 3,000 rows");
  await ui.button("Done").click();
  await expect(ui.status).toContainText("5,000 → 3,000 rows");
  await expect(ui.button("Rows: 1 filter")).toBeFocused();
  expect((await ui.export()).text).toBe(only(([, state]) => !/closed/i.test(state)));

  await ui.button("Rows: 1 filter").click();
  await ui.dialog.getByRole("radio", { name: "Keep only ticked" }).check();
  await ui.box("(blank) 1,000").check();
  await expect(ui.dialog).toContainText('Keep only rows whose state is "Closed" or blank');
  await ui.button("Done").click();
  expect((await ui.export()).text).toBe(only(([, state]) => /closed|^$/i.test(state)));
});

test("a value past the commonest thousand is found by searching, in a dropped column too", async ({ ui }) => {
  await ui.open("orders.csv", ORDERS);
  await ui.tick("ref");
  await ui.button("Rows").click();
  await ui.dialog.getByRole("combobox").selectOption("ref");
  await ui.dialog.getByRole("radio", { name: "Keep only ticked" }).check();
  await ui.dialog.getByRole("searchbox").fill("a4995");
  await ui.box("A4995 1").check();
  await ui.button("Done").click();
  expect((await ui.export()).text).toBe("state,total\nopen,4995\n");
});

test("a pasted list leaves its rows out, says how many matched nothing, and is in no receipt", async ({
  ui,
}) => {
  await openRows(ui);
  await ui.dialog.getByRole("radio", { name: "Paste a list" }).check();
  await ui.dialog.getByRole("textbox").fill("a1207\r\n A3311 \nA3311\n\nZ9404");
  await expect(ui.dialog).toContainText("1 of 3 values matched no row");
  await ui.button("Done").click();
  expect((await ui.export()).text).toBe(only(([ref]) => ref !== "A1207" && ref !== "A3311"));
  const receipt = await ui.download(() => ui.button("Save a receipt").click());
  expect(receipt.text).not.toMatch(/A1207|A3311|Z9404/i);
});

test("a list counts though the dialog is closed at once", async ({ ui, page }) => {
  await openRows(ui);
  await ui.dialog.getByRole("radio", { name: "Paste a list" }).check();
  await ui.dialog.getByRole("textbox").fill("A2");
  await page.keyboard.press("Escape");
  expect((await ui.export()).text).toBe(only(([ref]) => ref !== "A2"));
});

test("repeats are left out and rows shuffled, as the preview shows", async ({ ui }) => {
  await openRows(
    ui,
    table("part,size", 80, (n) => `bolt ${n % 40},M`),
  );
  await ui.dialog.getByRole("checkbox", { name: "Leave out repeats" }).check();
  await ui.dialog.getByRole("checkbox", { name: "Shuffle the rows" }).check();
  await ui.button("Done").click();
  await expect(ui.button("Rows: no repeats, shuffled")).toBeVisible();
  const parts = rowsOf((await ui.export()).text).map(([part]) => part);
  const inOrder = Array.from({ length: 40 }, (_, n) => `bolt ${(n + 1) % 40}`);
  expect(parts).not.toEqual(inOrder);
  expect(parts.toSorted()).toEqual(inOrder.toSorted());
  await expect(ui.row(1).first()).toHaveText(parts[0]);
});

test("every row choice can be taken back, those made by hand too", async ({ ui }) => {
  await ui.open("orders.csv", ORDERS);
  await ui.row(2).first().click();
  await ui.button("Leave out row 2").click();
  await ui.button("Rows: 1 left out by hand").click();
  await ui.box("held 1,000").check();
  await expect(ui.dialog).toContainText("5,000 → 3,999 rows");
  await ui.button("Take back: Leave out row 2, which you picked").click();
  await ui.button(/^Take back/).click();
  await ui.button("Done").click();
  expect((await ui.export()).text).toBe(ORDERS);
});

test("a condition, one row for each value and a sort show in the preview as they are exported", async ({
  ui,
}) => {
  const content = `email,seen,total
kim@example.org,03/04/2025,40
Kim@Example.org,01/05/2025,"1,200"
lou@example.org,02/02/2025,9
max@example.org,07/01/2025,30
ned@example.org,08/01/2025,tbd
`;
  await openRows(ui, content);
  const pick = (name, option) => ui.dialog.getByRole("combobox", { name }).selectOption({ label: option });
  await pick("By the column", "total");
  await ui.dialog.getByRole("radio", { name: "Condition" }).check();
  const value = ui.dialog.getByRole("textbox", { name: "Value" });
  await value.fill("lots");
  await expect(ui.dialog).toContainText('"lots" cannot be compared with total');
  await value.fill("30");
  await expect(ui.dialog).toContainText("3 of 5 rows meet it.");
  await value.press("Enter");
  await expect(ui.dialog).toContainText("Keep only rows whose total is at least 30");

  await ui.dialog.getByRole("checkbox", { name: "Keep one row for each value" }).check();
  await pick("One row for each", "email");
  await ui.dialog.getByRole("checkbox", { name: "Sort the rows" }).check();
  await pick("Sort by", "seen");
  await ui.dialog.getByRole("radio", { name: "Day first" }).click();
  await pick("Order of seen", "Latest first");
  await expect(ui.dialog).toContainText("5 → 2 rows");
  // One that was typed holds when the dialog is closed.
  await value.fill("20");
  await ui.button("Done").click();
  await expect(ui.page.getByRole("button", { name: "Rows: 2 filters" })).toBeVisible();
  const cells = ui.page.getByRole("gridcell").filter({ hasText: "2025" });
  await expect(cells).toHaveText(["01/05/2025", "07/01/2025"]);

  const header = ui.page.getByRole("columnheader", { name: "total" });
  await header.getByRole("button", { name: "Column menu" }).click();
  await ui.page.getByRole("menuitemcheckbox", { name: "Sort ascending" }).click();
  await expect(header).toHaveAttribute("aria-sort", "ascending");
  await expect(cells).toHaveText(["07/01/2025", "03/04/2025"]);
  await ui.page.keyboard.press("Control+z");
  await ui.tick("email");
  await ui.checked();
  expect((await ui.export("Export as it is")).text).toBe('seen,total\n01/05/2025,"1,200"\n07/01/2025,30\n');
});

test("a pasted list is cleaned like its column, and its person's email is not filled into the next row", async ({
  ui,
}) => {
  const staff =
    "name,email\nIlse  Marrow,ilse@example.org\nTobias Wren,\nKaren Holt,karen@example.org\nPeter Lang,\n";
  await ui.open("staff.csv", staff);
  for (const [column, step] of [
    ["name", "Remove extra spaces"],
    ["email", "Fill blanks from above"],
  ]) {
    await ui.columnMenu(column, "Clean, replace or split…");
    await ui.button(/^Apply/, ui.dialog.getByRole("listitem").filter({ hasText: step })).click();
    await ui.page.keyboard.press("Escape");
  }
  await expect(ui.row(2)).toHaveText(["Tobias Wren", "ilse@example.org"]);
  await ui.columnMenu("name", "Choose rows by value…");
  await ui.dialog.getByRole("radio", { name: "Paste a list" }).check();
  await ui.dialog.getByRole("textbox").fill("Ilse  Marrow");
  await ui.button("Done").click();
  await expect(ui.row(1)).toHaveText(["Tobias Wren", ""]);
  expect((await ui.export("Export as it is")).text).toBe(
    "name,email\nTobias Wren,\nKaren Holt,karen@example.org\nPeter Lang,karen@example.org\n",
  );
});
