/** Does jobs on the production page, and times them from inside it. */
import type { Page } from "@playwright/test";
import type { Chromium } from "./chromium.ts";
import { type BenchJob, selectStep } from "./jobs.ts";
import type { PeerName } from "./peers/peers.ts";
import type { Run } from "./report.ts";

declare global {
  var opened: number;
  var moments: Record<string, Promise<number>>;
  var exported: Promise<{ ms: number; blob: Blob }>;
}

/** Page conditions, as a selector and text that a match must hold. */
const MOMENTS = {
  rows: ["[role=gridcell]", "\\S"],
  marks: [".column-facts > span", "\\S"],
  checked: ["section[aria-busy=false]", "."],
  counted: ["[role=status]", "rows?$"],
};

function watch(page: Page, name: string, selector: string, pattern: string): Promise<void> {
  return page.evaluate(
    ([name, selector, pattern]) => {
      globalThis.moments ??= {};
      moments[name] = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!new RegExp(pattern).test(document.querySelector(selector)?.textContent ?? "")) return;
          observer.disconnect();
          resolve(performance.now() - opened);
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
          attributes: true,
        });
      });
    },
    [name, selector, pattern],
  );
}

/** Milliseconds from the choice of a file to a moment. */
export const momentOf = (page: Page, name: string): Promise<number> =>
  page.evaluate((name) => moments[name], name);

export async function openFile(page: Page, path: string): Promise<number> {
  for (const [name, [selector, pattern]] of Object.entries(MOMENTS))
    await watch(page, name, selector, pattern);
  await page.evaluate(() =>
    addEventListener("change", () => Object.assign(globalThis, { opened: performance.now() }), {
      capture: true,
      once: true,
    }),
  );
  await page.locator("input[type=file]").setInputFiles(path);
  return momentOf(page, "rows");
}

export const untilChecked = (page: Page): Promise<number> => momentOf(page, "checked");

async function menu(page: Page, item: string): Promise<void> {
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

const FORMATS = {
  csv: "CSV",
  excel: "CSV for Excel (UTF-8 with BOM)",
  tsv: "TSV",
  json: "JSON table",
  xlsx: "Excel workbook",
};

export async function choose(page: Page, job: BenchJob): Promise<void> {
  await page.getByRole("button", { name: "More", exact: true }).click();
  await menu(page, "Recipes…");
  await page
    .getByLabel("Import a recipe")
    .setInputFiles({ name: "job.json", mimeType: "application/json", buffer: Buffer.from(selectStep(job)) });
  const imported = await page.getByText(/^Imported/).innerText();
  await page.getByRole("button", { name: `Apply ${imported.slice(10, -2)}`, exact: true }).click();
  for (const [column, item] of [
    [job.mask, "Mask personal data in cells"],
    [job.code, "Replace values with codes"],
  ] as const) {
    if (column === undefined) continue;
    await page.getByRole("checkbox", { name: job.header[column], exact: true }).press("ArrowRight");
    await menu(page, item);
  }
  await page.getByRole("button", { name: "Output format" }).click();
  await menu(page, FORMATS[job.output]);
}

/** Starts an export through the review if it opens. */
export async function startExport(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const anyway = page.locator("dialog button", { hasText: "Export anyway" });
  await page.locator("dialog, footer progress, .summary").first().waitFor();
  if (await anyway.isVisible()) await anyway.click();
}

function collect(page: Page): Promise<Run> {
  return page.evaluate(async () => {
    const { ms, blob } = await exported;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    return { ms, hash: Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") };
  });
}

/** From the click to the moment that the staged file is handed to the browser. A converted input's opening counts too. */
export async function pageExport(chromium: Chromium, job: BenchJob, path: string): Promise<Run> {
  const page = await chromium.page("app");
  const opening = await openFile(page, path);
  await choose(page, job);
  await page.evaluate(() => {
    let clicked = 0;
    addEventListener("click", () => (clicked = performance.now()), true);
    HTMLAnchorElement.prototype.click = () => {};
    globalThis.exported = new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        resolve({ ms: performance.now() - clicked, blob: blob as Blob });
        return "";
      };
    });
  });
  await startExport(page);
  const run = await collect(page);
  await page.close();
  return job.input === "csv" ? run : { ...run, ms: run.ms + opening };
}

export async function peerExport(
  chromium: Chromium,
  peer: PeerName,
  job: BenchJob,
  path: string,
  textBytes: number,
): Promise<Run> {
  const page = await chromium.page("peers");
  await page.locator("input").setInputFiles(path);
  await page.evaluate(
    async (request) => {
      const worker = new Worker("/worker.js", { type: "module" });
      await new Promise((resolve) => setTimeout(resolve, 400));
      const started = performance.now();
      globalThis.exported = new Promise((resolve, reject) => {
        worker.onerror = reject;
        worker.onmessage = ({ data }) =>
          data.error ? reject(data.error) : resolve({ ms: performance.now() - started, blob: data.blob });
      });
      worker.postMessage({ ...request, file: document.querySelector("input")?.files?.[0] });
    },
    { peer, job, textBytes },
  );
  const run = await collect(page);
  await page.evaluate(async () =>
    (await navigator.storage.getDirectory()).removeEntry("staged", { recursive: true }).catch(() => {}),
  );
  await page.close();
  return run;
}
