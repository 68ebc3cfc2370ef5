/** Does jobs on the production page, and times them from inside it. */
import type { Locator, Page } from "@playwright/test";
import type { Chromium } from "./chromium.ts";
import { fingerprint, unpacked } from "./fingerprint.ts";
import { type BenchJob, recipeOf } from "./jobs.ts";
import type { PeerName } from "./peers/peers.ts";
import type { Contender, Run } from "./race.ts";

declare global {
  var opened: number;
  var moments: Record<string, Promise<number>>;
  var exported: Promise<{ from: number; to: number; blob: Blob }>;
}

/** Page conditions, as a selector and text that a match must hold. */
const MOMENTS = {
  rows: ["[role=gridcell]", "\\S"],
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
export const momentOf = (page: Page, name: keyof typeof MOMENTS): Promise<number> =>
  page.evaluate((name) => moments[name], name);

/** Gives the time to the first rows. */
export async function openFiles(page: Page, ...paths: string[]): Promise<number> {
  for (const [name, [selector, pattern]] of Object.entries(MOMENTS))
    await watch(page, name, selector, pattern);
  await page.evaluate(() =>
    addEventListener("change", () => Object.assign(globalThis, { opened: performance.now() }), {
      capture: true,
      once: true,
    }),
  );
  await page.locator("input[type=file]").first().setInputFiles(paths);
  return momentOf(page, "rows");
}

export async function onPage<Result>(
  chromium: Chromium,
  site: Parameters<Chromium["page"]>[0],
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await chromium.page(site);
  return use(page).finally(() => page.close());
}

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

export async function choose(page: Page, job: BenchJob): Promise<void> {
  await button(page, "More").click();
  await page.getByRole("menu").getByText("Recipes…", { exact: true }).click();
  await page
    .getByLabel("Import a recipe")
    .setInputFiles({ name: "job.json", mimeType: "application/json", buffer: Buffer.from(recipeOf(job)) });
  const imported = await page.getByText(/^Imported/).innerText();
  await button(page, `Apply ${imported.slice(10, -2)}`).click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

/** Presses each button as soon as the page offers it. Playwright's own waiting would add up to half a second to each. */
export function press(page: Page, ...names: string[]): Promise<void> {
  return page.evaluate(async (names) => {
    for (const name of names) {
      const offered = () =>
        [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].find(
          (each) => each.textContent?.trim() === name && !each.matches(":disabled, [aria-disabled=true]"),
        );
      do await new Promise((resolve) => setTimeout(resolve, 20));
      while (!offered());
      offered()?.click();
    }
  }, names);
}

/** Exports, through the short step if it opens. `exported` then gives the time from the last click to the file's handover. */
export async function exportNow(page: Page): Promise<void> {
  await page.evaluate(() => {
    let from = 0;
    addEventListener("click", () => (from = performance.now()), true);
    HTMLAnchorElement.prototype.click = () => {};
    globalThis.exported = new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        resolve({ from, to: performance.now(), blob: blob as Blob });
        return "";
      };
    });
  });
  await press(page, "Export");
  // This never ends if there is no such step, and fails when the page closes.
  press(page, "Export as it is").catch(() => {});
  await page.evaluate(async () => void (await exported));
}

async function exportedFile(page: Page): Promise<Blob> {
  const base64 = await page.evaluate<string>(
    "exported.then(({ blob }) => blob.bytes()).then((bytes) => bytes.toBase64())",
  );
  return new Blob([Buffer.from(base64, "base64")]);
}

async function collect(page: Page, job: BenchJob, first: boolean): Promise<Run> {
  const run = await page.evaluate(() =>
    exported.then(({ from, to, blob }) => ({ ms: to - from, bytes: blob.size })),
  );
  if (!first) return run;
  if (job.output === "zip")
    return { ...run, hash: await fingerprint(await unpacked(await exportedFile(page), job), false) };
  const hash = `exported.then(({ blob }) => (${fingerprint})(blob, ${job.code !== undefined}))`;
  return { ...run, hash: await page.evaluate<string>(hash) };
}

/** From the click, which does not wait for the verdict. A workbook's opening counts too, since that converts it. */
export function pageExport(
  chromium: Chromium,
  job: BenchJob,
  paths: string[],
  site: "app" | "against" = "app",
): Contender {
  return (first) =>
    onPage(chromium, site, async (page) => {
      const opening = await openFiles(page, ...paths);
      await choose(page, job);
      await exportNow(page);
      const run = await collect(page, job, first);
      return job.input === "csv" ? run : { ...run, ms: run.ms + opening };
    });
}

export function peerExport(chromium: Chromium, peer: PeerName, job: BenchJob, paths: string[]): Contender {
  return (first) =>
    onPage(chromium, "peers", async (page) => {
      await page.locator("input").setInputFiles(paths);
      await page.evaluate(
        async (request) => {
          const worker = new Worker("/worker.js", { type: "module" });
          await new Promise((resolve) => setTimeout(resolve, 400));
          const from = performance.now();
          globalThis.exported = new Promise((resolve, reject) => {
            worker.onerror = reject;
            worker.onmessage = ({ data }) =>
              data.error ? reject(data.error) : resolve({ from, to: performance.now(), blob: data.blob });
          });
          worker.postMessage({ ...request, files: [...(document.querySelector("input")?.files ?? [])] });
        },
        { peer, job },
      );
      const run = await collect(page, job, first && peer !== "a plain copy");
      await page.evaluate(async () =>
        (await navigator.storage.getDirectory()).removeEntry("staged", { recursive: true }).catch(() => {}),
      );
      return run;
    });
}

export const CSV_PEERS: PeerName[] = ["uDSV", "Papa Parse"];

export const eachPeer = (
  peers: PeerName[],
  contender: (peer: PeerName) => Contender,
): Record<string, Contender> => Object.fromEntries(peers.map((peer) => [peer, contender(peer)]));

/** Opens a file, presses Protect and Apply, and exports. It gives the time from the choice of the file. */
export async function protectAndExport(page: Page, path: string): Promise<Run> {
  await openFiles(page, path);
  await momentOf(page, "checked");
  await press(page, "Protect", "Apply");
  await exportNow(page);
  const { ms, head } = await page.evaluate(() =>
    exported.then(async ({ to, blob }) => ({ ms: to - opened, head: await blob.slice(0, 1e6).text() })),
  );
  if (head.includes("@") || !head.includes("[email]")) throw new Error("Protect did not mask the emails");
  return { ms };
}
