import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { withChromium } from "../chromium.ts";
import { inputFile, MB, sha256 } from "../files.ts";
import { type BenchJob, LOG_JOB, MAIN_JOBS } from "../jobs.ts";
import { choose, momentOf, openFile, startExport, untilChecked } from "../page-driver.ts";
import { ms, requireAgreement, startTable, target, times } from "../report.ts";
import type { Section } from "./section.ts";

/** The whole job in a browser of its own: open, scroll to the end, check, cut and download. */
function wholeJob(job: BenchJob, path: string) {
  return withChromium(async (chromium) => {
    const page = await chromium.page("app");
    const firstRows = await openFile(page, path);
    const counted = await momentOf(page, "counted");
    const grid = page.getByRole("grid");
    const rows = Number(await grid.getAttribute("aria-rowcount")) - 1;
    const cell = (row: number) =>
      grid.locator(`[aria-rowindex="${row + 1}"] [data-source="0"]`, { hasText: new RegExp(`^${row}$`) });
    await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await cell(rows).waitFor();
    await grid.press("Control+Home");
    await cell(1).waitFor();
    await grid.press("Control+End");
    await cell(rows).waitFor();

    await choose(page, job);
    await untilChecked(page);
    const started = performance.now();
    const [download] = await Promise.all([page.waitForEvent("download"), startExport(page)]);
    const exported = performance.now() - started;
    const saved = await download.path();
    const downloaded = performance.now() - started;
    return {
      rows,
      firstRows,
      counted,
      exported,
      downloaded,
      memory: await chromium.peakMemory(),
      hash: await sha256(saved),
    };
  });
}

export const sizeSection: Section = async () => {
  const row = startTable(
    "The whole job",
    "File",
    "Rows",
    "First rows",
    "Counted",
    "Exported",
    "Downloaded",
    "Peak memory",
    "With Chromium's code",
  );
  const run = async (job: BenchJob, bytes: number) => {
    const path = await inputFile(job.shape, bytes);
    const result = await wholeJob(job, path);
    const { rows, firstRows, counted, exported, downloaded, memory } = result;
    const name = `${job.name}, ${Math.round(statSync(path).size / MB).toLocaleString("en")} MB`;
    row(
      name,
      rows.toLocaleString("en"),
      ...[firstRows, counted, exported, downloaded].map(ms),
      ...[memory.own, memory.resident].map((bytes) => `${Math.round(bytes / MB)} MB`),
    );
    return { ...result, path };
  };
  const small = await run(MAIN_JOBS[0], 200 * MB);
  const large = await run(MAIN_JOBS[0], 2000 * MB);
  const huge = await run(LOG_JOB, 5000 * MB);
  // The log has no quotes, so `cut` can be the independent tool.
  const cut = spawn("cut", ["-d,", `-f${LOG_JOB.keep.map((column) => column + 1)}`, huge.path]);
  requireAgreement("5 GB", { Colander: huge.hash, cut: await sha256(cut.stdout) });
  console.log();
  target(
    `memory at 2 GB is ${times(large.memory.own / small.memory.own)} that at 200 MB (1.5x), and under 300 MB`,
    large.memory.own < Math.min(300 * MB, 1.5 * small.memory.own),
  );
  console.log("- The 5 GB download has the SHA-256 of cut's output.");
};
