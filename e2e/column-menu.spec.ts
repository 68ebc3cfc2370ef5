import { unzip } from "./testing/bundles.ts";
import { STOCK, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const VISITS =
  "seen,weight,ward\n2024-03-09,71.26, East \n2023-11-30,58.91,West\n2024-07-01,102.35,East\n2022-01-15,64.08,West\n";
const STAFF = table(
  "name,email,locker,religion",
  12,
  (n) =>
    `${["Maria Garcia", "James Miller", "Sofia Rossi"][n % 3]},u${n}@example.com,${"ab"[n % 2]}${n},${["Hindu", "Catholic"][n % 2]}`,
);

const item = (page, name) => page.getByRole("menuitemradio", { name, exact: true });
const entry = (ui, name) => ui.page.getByRole("listitem").filter({ has: ui.box(name) });

test("the menu is always in view, and offers what suits the column with a real value before and after", async ({
  ui,
  page,
}) => {
  await ui.open("loads.csv", VISITS);
  await ui.checked();
  await expect(ui.button("Options for column 2")).toHaveCSS("opacity", "1");
  await ui.button("Column menu", ui.headers.first()).click();
  await expect(item(page, "Only the quarter")).toHaveAccessibleDescription("2024-03-09 → 2024-Q1");
  await expect(item(page, "Whole numbers")).toHaveCount(0);
  await item(page, "Only the month").click();
  await expect(ui.grid).toBeFocused();

  await ui.button("Options for column 2").click();
  await expect(item(page, "Only the month")).toHaveCount(0);
  await expect(item(page, "Whole numbers")).toHaveAccessibleDescription("71.26 → 71");
  await item(page, "Whole numbers").click();

  await ui.box("ward").press("ArrowRight");
  await expect(item(page, "Trim spaces")).toHaveAccessibleDescription("␣East␣ → East");
  await item(page, "Trim spaces").click();
  await expect(ui.box("ward")).toBeFocused();
  await expect(ui.row(1)).toHaveText(["2024-03", "71", "East"]);
  await expect(ui.headers.first()).toHaveAccessibleDescription("Only the month");
  expect((await ui.download(ui.startExport)).text).toBe(
    "seen,weight,ward\n2024-03,71,East\n2023-11,59,West\n2024-07,102,East\n2022-01,64,West\n",
  );
});

test("a setting of your own is checked and tried as it is typed", async ({ ui, page }) => {
  await ui.open("loads.csv", VISITS);
  await ui.checked();
  await ui.columnMenu("weight", "Your own setting…");
  await ui.dialog.getByLabel("What to do").selectOption("band");
  const box = ui.dialog.getByRole("textbox", { name: "Width of a band" });
  await box.fill("0");
  await expect(ui.dialog).toContainText("The width is at least 1");
  await expect(ui.button("Use this setting")).toBeDisabled();
  await box.press("Enter");
  await box.fill(" 7");
  await expect(ui.dialog).toContainText("71.26 → 70 to");
  await box.fill("25");
  await ui.dialog.getByRole("textbox", { name: "Last band starts at" }).fill("100");
  await box.press("Enter");
  await ui.box("weight").press("ArrowRight");
  await expect(item(page, "Bands of 25, with 100+ together")).toBeChecked();
  await page.keyboard.press("Escape");
  const { text } = await ui.download(ui.startExport);
  expect(text.split("\n")[3]).toBe("2024-07-01,100+,East");
});

test("a mark is corrected and taken back, the verdict follows, and sensitive columns are pointed out", async ({
  ui,
}) => {
  await ui.open("staff.csv", STAFF);
  await ui.checked();
  await expect(ui.box("religion")).toHaveAccessibleDescription(/sensitive/);
  await ui.tick("name", "email", "religion");
  await ui.columnMenu("locker", "Mark as personal or not…");
  await ui.dialog.getByRole("radio", { name: /together with other details/ }).check();
  await ui.dialog.getByLabel("Kind").selectOption("Something else");
  await ui.button("Save").click();
  await expect(entry(ui, "locker")).toContainText("indirect identifier");
  await expect(ui.banner).toContainText("12 of 12 people");

  await ui.columnMenu("locker", "Mark as personal or not…");
  await ui.dialog.getByRole("radio", { name: /by itself/ }).check();
  await ui.dialog.getByLabel("Kind").selectOption("Device number");
  await ui.button("Save").click();
  await expect(entry(ui, "locker")).toContainText("device number");

  await ui.columnMenu("locker", "Mark as personal or not…");
  await ui.button("Let Colander judge").click();
  await expect(entry(ui, "locker")).not.toContainText("device number");
  await ui.checked();
  expect((await ui.download(ui.startExport)).text).toBe(table("locker", 12, (n) => `${"ab"[n % 2]}${n}`));
});

test("the column that tells whose row it is keeps each person's dates the same distance apart", async ({
  ui,
}) => {
  await ui.open("log.csv", "tag,day\nx,2024-01-10\ny,2024-02-01\nx,2024-01-17\ny,2024-02-04\n");
  await ui.checked();
  await ui.columnMenu("tag", "Mark as personal or not…");
  await ui.dialog.getByRole("checkbox", { name: "It tells whose row it is" }).check();
  await ui.button("Save").click();
  await ui.tick("tag");
  await ui.columnMenu("day", "Shift each person's dates");
  await ui.checked();
  const days = (await ui.download(ui.startExport)).text.trim().split("\n").slice(1);
  await expect(ui.grid.getByRole("gridcell")).toHaveText(days);
  const [a, b, c, d] = days.map((day) => Date.parse(day) / 86_400_000);
  expect([c - a, d - b, days[0] === "2024-01-10"]).toEqual([7, 3, false]);
});

test("the menu opens the rows and the reading of its own column", async ({ ui, page }) => {
  await ui.open(
    "tickets.csv",
    table(
      "state,notes",
      8,
      (n) => `${["open", "shut"][n % 2]},The printer on floor ${n} has run out of paper again`,
    ),
  );
  await ui.checked();
  await ui.columnMenu("notes", "Read and redact…");
  await expect(ui.dialog).toContainText("printer");
  await page.keyboard.press("Escape");
  await expect(ui.box("notes")).toBeFocused();
  await ui.columnMenu("state", "Choose rows by value…");
  await expect(ui.dialog).toContainText("shut");
  await page.keyboard.press("Escape");
  await expect(ui.box("state")).toBeFocused();
});

test("a rename to a name in use is pointed out, before and after", async ({ ui }) => {
  await ui.open("stock.csv", STOCK);
  await ui.box("item").press("F2");
  await ui.dialog.getByRole("textbox").fill("price ");
  await expect(ui.dialog).toContainText("Another column is already named “price”");
  await ui.button("Rename anyway").click();
  await expect(ui.box("item")).toHaveAccessibleDescription(/name used twice/);
  await ui.tick("price");
  await expect(ui.box("item")).not.toHaveAccessibleDescription(/name used twice/);
  expect((await ui.export()).text).toContain("sku,price,size,shelf\n00501,Bowl,");
});

test("linked columns are shown as such, and coding one proposes coding the others", async ({ ui, page }) => {
  const id = (n) => `P-${70_000 + n * 7}`;
  await ui.choose(
    ui.save(
      "patients.csv",
      table("patient_id,plan", 20, (n) => `${id(n)},${"ab"[n % 2]}`),
    ),
    ui.save(
      "visits.csv",
      table("who,cost", 20, (n) => `${id(21 - n)},${n}`),
    ),
  );
  await expect(ui.box("patient_id")).toHaveAccessibleDescription(/linked/);
  await expect(ui.headers.first()).toHaveAccessibleDescription("linked");
  await ui.box("patient_id").press("ArrowRight");
  await expect(page.getByRole("menu")).toContainText("Linked to who in visits");
  await item(page, "Replace with codes").click();
  await ui.button("Replace with codes in every table").click();
  await ui.checked();
  await expect(ui.row(20).first()).not.toHaveText(/^P-7|^$/);
  const code = await ui.row(20).first().textContent();
  await page.getByRole("tab", { name: /visits/ }).click();
  await expect(ui.row(1).first()).toHaveText(code);
  await ui.checked();
  const { bytes } = await ui.download(ui.startExport);
  const texts = Object.values(await unzip(bytes));
  expect(texts.map((text) => [text.includes(code), text.includes("P-7")])).toEqual([
    [true, false],
    [true, false],
  ]);
});
