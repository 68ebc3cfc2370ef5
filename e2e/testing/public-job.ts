import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { uiOf } from "./ui.ts";

/** Opens a file, drops a column and exports, by the page's public names alone. */
export async function dropColumn(page, testInfo, name, content, column) {
  const ui = uiOf(page, testInfo);
  await ui.choose(ui.save(name, content));
  await ui.box(column).check();
  await expect(ui.status).toContainText(/\d+ → \d+ columns?/);
  await expect(ui.grid.getByRole("gridcell").first()).toBeVisible();
  return ui.download(async () => {
    const before = ui.downloads.length;
    const anyway = ui.button("Export as it is");
    await ui.button("Export").click();
    await expect(async () => {
      if (await anyway.isVisible()) await anyway.click({ timeout: 1000 });
      expect(ui.downloads.length).toBeGreaterThan(before);
    }).toPass({ intervals: [100] });
  });
}

export const workbook = (extension) => readFileSync(`fixtures/workbooks/kinds.${extension}`);

/** Waits until the service worker holds the whole app and answers the page's requests. */
export async function keptOffline(page) {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}
