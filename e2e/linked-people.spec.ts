import { unzip } from "./testing/bundles.ts";
import { rowsOf } from "./testing/review.ts";
import { table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const day = (text) => Date.parse(text) / 864e5;

test("a listed person leaves every table, and the others' dates move alike in each", async ({ ui }) => {
  await ui.openAll({
    "patients.csv": table("patient_id,joined", 6, (n) => `P-410${n},2023-03-1${n}`),
    "visits.csv": table("subject,seen", 6, (n) => `P-410${n},2024-02-2${n}`),
  });
  for (const [tab, column] of [
    ["visits.csv", "seen"],
    ["patients.csv", "joined"],
  ]) {
    await ui.tab(tab).click();
    await ui.checked();
    await ui.columnMenu(column, "Shift each person's dates");
  }
  await ui.button("Rows").click();
  await ui.dialog.getByRole("radio", { name: "Paste a list" }).check();
  await ui.dialog.getByRole("textbox").fill("p-4102");
  await ui.button("Done").click();
  const files = await unzip((await ui.export("Export as it is")).bytes);
  const shifts = (name, month) =>
    rowsOf(files[name]).map(([id, date]) => [id, day(date) - day(month + id.at(-1))]);
  const patients = shifts("patients-cleaned.csv", "2023-03-1");
  expect(patients).toHaveLength(5);
  expect(patients.flat()).not.toContain("P-4102");
  expect(patients.flat()).not.toContain(0);
  expect(shifts("visits-cleaned.csv", "2024-02-2")).toEqual(patients);
});

const CLINIC = {
  "patients.csv": table("patient_id,email,doctor_id", 6, (n) => `P-410${n},u${n}@example.com,${n % 2}`),
  "visits.csv": table(
    "visit_id,patient_id,doctor_id,ward",
    12,
    (n) => `${n},p-410${(n % 6) + 1},${n % 2},east`,
  ),
  "labs.csv": table("visit_id,test", 24, (n) => `${(n % 12) + 1},hb`),
};

test("a list must match somebody, shows who it missed, and each tab says what went with it", async ({
  ui,
}) => {
  await ui.openAll(CLINIC);
  await ui.checked();
  await ui.button("Rows").click();
  await ui.dialog.getByRole("radio", { name: "Paste a list" }).check();
  await ui.dialog.getByRole("combobox").selectOption("email");
  await ui.dialog.getByRole("textbox").fill("zoe@example.com");
  await ui.button("Done").click();
  await ui.button("Export").click();
  await expect(ui.dialog).toContainText("The list for email matches nobody");
  await expect(ui.button("Export as it is")).toBeDisabled();
  await ui.button("Change the list…").click();
  await ui.dialog.getByRole("textbox").fill("Email\tSince\nU2@example.com\tMay\nzoe@example.com\tJune");
  await expect(ui.dialog).toContainText("1 of 2 values matched no row");
  await ui.dialog.getByText("Show that value").click();
  await expect(ui.dialog.getByRole("group").getByText("zoe@example.com")).toBeVisible();
  await ui.button("Done").click();
  await ui.tab("labs.csv").click();
  await expect(ui.page.getByRole("region", { name: "Links" })).toContainText(
    "4 rows left out, since their visit_id belongs to rows that a list leaves out of visits.csv.",
  );
  await expect(ui.status).toContainText("24 → 20 rows");
  const files = await unzip((await ui.export("Export as it is")).bytes);
  const without = (name, pattern) => rowsOf(CLINIC[name]).filter((row) => !pattern.test(row.join()));
  expect(rowsOf(files["visits-cleaned.csv"])).toEqual(without("visits.csv", /p-4102/));
  expect(rowsOf(files["labs-cleaned.csv"])).toEqual(without("labs.csv", /^[17],/));
});

test("two spellings of an ID are asked about before they are coded", async ({ ui }) => {
  await ui.open("visits.csv", "patient_id,ward\nP1001,east\np1001,west\nP1001,east\nP1002,west\n");
  await ui.checked();
  await ui.button("Protect").click();
  await expect(ui.dialog).toContainText('such as "P1001" and "p1001"');
  await ui.dialog.getByRole("radio", { name: /^No: / }).check();
  await ui.button("Apply", ui.dialog).click();
  const codes = rowsOf((await ui.export()).text).map(([code]) => code);
  expect(codes.map((code) => codes.indexOf(code))).toEqual([0, 0, 0, 3]);
});
