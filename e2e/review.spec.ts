import { unzip } from "./testing/bundles.ts";
import { PATIENTS, reviewOf, rowsOf } from "./testing/review.ts";
import { CUSTOMERS, survey, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const DAMAGED =
  "email,item,plan\nann@example.com,Bowl,free\nbo@example.com,Tray, oak,pro\ncy@example.com,Jug,team\n";

function smallestGroup(rows, columns) {
  const sizes = new Map();
  for (const row of rows) {
    const key = columns.map((column) => row[column]).join("|");
    if (/[^|]/.test(key)) sizes.set(key, (sizes.get(key) ?? 0) + 1);
  }
  return Math.min(...sizes.values());
}

test("Protect, Apply and Export make a patient extract fit to share, in one step of undo", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open("patients.csv", PATIENTS);
  await expect(ui.banner).toContainText("120 of 120 people can be singled out");
  await ui.button("Protect").click();
  await expect(review.line("birth_date")).toContainText(/1977-02-02.*becomes.*19/);
  await expect(review.line("zip")).toContainText(/\d% of values blanked/);
  await expect(review.line("name")).toContainText("It identifies people");
  await ui.button("Apply").click();
  await expect(ui.banner).toContainText(
    /Every person shares their birth_date, sex and zip with at least \d+ others/,
  );
  await expect(ui.button("Protect")).toBeFocused();
  expect(ui.downloads).toEqual([]);

  const { text } = await ui.export();
  const rows = rowsOf(text);
  expect(text.split("\n")[0]).toBe("patient_id,birth_date,sex,zip,weight_kg,notes");
  expect(text).not.toMatch(/P48\d{3}|Maria|Garcia|@|\d{4}-\d\d-\d\d/);
  expect(smallestGroup(rows, [1, 2, 3])).toBeGreaterThanOrEqual(5);
  const weights = rowsOf(PATIENTS).map((row) => row[5]);
  expect(rows.map((row) => row[4])).not.toEqual(weights);
  expect(rows.map((row) => row[4]).sort()).toEqual(weights.sort());

  await ui.button("Undo").click();
  expect((await ui.export("Export as it is")).text).toBe(PATIENTS);
});

test("each line and the group size can be changed, and the verdict follows", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open("patients.csv", PATIENTS);
  await ui.exportToReview();
  await review.set("birth_date", "Keep as it is");
  await expect(review.outcome).toContainText("Kept by your choice: 120 of 120 people can be singled out");
  await expect(review.outcome).toHaveClass(/warn/);
  await ui.button("Reset birth_date").click();
  await review.set("zip", "Drop the column");
  await review.set("birth_date", "Bands of 20 years");
  await review.unfold("weight_kg");
  await review.moreSettings();
  await ui.dialog.getByLabel("What weight_kg holds").selectOption("indirect");
  await ui.dialog.getByRole("combobox", { name: "Group size" }).selectOption("10");
  await expect(review.line("weight_kg")).toContainText("Suggested");
  const { text } = await review.press("Apply and export");
  const names = text.split("\n")[0].split(",");
  expect(names.join()).toMatch(/^patient_id,birth_date,sex,(weight_kg,)?notes$/);
  expect(smallestGroup(rowsOf(text), [...names.keys()].slice(1, -1))).toBeGreaterThanOrEqual(10);
});

test("Safe Harbor is an audience with its own suggestions, and claims no compliance", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open("patients.csv", PATIENTS);
  await ui.exportToReview();
  await ui.dialog.getByRole("radio", { name: "Safe Harbor" }).check();
  await expect(ui.dialog).toContainText("does not show that a release complies");
  const { text } = await review.press("Apply and export");
  expect(text).toContain("1977,F,022,56,Seen again for a routine check\n");
  expect(text).not.toMatch(/P48\d{3}|Garcia|@/);
});

test("Export opens a short step, whose answer changes nothing but a recipe saved afterwards", async ({
  ui,
}) => {
  await ui.open("patients.csv", PATIENTS);
  await ui.tick("weight_kg");
  await ui.button("Export").click();
  await expect(ui.dialog).toContainText("patient_id, name and birth_date identify people");
  await expect(ui.dialog.getByRole("combobox")).toHaveCount(0);
  const { text } = await reviewOf(ui).press("Export as it is");
  expect(rowsOf(text)).toEqual(rowsOf(PATIENTS).map((row) => row.toSpliced(5, 1)));
  await expect(ui.banner).not.toContainText("Kept by your choice");
  await expect(ui.summary.locator(".tone-icon")).toHaveClass(/warn/);

  await ui.button("Save as a recipe…").click();
  await ui.dialog.getByRole("textbox").fill("Monthly");
  await ui.button("Save", ui.dialog).click();
  await expect(ui.button("Apply Monthly")).toBeVisible();
  await ui.page.reload();
  await ui.open("next.csv", PATIENTS);
  await ui.menu("More", "Recipes…");
  await ui.button("Apply Monthly", ui.dialog).click();
  await expect(ui.banner).toContainText("Kept by your choice");
  expect((await ui.export()).text).toBe(text);
});

test("for a partner nothing is blanked, and the line says who could be recognised, without a tick", async ({
  ui,
}) => {
  await ui.open("patients.csv", PATIENTS);
  await ui.exportToReview();
  await ui.dialog.getByRole("radio", { name: "A trusted partner" }).check();
  await reviewOf(ui).settled();
  await expect(ui.dialog.getByRole("combobox")).toHaveCount(0);
  const { text } = await reviewOf(ui).press("Apply and export");
  const details = (rows, from) => rows.map((row) => row.slice(from, from + 3).join());
  expect(details(rowsOf(text), 2)).toEqual(details(rowsOf(PATIENTS), 3));
  expect(text).not.toMatch(/P48\d{3}|Garcia|@|\d{4}-\d\d-\d\d/);
  await expect(ui.banner).toContainText(/An acquaintance could recognise \d+ of 120 people/);
  await expect(ui.banner).toHaveClass(/limited/);
  await ui.button("Protect").click();
  await expect(ui.dialog.getByRole("radio", { name: "A trusted partner" })).toBeChecked();
  await expect(reviewOf(ui).line("name")).toContainText("Suggested");
});

test("going back changes nothing", async ({ ui }) => {
  await ui.open("customers.csv", CUSTOMERS);
  await ui.exportToReview();
  await reviewOf(ui).set("total", "Drop the column");
  await ui.button("Go back").click();
  await expect(ui.button("Export")).toBeFocused();
  expect((await ui.export("Export as it is")).text).toBe(CUSTOMERS);
});

for (const [button, answer, expected] of [
  ["Export as it is", "Export them as they are", DAMAGED],
  ["Export as it is", "Leave them out", DAMAGED.replace(/bo@.*\n/, "")],
  ["Apply and export", "Export them as they are", "item,plan\nBowl,free\nTray, oak,pro\nJug,team\n"],
  ["Apply and export", "Leave them out", "item,plan\nBowl,free\nJug,team\n"],
]) {
  test(`${button} follows the answer "${answer}" about damaged rows`, async ({ ui }) => {
    await ui.open("plans.csv", DAMAGED);
    await (button === "Apply and export" ? ui.exportToReview() : ui.button("Export").click());
    await ui.dialog.getByRole("radio", { name: answer }).check();
    if (button === "Apply and export") await ui.box("Keep the order").check();
    expect((await reviewOf(ui).press(button)).text).toBe(expected);
  });
}

test("a column that was ticked to keep is dropped only where its line says so", async ({ ui, page }) => {
  const review = reviewOf(ui);
  await ui.open("customers.csv", CUSTOMERS);
  await page.getByRole("radio", { name: "Select" }).check();
  await ui.tick("order", "email");
  await ui.exportToReview();
  await expect(review.line("email")).toContainText("You chose to keep it, and this drops it");
  await review.set("email", "Keep as it is");
  expect((await review.press("Apply and export")).text).toContain("order,email\n1,maria@example.com\n");
  await expect(ui.banner).toContainText("Kept by your choice: email identifies people");
  await expect(ui.banner).toHaveClass(/warn/);
});

test("a column that only repeats a dropped one is changed only where its line says so", async ({ ui }) => {
  const review = reviewOf(ui);
  const file = table("email,lookup,plan", 12, (n) => `pat${n}@example.com,crm:pat${n}@example.com:1,free`);
  await ui.open("accounts.csv", file);
  await ui.exportToReview();
  await expect(review.line("lookup")).toContainText("Suggested");
  expect((await review.press("Apply and export")).text).not.toContain("pat");
});

const STAFF = table("email,sex,age,locker,score", 120, (n) =>
  [`u${n}@example.com`, n % 3 ? "F" : "M", 30 + (n % 2), n > 117 ? "top" : "low", n % 3 ? 10 : 40].join(),
);

test("suggestions follow a mark that is given after Apply, in the same step of undo", async ({ ui }) => {
  await ui.open("staff.csv", STAFF);
  await ui.protect();
  const before = (await ui.export()).text;
  expect(before).toContain("top");
  await ui.button("Details").click();
  await ui.banner.getByRole("listitem").filter({ hasText: "locker" }).getByRole("button").click();
  await expect(ui.page.getByText("The suggestions have followed your mark")).toBeVisible();
  await expect(ui.banner).toContainText(/Every person shares their .*locker/);
  expect((await ui.export()).text).not.toContain("top");

  await ui.columnMenu("email", "Mark as personal or not…");
  await ui.dialog.getByRole("radio", { name: "No, it points to nobody" }).check();
  await ui.button("Save").click();
  await expect(ui.page.getByText(/Put back: email\./)).toBeVisible();
  await ui.button("Undo").click();
  await ui.button("Undo").click();
  expect((await ui.export()).text).toBe(before);
});

test("stars, the order of rows and what survives are in the review, and the report prints whole", async ({
  ui,
  page,
}) => {
  const long = "score-given-by-line-manager";
  await ui.open("staff.csv", STAFF.replace("score", long));
  await ui.exportToReview();
  await expect(ui.button("The analysis needs sex")).toHaveAttribute("aria-pressed", "true");
  await ui.button("The analysis needs age").click();
  await ui.dialog.getByLabel("Compare the mean of").selectOption({ label: long });
  await expect(ui.dialog.getByRole("table").getByRole("row").last().getByRole("cell")).toHaveText([
    "33.3%",
    "33.3%",
    "40.00",
    "40.00",
  ]);
  await expect(ui.dialog).toContainText("The rows are shuffled");
  await ui.box("Keep the order").check();
  const { text } = await reviewOf(ui).press("Apply and export");
  expect(rowsOf(text)).toEqual(rowsOf(STAFF).map((row) => row.slice(1)));

  const report = await ui.download(() => ui.button("Save a report").click());
  await page.goto("about:blank");
  // The width of A4 inside the report's margins.
  await page.setViewportSize({ width: 672, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await page.setContent(report.text);
  await expect(page.getByText("The rows keep their order")).toBeVisible();
  const name = page.getByRole("cell", { name: long, exact: true }).locator("span");
  expect(await name.evaluate((span) => span.getClientRects().length)).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(672);
});

test("Keep answers only what was found, so another kind is asked about again", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open(
    "cases.csv",
    "ref,notes\nK-99812,Write to ann@example.com about it\nK-10344,The same fault as in K-10344 before\n",
  );
  await ui.button("Protect").click();
  await review.set("notes", "Keep as it is");
  await ui.button("Apply").click();
  await expect(ui.dialog).toBeHidden();
  expect((await ui.export()).text).toContain("ann@example.com");
  await ui.tick("ref");
  await ui.exportToReview();
  await expect(review.line("notes")).toContainText("1 value of ref also appears in notes");
  expect((await review.press("Apply and export")).text).not.toContain("K-10344");
});

test("a kind can be switched off for a masked column, and the verdict says that it stays", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open("customers.csv", CUSTOMERS);
  await ui.exportToReview();
  await review.unfold("notes");
  await ui.box("Email addresses").uncheck();
  await expect(review.line("notes")).toContainText(
    "Kept by your choice: 1 cell of notes holds email addresses",
  );
  const { text } = await review.press("Apply and export");
  expect(text).toContain("accounts@example.org");
  expect(text).not.toMatch(/maria/i);
});

test("words and patterns count as soon as they are typed, and pasted lines are separate words", async ({
  ui,
}) => {
  await ui.open("customers.csv", CUSTOMERS.replace("this order", "job X-41"));
  await ui.exportToReview();
  await reviewOf(ui).moreSettings();
  const words = ui.dialog.getByRole("textbox", { name: "Words to mask" });
  await words.fill("/(/");
  await expect(ui.dialog).toContainText("The pattern /(/ cannot be used");
  await expect(ui.button("Apply and export")).toBeDisabled();
  await ui.dialog.getByRole("textbox", { name: "Words never to mask" }).fill("Will");
  await words.fill("parcel\nmonth\n/X-\\d{1,3}/");
  expect(rowsOf((await reviewOf(ui).press("Apply and export")).text).map((row) => row.at(-1))).toEqual([
    "[name] will call back about the late [word]",
    "Will be away until the end of the [word]",
    "Send the bill to [email] instead",
    "Nothing to report on job [word] so far",
  ]);
});

test("the order of day and month is asked for where no date shows it", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open("orders.csv", "item,sent\nBowl,03/04/2024\nJug,05/06/2024\n");
  await ui.button("Protect").click();
  await review.set("sent", "Only the month");
  await expect(ui.dialog).toContainText("Which comes first in these dates");
  await expect(ui.button("Apply")).toBeDisabled();
  await ui.button("Go back").click();
  await ui.columnMenu("sent", "Only the month");
  await ui.button("Export").click();
  await expect(ui.button("Export as it is")).toBeDisabled();
  await ui.dialog.getByRole("radio", { name: "Day first" }).check();
  expect((await review.press("Export as it is")).text).toBe("item,sent\nBowl,2024-04\nJug,2024-06\n");
});

test("whose row it is is asked for where dates are shifted and no column says", async ({ ui }) => {
  const review = reviewOf(ui);
  await ui.open("visits.csv", "who,seen\na,2024-03-01\nb,2024-05-20\na,2024-03-11\n");
  await ui.button("Protect").click();
  await review.set("seen", "Shift each person's dates");
  await expect(ui.dialog).toContainText("Which column says whose row it is?");
  await ui.dialog.getByLabel("Column that says whose row it is").selectOption({ label: "who" });
  await ui.button("Apply").click();
  await expect(ui.dialog).toBeHidden();
  const [first, , third] = rowsOf((await ui.export()).text).map((row) => row[1]);
  expect(first).not.toBe("2024-03-01");
  expect(Date.parse(third) - Date.parse(first)).toBe(10 * 86_400_000);
});

test("one review covers every table of the job", async ({ ui }) => {
  const visits = table("patient,cost", 60, (n) => `P${48200 + 7 * n},${n}`);
  await ui.openAll({ "patients.csv": PATIENTS, "visits.csv": visits });
  await ui.exportToReview();
  await expect(reviewOf(ui).line("patient")).toContainText("the tables can still be joined");
  const { bytes } = await reviewOf(ui).press("Apply and export");
  const [people, seen] = Object.values(await unzip(bytes)).map(rowsOf);
  expect(seen[0][0]).toMatch(/^id_/);
  const weights = new Map(people.map((row) => [row[0], row.at(-2)]));
  for (const [id, n] of seen) expect(weights.get(id)).toBe(String(55 + (n % 40)));
});

test("of 400 columns, those with something to say are listed and the rest can be found", async ({ ui }) => {
  const lines = survey(400).trimEnd().split("\n");
  await ui.open(
    "wide.csv",
    lines.map((line, n) => `${line},${n ? `p${n}@example.com` : "email"}\n`).join(""),
  );
  await ui.exportToReview();
  await expect(ui.button("Show 400 other columns")).toBeVisible();
  await expect(ui.dialog.getByRole("listitem")).toHaveCount(1);
  await ui.dialog.getByRole("searchbox").fill("q40_9");
  await reviewOf(ui).set("q40_9", "Drop the column");
  await ui.box("Keep the order").check();
  expect((await reviewOf(ui).press("Apply and export")).text).toBe(survey(399));
});

test("which spelling is right is asked for where text must be converted", async ({ ui }) => {
  await ui.open("prices.csv", Buffer.from("id,x,price\n1,a,£5\n2,b,£7\n", "latin1"));
  await ui.button("Output format").click();
  await ui.page.getByRole("menuitemradio", { name: /^JSON Lines/ }).click();
  await ui.button("Export").click();
  await ui.button(/1,a,£5/, ui.dialog).click();
  await expect(ui.dialog).not.toContainText("Which line is spelt right?");
  expect((await reviewOf(ui).press("Export as it is")).text).toContain("£7");
});
