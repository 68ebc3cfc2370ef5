import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test as base } from "./kept-page.ts";

export { expect };

/** The page as a person uses it. */
export function uiOf(page, testInfo) {
  const button = (name, within = page) =>
    within.getByRole("button", { name, exact: typeof name === "string" });
  const grid = page.getByRole("grid", { name: "Preview" });
  const ui = {
    page,
    button,
    grid,
    dialog: page.getByRole("dialog"),
    status: page.getByRole("status"),
    headers: grid.getByRole("columnheader"),
    error: page.locator(".bar[role=alert]"),
    banner: page.getByRole("region", { name: "Personal data", exact: true }),
    summary: page.getByRole("region", { name: "Summary" }),
    search: page.getByRole("searchbox", { name: "Find columns" }),
    boxes: page.getByRole("region", { name: "Columns" }).getByRole("checkbox"),
    downloads: [],
    box: (name) => page.getByRole("checkbox", { name, exact: true }),
    /** The cells of a data row, from 1. */
    row: (number) => grid.locator(`[aria-rowindex="${number + 1}"]`).getByRole("gridcell"),

    /** Writes a file to disk, and returns its path. */
    save(name, content) {
      const path = testInfo.outputPath(name);
      writeFileSync(path, content);
      return path;
    },
    choose: (...paths) => page.getByLabel("Open a file", { exact: true }).setInputFiles(paths),
    async open(name, content) {
      const path = ui.save(name, content);
      await ui.choose(path);
      await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
      return path;
    },
    tabs: page.getByRole("tab"),
    tab: (name) => page.getByRole("tab", { name, exact: true }),
    /** Opens `{ name: content }` together. */
    async openAll(files) {
      await ui.choose(...Object.entries(files).map(([name, content]) => ui.save(name, content)));
      await expect(ui.tabs).toHaveCount(Object.keys(files).length);
    },
    /** Waits until every row has been read. */
    async checked() {
      await expect(ui.banner).toHaveAttribute("aria-busy", "false", { timeout: 45_000 });
    },
    /** Applies what Protect proposes. */
    async protect({ audience = "" } = {}) {
      await button("Protect").click();
      if (audience) await ui.dialog.getByRole("radio", { name: audience }).check();
      await button("Apply", ui.dialog).click();
      await expect(ui.dialog).toBeHidden();
      await ui.checked();
    },
    async tick(...names) {
      for (const name of names) await ui.box(name).click();
    },
    async menu(buttonName, item) {
      await button(buttonName).click();
      await page.getByRole("menu").getByText(item, { exact: true }).click();
    },
    async columnMenu(name, item) {
      await ui.box(name).press("ArrowRight");
      await page.getByRole("menu").getByText(item, { exact: true }).click();
    },
    async download(act) {
      const [download] = await Promise.all([page.waitForEvent("download"), act()]);
      const bytes = readFileSync(await download.path());
      return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
    },
    /** Goes from Export to the review. */
    async exportToReview() {
      await button("Export").click();
      await button("Protect…", ui.dialog).click();
    },
    /** Exports, and presses `answer` in the short step or the review if one is given. */
    export: (answer = undefined) =>
      ui.download(async () => {
        await (answer === "Apply and export" ? ui.exportToReview() : button("Export").click());
        if (answer) await button(answer, ui.dialog).click();
      }),
    /** Starts an export without answering anything, whether or not the short step opens. */
    async startExport() {
      await button("Export").click();
      const anyway = button("Export as it is");
      const exporting = page.getByRole("progressbar", { name: "Exporting" });
      await anyway.or(exporting).or(ui.summary).or(ui.error).first().waitFor();
      if (await anyway.isVisible()) await anyway.click();
    },
    stagedFiles: () =>
      page.evaluate(async () => {
        const folder = await (await navigator.storage.getDirectory())
          .getDirectoryHandle("staged")
          .catch(() => null);
        return folder ? Array.fromAsync(folder.keys()) : [];
      }),
  };
  page.on("download", (download) => ui.downloads.push(download));
  return ui;
}

export const test = base.extend({
  ui: async ({ page }, use, testInfo) => {
    const uncaught = [];
    page.on("pageerror", (error) => uncaught.push(error.message));
    await page.goto("/");
    await use(uiOf(page, testInfo));
    expect(uncaught).toEqual([]);
  },
});
