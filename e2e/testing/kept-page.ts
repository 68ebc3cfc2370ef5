import { test as base } from "@playwright/test";

/** What these do outlasts a navigation, so a page on which one was called is not used again. */
const LASTING = /^(add|expose|route|emulate|set(?!Content|ViewportSize)|new|install|pause|bringToFront)/;

function watch(target, onLasting) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(target))) {
    if (!LASTING.test(name) || name === "addListener") continue;
    const method = target[name];
    target[name] = (...args) => {
      onLasting();
      return method.apply(target, args);
    };
  }
}

async function start(browser, options) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const tab = { options, context, page, session: await context.newCDPSession(page), isSpent: false };
  for (const target of [context, page, page.clock])
    watch(target, () => {
      tab.isSpent = true;
    });
  return tab;
}

/**
 * A new tab would fetch and compile the app again, which is a third of a short test.
 * So one tab serves test after test, with nothing left in it but the browser's caches.
 */
export const test = base.extend({
  kept: [
    async ({ browser: _ }, use) => {
      const kept = {};
      await use(kept);
      await kept.tab?.context.close();
    },
    { scope: "worker" },
  ],
  async page(
    { kept, browser, baseURL, viewport, colorScheme, hasTouch, isMobile, locale, serviceWorkers },
    use,
    testInfo,
  ) {
    const options = JSON.stringify([viewport, colorScheme, hasTouch, isMobile, locale, serviceWorkers]);
    if (kept.tab?.options !== options) {
      await kept.tab?.context.close();
      kept.tab = await start(browser, options);
    }
    const { context, page, session } = kept.tab;
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await use(page);

    // A failed test's page stays for its screenshot.
    if (testInfo.status !== "passed" || kept.tab.isSpent || page.isClosed() || context.pages().length > 1) {
      kept.tab.options = undefined;
      return;
    }
    for (const download of downloads) await download.delete();
    for (const event of ["download", "pageerror", "console", "dialog", "request"]) {
      page.removeAllListeners(event);
      context.removeAllListeners(event);
    }
    await context.clearPermissions();
    await page.setViewportSize(viewport);
    await page.mouse.move(-1, -1);
    // Any other origin would take a new process.
    await page.goto("/nothing");
    await session.send("Storage.clearDataForOrigin", {
      origin: new URL(baseURL).origin,
      storageTypes: "all",
    });
  },
  context: ({ page }, use) => use(page.context()),
});
