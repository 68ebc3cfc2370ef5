import { violations } from "./testing/axe.ts";
import { table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const CONTACTS = `contact,group,phone,joined,fee
"Dr. Ann van der Berg",G7,020 7946 0958,03/04/2021,$5 (due)
"Roe, Bo",G8,ask,05/06/2021,$7 (due)
Renée Müller,Marketing,+1 617 555 0143,2021-07-08,$9
Di Moss,Marketing,,2021-07-09,$9
Ed Shaw,Marketing,,2021-07-10,$9
Flo Tate,Marketting,,2021-07-11,$9
`;

test("a column is cleaned, merged, replaced and split from its menu, a step at a time", async ({
  ui,
  page,
}) => {
  const { dialog } = ui;
  const open = (name) => ui.columnMenu(name, "Clean, replace or split…");
  const done = async () => {
    expect(await violations(page, "dialog")).toEqual([]);
    await page.keyboard.press("Escape");
  };
  await ui.open("contacts.csv", Buffer.from(CONTACTS, "latin1"));
  await ui.checked();

  await open("phone");
  const likeliest = dialog.getByRole("listitem").first();
  await likeliest.getByLabel(/^Country/).selectOption("United Kingdom");
  await expect(likeliest).toContainText(/Changes 2 cells.*\+442079460958.*Cannot read 1.*ask/);
  await ui.button(/^Apply/, likeliest).click();
  await done();

  await open("joined");
  await expect(ui.button(/^Apply/, likeliest)).toBeDisabled();
  await likeliest.getByLabel(/^Order of day/).selectOption("03/04 is 3 April");
  await likeliest.getByLabel("Form of the dates").selectOption("Like 12/31/2024");
  await ui.button(/^Apply/, likeliest).dblclick();
  await expect(dialog.getByRole("region", { name: "Steps" }).getByRole("listitem")).toHaveCount(1);
  await dialog.getByLabel("Form of the dates").selectOption("Like 31 Dec 2024");
  await done();

  await ui.columnMenu("group", "Rename or merge values…");
  await expect(dialog.getByRole("region", { name: "Likely typos" }).getByRole("listitem")).toHaveText([
    /Marketting → Marketing/,
  ]);
  await ui.button("Fix Marketting").click();
  await expect(ui.box("Marketing 4")).toBeVisible();
  await ui.tick("G7 1", "G8 1");
  const merged = dialog.getByLabel("One name for the 2 ticked values");
  await merged.fill("G≥7");
  await expect(dialog.getByRole("alert")).toContainText("has no “≥”");
  await expect(ui.button("Merge")).toBeDisabled();
  await merged.fill("G7+");
  await ui.button("Merge").click();
  await expect(ui.box("G7+ 2")).toBeVisible();
  await done();

  await open("fee");
  await ui.button(/^Apply: Write plain numbers/).click();
  await ui.button(/^Take back step 1/).click();
  await dialog.getByRole("radio", { name: "Replace" }).check();
  await dialog.getByLabel("Find").fill(" (due)");
  await expect(dialog).toContainText("Changes 2 cells");
  await page.keyboard.press("Enter");
  await done();

  await open("contact");
  await dialog.getByRole("radio", { name: "Split" }).check();
  await dialog.getByRole("combobox", { name: "Split" }).selectOption("As people's names");
  await expect(dialog.getByRole("cell", { name: "van der Berg", exact: true })).toBeVisible();
  await dialog.getByLabel("Name of new column 2").fill("Surname");
  expect(await violations(page, "dialog")).toEqual([]);
  await ui.button("Split", dialog).click();
  await ui.checked();
  const { text } = await ui.export("Export as it is");
  expect(text.split("\n").toSpliced(3, 3)).toEqual([
    "contact,First name,Surname,group,phone,joined,fee",
    '"Dr. Ann van der Berg",Ann,van der Berg,G7+,+442079460958,3 Apr 2021,$5',
    '"Roe, Bo",Bo,Roe,G7+,ask,5 Jun 2021,$7',
    "Flo Tate,Flo,Tate,Marketing,,11 Jul 2021,$9",
    "",
  ]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(ui.headers).toHaveCount(5);
  await expect(ui.row(1).last()).toHaveText("$5");
});

test("an edit stays with its row far down a shuffled file, and comes before a code", async ({ ui, page }) => {
  const box = ui.dialog.getByRole("textbox");
  const note = (n) => (n % 7 ? "plain" : '"two\r\nlines"');
  await ui.open(
    "parts.csv",
    table("part,email,note", 30_000, (n) => `p${n},u${n}@example.com,${note(n)}`),
  );
  await ui.checked();
  await ui.columnMenu("email", "Replace with codes");
  await ui.button(/^Rows/).click();
  await ui.dialog.getByRole("checkbox", { name: /shuffle|random/i }).check();
  await ui.button("Done").click();
  await ui.checked();
  await ui.grid.press("ControlOrMeta+End");
  const cells = ui.row(30_000);
  await expect(cells.first()).toHaveText(/^p/);
  const part = await cells.first().innerText();

  await cells.first().dblclick();
  await box.fill("cancelled");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F2");
  await expect(box).toHaveValue(part);
  await box.fill('a "b", c');
  await page.keyboard.press("Enter");
  await expect(cells.first()).toHaveText('a "b", c');

  await cells.nth(1).click();
  await ui.button("Edit this cell").click();
  await expect(ui.dialog.getByLabel("The real value")).toHaveValue(`u${part.slice(1)}@example.com`);
  expect(await violations(page, "dialog")).toEqual([]);
  await box.fill(part === "p1" ? "u2@example.com" : "u1@example.com");
  await ui.button("Save").click();

  await cells.last().dblclick();
  await box.fill("taken back");
  await page.keyboard.press("Enter");
  await ui.button("3 cells edited").click();
  await ui.button(/^Take back the edit in note/).click();
  await ui.button("Done").click();
  await ui.checked();

  const { text } = await ui.export();
  const [, code] = /\n"a ""b"", c",([^,]+),(?:plain|"two\r\nlines")\n$/.exec(text);
  expect(text.split(code)).toHaveLength(3);
  expect(text).not.toMatch(new RegExp(`@|cancelled|taken back|\n${part},`));
});
