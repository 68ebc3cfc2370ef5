import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** Runs in the page. It clicks the control of that name in the topmost dialog, and says whether there was one. */
function clickNamed(name) {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = [...within.querySelectorAll("button, input, [role^=menuitem]")].find(
    (each) =>
      (each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent).trim() === name &&
      !each.matches(":disabled, [aria-disabled=true]"),
  );
  control?.focus();
  control?.click();
  return Boolean(control);
}

const PATIENCE = { intervals: [100], timeout: 40_000 };

/** The page as a person uses it, in a browser that Playwright cannot drive. */
export function drivenUi(browser, testInfo) {
  const until = (ask, message) => expect.poll(ask, { ...PATIENCE, message });
  const ui = {
    run: browser.run,
    until: (script, ...args) => until(() => browser.run(script, ...args)),
    textOf: (selector) =>
      ui.until((all) => [...document.querySelectorAll(all)].map((each) => each.textContent).join(), selector),
    async goto(url) {
      await browser.goto(url);
      // React marks the elements that it has taken over, and would not see a file chosen before then.
      await ui
        .until(() => Object.keys(document.querySelector("input[type=file]") ?? {}).join())
        .toContain("__react");
    },
    async press(...names) {
      for (const name of names) await until(() => browser.run(clickNamed, name), `Press ${name}`).toBe(true);
    },
    /** Opens `{ name: content }` together. */
    async open(files) {
      for (const [name, content] of Object.entries(files)) writeFileSync(testInfo.outputPath(name), content);
      await browser.upload(
        "input[type=file]",
        Object.keys(files).map((name) => testInfo.outputPath(name)),
      );
    },
    checked: () =>
      ui
        .until(() => document.querySelector('[aria-label="Personal data"]')?.getAttribute("aria-busy"))
        .toBe("false"),
    /** Exports, through the short step if it opens, and gives the bytes of the download of that name. */
    async export(name) {
      let bytes = null;
      await ui.press("Export");
      await until(async () => {
        await browser.run(clickNamed, "Export as it is");
        bytes = await browser.takeDownload(name);
        return Boolean(bytes);
      }, `Download ${name}`).toBe(true);
      return bytes;
    },
  };
  return ui;
}
