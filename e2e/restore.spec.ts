import { violations } from "./testing/axe.ts";
import { expect, test } from "./testing/ui.ts";

const STAFF = 'name,score\n"Okafor, Ngozi",3\nLars Öberg,4\n';

test("what comes back gets its real values, in this visit without a list and in the next with one", async ({
  ui,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ui.open("staff.csv", STAFF);
  await ui.checked();
  await ui.columnMenu("name", "Replace with codes");
  await expect(ui.row(1).first()).toContainText("id_");
  const shown = await ui.row(1).first().textContent();
  const sent = await ui.download(ui.startExport);
  const [ngozi, lars] = sent.text.match(/id_\w+/g);
  expect(ngozi).toBe(shown);
  // However little of the summary shows, the list is offered.
  const size = page.viewportSize();
  await page.setViewportSize({ width: 1000, height: 400 });
  await ui.button("Save the code list").click({ trial: true });
  expect(await page.getByRole("region", { name: "Summary" }).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  if (size) await page.setViewportSize(size);
  const list = await ui.download(() => ui.button("Save the code list").click());
  expect(JSON.stringify(await context.storageState({ indexedDB: true }))).not.toContain("Okafor");

  await ui.open("other.csv", "a,b\n1,2\n");
  await ui.menu("More", "Restore real values…");
  await ui.dialog
    .getByLabel("Paste what came back")
    .fill(`**${lars}** beat ${ngozi} and ${lars.slice(0, 9)}…`);
  await expect(ui.dialog).toContainText("Restored 2 real values.1 unknown code was left");
  expect(await violations(page, "dialog")).toEqual([]);
  await ui.button("Copy").click();
  await expect(ui.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `**Lars Öberg** beat Okafor, Ngozi and ${lars.slice(0, 9)}…`,
  );

  await page.reload();
  await ui.choose(ui.save(list.name, list.bytes));
  await ui.button("Restore with it…").click();
  await ui.dialog.getByLabel("Or open it as a file").setInputFiles(ui.save("result.csv", sent.bytes));
  const back = await ui.download(() => ui.button("Download").click());
  expect(back).toMatchObject({ name: "result-restored.csv", text: STAFF });
  expect(await ui.stagedFiles()).toEqual([]);
});
