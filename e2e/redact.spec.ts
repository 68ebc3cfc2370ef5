import { parse } from "../lib/engine/testing/parse.ts";
import { violations } from "./testing/axe.ts";
import { reviewOf } from "./testing/review.ts";
import { expect, test } from "./testing/ui.ts";

const TICKETS = `ticket,note
1,Spoke to Dr. Pia van Oster about the refund
2,The parcel was left with Stone at the back door
3,"Still no parcel, and the blue kiosk by the harbour is shut.
Kind regards,
Marcus Webb"
4,Please ask Mercedes Webb to ring the blue kiosk
5,all of it was left with Stone as agreed
`;

async function openRedact(ui, content = TICKETS) {
  await ui.open("tickets.csv", content);
  await ui.checked();
  await ui.menu("More", "Read and redact note…");
  await expect(ui.dialog.getByRole("radio", { name: "Cells" })).toBeAttached();
}

async function exported(ui) {
  await ui.button("Done").click();
  await ui.checked();
  return (await ui.download(ui.startExport)).text;
}

const show = (ui, view) => ui.dialog.getByRole("radio", { name: view }).check();
const row = (ui, number) => ui.dialog.getByRole("article", { name: `Row ${number}`, exact: true });

test("one click masks a doubtful word, or spares a masked one, in the whole export", async ({ ui }) => {
  await openRedact(ui);
  await expect(ui.dialog.getByRole("listitem").first()).toContainText(
    "Stone2×The parcel was left with Stone",
  );
  await ui.button("Mask Stone").click();
  await expect(ui.button("Mask Stone")).toHaveAttribute("aria-pressed", "true");
  await show(ui, /^Masked/);
  await expect(ui.dialog.getByRole("listitem").first()).toContainText("Webb2×");
  await ui.button("Spare Mercedes").click();
  const text = await exported(ui);
  expect(text).not.toMatch(/Stone|Webb|Oster|Marcus/);
  expect(text).toContain("Please ask Mercedes [name] to ring the blue kiosk");
  expect(text).toContain("all of it was left with [word] as agreed");
});

test("the cells are read and redacted by the keyboard alone, doubtful first", async ({ ui, page }) => {
  await openRedact(ui);
  await show(ui, "Cells");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await expect(row(ui, 2)).toBeFocused();
  await press("n", "h");
  await expect(row(ui, 2).locator("mark.masked")).toHaveText("Stone");
  await press("Control+z");
  await expect(row(ui, 2).locator("mark.doubtful")).toHaveText("Stone");
  await press("h", "End");
  await expect(row(ui, 4)).toBeFocused();
  await press("ArrowLeft", "Shift+ArrowLeft", "e");
  await expect(row(ui, 3).locator("mark.masked")).toHaveText(["blue kiosk", "Marcus Webb"]);
  const text = await exported(ui);
  expect(text).toContain("The parcel was left with [word] at the back door");
  expect(text).toContain("all of it was left with Stone as agreed");
  expect(text).not.toContain("kiosk");
});

test("text selected with the mouse is masked as whole words, and a pick can be taken back", async ({
  ui,
  page,
}) => {
  await openRedact(ui);
  await show(ui, "Cells");
  const { x, y } = await row(ui, 1).locator(".redact-text").boundingBox();
  await page.mouse.move(x + 10, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + 25, y + 12, { steps: 3 });
  await page.mouse.up();
  await ui.button("Mask here").click();
  await row(ui, 5).locator("mark").click();
  await ui.button("Mask everywhere").click();
  await show(ui, "Picks");
  await ui.button("Take back Stone").click();
  const text = await exported(ui);
  expect(text).toContain("1,[word] to Dr. [name] about the refund");
  expect(text).toContain("left with Stone as agreed");
});

test("reading goes on to the next page at the last cell", async ({ ui, page }) => {
  const rows = Array.from({ length: 130 }, (_, at) => `${at},parcel ${at} came late and the box was wet\n`);
  await openRedact(ui, `ticket,note\n${rows.join("")}`);
  await row(ui, 1).focus();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowDown");
  await expect(row(ui, 101)).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(row(ui, 100)).toBeFocused();
});

test("a pick does not bring back a dropped column", async ({ ui }) => {
  await ui.open("tickets.csv", TICKETS);
  await ui.tick("note");
  await ui.checked();
  await ui.menu("More", "Read and redact note…");
  await ui.button("Mask Stone").click();
  expect(await exported(ui)).toBe("ticket\n1\n2\n3\n4\n5\n");
});

const CALLS = `ticket,customer_name,note
1,Ilse Marrow,"Spoke to Allen about project Falcon, and about the Allen Key set"
2,Tobias Allen,Mr Allen rang about the blue kiosk on 12/03/2024
3,Nadia Ferrant,"Ship to 14 Elm Road, Leeds LS1 4AB or write to sales@example.com"
4,Oskar Lund,Ilse Marrow says that the parcel was left with Stone
`;

/** The cells as the screen says that they will be exported, in the file's order. */
const promised = (ui) =>
  ui.dialog
    .getByRole("article")
    .evaluateAll((cells) =>
      cells
        .sort((a, b) => a.ariaLabel.localeCompare(b.ariaLabel))
        .map((cell) =>
          [...cell.querySelector(".redact-text").childNodes]
            .map((node) => (node.className === "masked" ? node.dataset.label : node.textContent))
            .join(""),
        ),
    );

test("from the review, it shows the draft with its words and settings, and the export is what it showed", async ({
  ui,
  page,
}) => {
  const review = reviewOf(ui);
  await ui.open("calls.csv", CALLS);
  await ui.exportToReview();
  await ui.dialog.getByRole("radio", { name: "A trusted partner" }).check();
  await review.set("note", "Keep as it is");
  await review.moreSettings();
  await page.getByRole("textbox", { name: "Words to mask" }).fill('• Falcon; "blue kiosk"; Herron');
  const spared = page.getByRole("textbox", { name: "Words never to mask" });
  await spared.fill("Allen");
  await expect(page.locator(".word-counts li")).toHaveText([
    /^Falcon1 match, in a column that is not masked/,
    /^blue kiosk1 match/,
    "HerronNo matches",
    "Allen3 matches",
  ]);
  await expect(ui.dialog.getByRole("alert")).toContainText(/“Allen” may give a person away.*Mr Allen rang/);

  await ui.button("Read and redact…").click();
  await expect(page.getByText("This column is not masked")).toBeVisible();
  await ui.button("Mask it").click();
  await show(ui, "Picks");
  await ui.button("Take back Allen").click();
  await ui.button("Done").click();
  await expect(spared).toHaveValue("");
  await ui.box("Email addresses").uncheck();
  await ui.box("Dates, and ages over 89").check();

  await ui.button("Read and redact…").click();
  await show(ui, "Cells");
  await row(ui, 1).locator("mark").last().click();
  await ui.button("Spare here").click();
  await row(ui, 3).focus();
  for (let word = 0; word < 6; word++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("k");
  await expect(row(ui, 3).locator("mark.spared")).toHaveText("Leeds");
  const shown = await promised(ui);
  expect(shown.slice(0, 3)).toEqual([
    expect.stringMatching(/^Spoke to \[name\] about project \[\w+\], and about the Allen Key set$/),
    "Mr [name] rang about the [word] on [date]",
    "Ship to [address], Leeds [address] or write to sales@example.com",
  ]);
  await ui.button("Done").click();
  const notesIn = ({ text }) =>
    parse(text)
      .slice(1)
      .map((cells) => cells.at(-1));
  expect(notesIn(await review.press("Apply and export"))).toEqual(shown);

  await ui.button("Protect").click();
  await ui.dialog.getByRole("radio", { name: "Developers and testers" }).check();
  await ui.box("Give each person a code, so that names can be restored").check();
  await ui.button("Read and redact…").click();
  await show(ui, "Cells");
  const coded = await promised(ui);
  await ui.button("Done").click();
  await ui.button("Apply").click();
  await expect(ui.dialog).toBeHidden();
  const second = await ui.download(ui.startExport);
  expect(notesIn(second)).toEqual(coded);
  expect(second.text).not.toMatch(/Ilse|Marrow|\[name\]/);
  expect(coded[3]).toContain(`${parse(second.text)[1][1]} says that`);
  await expect(ui.summary).toContainText("replaced by made-up ones");
});

test("every view fits the screen and passes axe, light and wide, and dark on a phone", async ({
  ui,
  page,
}) => {
  await openRedact(ui);
  await show(ui, "Masked");
  await ui.button("Spare Mercedes").click();
  await ui.dialog.getByRole("alert").waitFor();
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 390],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 780 });
    for (const view of ["Doubtful", "Masked", "Cells", "Picks"]) {
      await show(ui, view);
      if (view === "Cells") await row(ui, 2).locator("mark").click();
      expect.soft(await violations(page, "dialog")).toEqual([]);
      const overflow = await ui.dialog
        .locator(".dialog-body")
        .evaluate((body) => body.scrollWidth - body.clientWidth);
      expect.soft(overflow).toBe(0);
    }
  }
});
