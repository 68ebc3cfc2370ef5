import { cpSync, rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { open } from "../lib/formats/testing/files.ts";
import { buildServiceWorker } from "../scripts/build/service-worker.ts";
import { violations } from "./testing/axe.ts";
import { test } from "./testing/hosts.ts";
import { dropColumn, keptOffline, workbook } from "./testing/public-job.ts";
import { CUSTOMERS, STOCK } from "./testing/tables.ts";
import { uiOf } from "./testing/ui.ts";

test.use({ serviceWorkers: "allow" });

const WITHOUT_ITEM = "sku,size,price,shelf\n00501,S,1.50,A\n00502,M,12.00,B\n00503,L,7.25,A\n";

async function expectWorkbookJob(page, testInfo, extension) {
  const { bytes } = await dropColumn(page, testInfo, `kinds.${extension}`, workbook(extension), "value");
  expect((await open(bytes)).rows[0]).toEqual(["label", "note"]);
}

test("workbooks and the privacy check work with the server stopped, even under a sub-path", async ({
  page,
  startHost,
}, testInfo) => {
  const path = "/tools/any%20name/";
  const host = await startHost("out", path);
  await page.goto(host.url);
  await keptOffline(page);
  host.stop();
  expect(host.requests.filter((request) => !request.startsWith(path))).toEqual([]);

  for (const extension of ["xlsx", "xls", "ods"]) {
    await expectWorkbookJob(page, testInfo, extension);
    await page.goto(`${host.url}?after=${extension}`);
  }
  const ui = uiOf(page, testInfo);
  await page.goto(`${host.url}index.html`);
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Licences and credits" }).click();
  await expect((await opened).locator("body")).toContainText("Kučera");
  await ui.choose(ui.save("customers.csv", CUSTOMERS));
  await ui.tick("customer_name", "email");
  await ui.protect();
  expect((await ui.export()).text).toContain("[name] will call back");
});

test("the manual opens beside the open file, with the server stopped and under a sub-path", async ({
  page,
  context,
  startHost,
}, testInfo) => {
  const host = await startHost("out", "/tools/colander/");
  await page.goto(host.url);
  await keptOffline(page);
  host.stop();
  const link = page.getByRole("link", { name: "Manual" });
  await expect(link).toBeVisible();
  const ui = uiOf(page, testInfo);
  await ui.choose(ui.save("stock.csv", STOCK));
  await ui.tick("item");

  const [manual] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await manual.setViewportSize({ width: 360, height: 740 });
  await manual.getByRole("main").getByRole("link", { name: "Publish" }).click();
  await manual.getByRole("link", { name: "what a group size does not promise" }).click();
  await expect(manual.getByRole("heading", { name: "What it does not promise" })).toBeInViewport();
  // Only the style sheet keeps a wide table within a phone.
  expect(await manual.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await violations(manual)).toEqual([]);
  const response = await manual.goto(`${host.url}manual/`);
  expect(response.headers()["content-security-policy"]).toContain("connect-src 'none'");

  expect((await ui.export()).text).toBe(WITHOUT_ITEM);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the same build works under a sub-path", async ({ page, startHost }, testInfo) => {
    await page.goto((await startHost("out", "/a/b/")).url);
    await expectWorkbookJob(page, testInfo, "xlsx");
  });
});

test("the browser can install the app", async ({ page, context }) => {
  await page.goto("/");
  await keptOffline(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const { errors, data } = await session.send("Page.getAppManifest");
  // A test's profile is a private one, from which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
});

test("an update waits until the open tabs have closed", async ({ page, context, startHost }, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync("out", folder, { recursive: true });
  const host = await startHost(folder);
  await page.goto(host.url);
  await keptOffline(page);

  // The next release shares no chunk with this one.
  rmSync(`${folder}/_next`, { recursive: true });
  writeFileSync(`${folder}/index.html`, "<title>Next release</title>");
  await buildServiceWorker(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const waiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(waiting).toBe("installed");

  await expectWorkbookJob(page, testInfo, "xlsx");
  expect((await dropColumn(page, testInfo, "stock.csv", STOCK, "item")).text).toBe(WITHOUT_ITEM);

  await page.close();
  const later = await context.newPage();
  await expect(async () => {
    await later.goto("about:blank");
    await later.goto(host.url);
    expect(await later.title()).toBe("Next release");
  }).toPass();
  expect(await later.evaluate(() => caches.keys())).toHaveLength(1);
});
