import { expect } from "@playwright/test";
import { parquetReadObjects } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { open } from "../lib/formats/testing/files.ts";
import { firefoxPath, webKitDriverPath } from "../scripts/browsers.ts";
import { unzip } from "./testing/bundles.ts";
import { drivenUi } from "./testing/driven-ui.ts";
import { startFirefox } from "./testing/firefox.ts";
import { test } from "./testing/hosts.ts";
import { workbook } from "./testing/public-job.ts";
import { clinic, large, letters, STOCK } from "./testing/tables.ts";
import { startWebKit } from "./testing/webkit.ts";

const WITHOUT_ITEM = "sku,size,price,shelf\n00501,S,1.50,A\n00502,M,12.00,B\n00503,L,7.25,A\n";

async function cutLargeFile(ui) {
  const { input, output } = large();
  await ui.open({ "large.csv": input });
  await ui.press("secret");
  await ui.textOf("[role=status]").toMatch(/3 → 2 columns.*8,500 rows/);
  await ui
    .until(() => {
      const grid = document.querySelector("[role=grid]");
      grid?.dispatchEvent(new KeyboardEvent("keydown", { key: "End", ctrlKey: true, bubbles: true }));
      return grid?.textContent;
    })
    .toContain("8499");
  expect(String(await ui.export("large-cleaned.csv")) === output).toBe(true);
}

async function saveRecipe(ui) {
  await ui.open({ "stock.csv": STOCK });
  await ui.press("item", "More", "Recipes…", "Recipe name");
  await ui.run(() => {
    document.activeElement.select();
    document.execCommand("insertText", false, "Shelves");
  });
  await ui.press("Save");
}

const JOBS = {
  "a large file is opened, scrolled to its end, cut and downloaded": cutLargeFile,

  async "linked tables are protected, and still join"(ui) {
    await ui.open(clinic());
    await ui.checked();
    await ui.press("Protect", "Apply");
    const files = Object.values(await unzip(await ui.export("cleaned-files.zip")));
    const [patients, visits, letters] = files.map((text) => [...new Set(text.match(/\bid_\w+/g))].sort());
    expect(patients).toHaveLength(40);
    // The visits are shuffled, so their running numbers have codes too.
    expect([visits, letters]).toEqual([expect.arrayContaining(patients), patients]);
    expect(files.join()).not.toMatch(/P-7|Maria|Garcia/);
  },

  async "a large file of text is protected"(ui) {
    const { input, output } = letters();
    await ui.open({ "letters.csv": input });
    await ui.press("name");
    await ui.checked();
    await ui.press("Protect", "A trusted partner", "Apply");
    expect(String(await ui.export("letters-cleaned.csv")) === output).toBe(true);
  },

  async "a Parquet file is read and written"(ui) {
    const columnData = [
      { name: "id", data: [2n ** 62n + 1n, null], type: "INT64" },
      { name: "item", data: ["Bowl", "Jug"], type: "STRING" },
      { name: "size", data: ["", null], type: "STRING" },
    ];
    await ui.open({ "stock.parquet": Buffer.from(parquetWriteBuffer({ columnData })) });
    await ui.press("item");
    const file = new Uint8Array(await ui.export("stock-cleaned.parquet")).buffer;
    expect(await parquetReadObjects({ file })).toEqual([
      { id: 2n ** 62n + 1n, size: "" },
      { id: null, size: null },
    ]);
  },

  async "a saved recipe is offered on the next visit"(ui, host) {
    await saveRecipe(ui);
    await ui.textOf("dialog").toContain("Saved “Shelves”");
    await ui.goto(host.url);
    await ui.open({ "april.csv": STOCK });
    await ui.press("Apply the recipe");
    await ui.textOf("[role=status]").toContain("5 → 4 columns");
    expect(String(await ui.export("april-cleaned.csv"))).toBe(WITHOUT_ITEM);
  },

  async "a workbook is cut with the server stopped"(ui, host) {
    // WebKit can go on calling a worker "installing" after it has taken control.
    await ui.until(() => Boolean(navigator.serviceWorker.controller)).toBe(true);
    host.stop();
    await ui.goto(host.url);
    await ui.open({ "kinds.xlsx": workbook("xlsx") });
    await ui.press("value");
    expect((await open(await ui.export("kinds-cleaned.xlsx"))).rows[0]).toEqual(["label", "note"]);
  },
};

const JOBS_WITHOUT_STORAGE = {
  "a large file is still exported": cutLargeFile,

  async "a recipe that cannot be saved says so, and the export works"(ui) {
    await saveRecipe(ui);
    await ui.textOf("dialog").toMatch(/"Shelves" could not be saved/);
    await ui.press("Done");
    expect(String(await ui.export("stock-cleaned.csv"))).toBe(WITHOUT_ITEM);
  },
};

for (const [name, find, start] of [
  ["Firefox", firefoxPath, startFirefox],
  ["WebKit", webKitDriverPath, startWebKit],
]) {
  for (const refusesStorage of [false, true]) {
    test.describe(`in ${name}${refusesStorage ? " with storage refused" : ""},`, () => {
      // The jobs share a browser, which is slow to start. Each has its own port, and so its own storage.
      test.describe.configure({ mode: "default", timeout: 120_000, retries: 1 });
      let browser = null;
      test.beforeAll(async () => {
        test.setTimeout(180_000);
        test.skip(!process.env.CI, "It needs a further program, so only CI runs it.");
        browser = await start(find(), { refusesStorage });
      });
      test.afterAll(() => browser?.close());

      for (const [title, job] of Object.entries(refusesStorage ? JOBS_WITHOUT_STORAGE : JOBS)) {
        test(title, async ({ startHost }, testInfo) => {
          const [host, ui] = [await startHost("out"), drivenUi(browser, testInfo)];
          await ui.goto(host.url);
          await job(ui, host).catch(async (error) => {
            console.error("The page said:", await ui.run(() => document.body.textContent.slice(0, 3000)));
            throw error;
          });
        });
      }
    });
  }
}
