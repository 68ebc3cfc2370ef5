import { expect, test } from "./testing/ui.ts";

const TOWNS = "town,code,size\nOslo,NO,7\nLima,PE,11\n";

test("a column is added from a menu, previewed, exported, undone and removed", async ({ ui }) => {
  await ui.open("towns.csv", TOWNS);
  await ui.checked();
  await ui.columnMenu("town", "Add a column from this…");
  await ui.dialog.getByLabel("Name").fill("place");
  await ui.dialog.getByLabel("Insert a column's value").selectOption("code");
  await ui.dialog.getByLabel("Text before code").fill(" (");
  await ui.dialog.getByLabel("Text at the end").fill(")");
  await expect(ui.dialog).toContainText("Lima (PE)");
  await ui.button("Add column").click();
  await expect(ui.status).toContainText("3 → 4 columns");
  await expect(ui.grid).toContainText("Oslo (NO)");
  expect((await ui.export()).text).toBe("town,code,size,place\nOslo,NO,7,Oslo (NO)\nLima,PE,11,Lima (PE)\n");

  await ui.tick("town");
  await expect(ui.status).toContainText("3 → 3 columns");
  await ui.columnMenu("place", "Delete this added column");
  await expect(ui.box("place")).toHaveCount(0);
  expect((await ui.export()).text).toBe("code,size\nNO,7\nPE,11\n");
  await ui.page.keyboard.press("ControlOrMeta+z");
  await expect(ui.grid).toContainText("Oslo (NO)");
});

test("an added column that shows a dropped detail of people is not passed as calm", async ({ ui }) => {
  await ui.open("people.csv", "email,town\nmaria.garcia@example.com,Oslo\njack.price@example.com,Lima\n");
  await ui.checked();
  await ui.columnMenu("town", "Add a column from this…");
  await ui.dialog.getByLabel("Name").fill("place");
  await ui.button("Add column").click();
  await ui.tick("email", "town");
  await expect(ui.banner).toContainText("place shows values that you removed");
});
