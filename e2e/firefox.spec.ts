import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { open } from "../lib/formats/testing/files.ts";
import { firefoxPath } from "../scripts/browsers.ts";
import { workbook } from "./testing/public-job.ts";
import { large } from "./testing/tables.ts";

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
const test = base.extend({
  firefox: [
    async ({ baseURL }, use, testInfo) => {
      const executablePath = firefoxPath();
      base.skip(!executablePath && !process.env.CI, "Install Firefox, or set FIREFOX_PATH.");
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath,
        defaultViewport: { width: 1440, height: 900 },
        extraPrefsFirefox: {
          "browser.download.folderList": 2,
          "browser.download.dir": testInfo.outputPath(),
        },
      });
      const page = await browser.newPage();
      await page.goto(baseURL);
      await use(page);
      await browser.close();
    },
    // This may have to install Firefox.
    { timeout: 300_000 },
  ],
});

const named = (role, name) => `::-p-aria([name="${name}"][role="${role}"])`;
const textOf = (page, role) =>
  page.$$eval(`[role=${role}]`, (all) => all.map((each) => each.textContent).join());

async function openAndDrop(page, testInfo, name, content, column) {
  writeFileSync(testInfo.outputPath(name), content);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await (await page.$("input[type=file]")).uploadFile(testInfo.outputPath(name));
  await (await page.waitForSelector(named("checkbox", column))).click();
}

async function download(page, path) {
  await (await page.waitForSelector(named("button", "Export"))).click();
  await expect(async () => {
    await (await page.$(named("button", "Export anyway")))?.click();
    // Firefox makes an empty file first, and then moves the download over it.
    expect(existsSync(path) && readFileSync(path).length > 0).toBe(true);
  }).toPass({ intervals: [200] });
  return readFileSync(path);
}

test("in Firefox, a large file is opened, scrolled to its end, cut and downloaded", async ({
  firefox,
}, testInfo) => {
  const { input, output } = large();
  await openAndDrop(firefox, testInfo, "large.csv", input, "secret");
  await expect.poll(() => textOf(firefox, "status")).toMatch(/3 → 2 columns.*100,000 rows/);
  await (await firefox.waitForSelector("[role=gridcell]")).click();
  await firefox.keyboard.down("Control");
  await firefox.keyboard.press("End");
  await firefox.keyboard.up("Control");
  await expect.poll(() => textOf(firefox, "grid")).toContain("99999");
  const bytes = await download(firefox, testInfo.outputPath("large-cleaned.csv"));
  expect(bytes.toString() === output).toBe(true);
});

test("in Firefox, a workbook is cut by the copy kept for offline use", async ({ firefox }, testInfo) => {
  await firefox.evaluate(async () => void (await navigator.serviceWorker.ready));
  await firefox.reload();
  await openAndDrop(firefox, testInfo, "kinds.xlsx", workbook("xlsx"), "value");
  const bytes = await download(firefox, testInfo.outputPath("kinds-cleaned.xlsx"));
  expect((await open(bytes)).rows[0]).toEqual(["label", "note"]);
});
