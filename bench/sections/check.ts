import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Chromium, withChromium } from "../chromium.ts";
import { FOLDER, inputFile, MB } from "../files.ts";
import { MAIN_JOBS, OTHER_JOBS } from "../jobs.ts";
import { momentOf, openFile, peerExport, untilChecked } from "../page-driver.ts";
import { ms, type Run, race, rate, startTable, target, times } from "../report.ts";
import type { Section } from "./section.ts";

/** The check starts once the rows are counted and the columns marked. */
async function check(chromium: Chromium, path: string): Promise<Run & { banner: string }> {
  const page = await chromium.page("app");
  await openFile(page, path);
  await untilChecked(page);
  const [counted, marked, checked] = await Promise.all(
    ["counted", "marks", "checked"].map((name) => momentOf(page, name)),
  );
  const elapsed = checked - Math.max(counted, marked);
  const banner = await page.locator(".banner-text").innerText();
  await page.close();
  return { ms: elapsed, hash: "", banner };
}

export const checkSection: Section = ({ rounds, only }) =>
  withChromium(async (chromium) => {
    const row = startTable(
      "The whole-file check, 200 MB, in MB/s",
      "File",
      "Colander",
      "Papa Parse, parse and unparse",
      "Ratio (1x)",
    );
    for (const job of [
      ...MAIN_JOBS,
      ...OTHER_JOBS.filter(({ name }) => /non-Latin|5,000|1 MB/.test(name)),
    ].filter(only)) {
      const path = await inputFile(job.shape, 200 * MB);
      const { size } = statSync(path);
      const { ours, papa } = await race(rounds, path, {
        ours: () => check(chromium, path),
        papa: () => peerExport(chromium, "Papa Parse", { ...job, keep: [...job.header.keys()] }, path, size),
      });
      row(job.name, rate(size, ours.ms), rate(size, papa.ms), times(papa.ms / ours.ms));
    }
  });

export const hardCheckSection: Section = () =>
  withChromium(async (chromium) => {
    const row = startTable("The check on one repetitive cell", "Cell", "1 MB", "10 MB", "Growth");
    for (const unit of ["a@", "1", "1 ", "1.", "Ann ", " "]) {
      const durations: number[] = [];
      for (const bytes of [MB, 10 * MB]) {
        const path = join(FOLDER, "repetitive.csv");
        writeFileSync(path, `first_name,notes\nAnn,x${unit.repeat(bytes / unit.length)}\nMaria,fine\n`);
        durations.push((await check(chromium, path)).ms);
      }
      row(`\`${JSON.stringify(unit)}\``, ...durations.map(ms), times(durations[1] / durations[0]));
    }
    const planted = await check(
      chromium,
      await inputFile("log", 1000 * MB, "csv", "0,node-10,2026-01-10,200,abc,ask ann@example.com\n"),
    );
    console.log();
    target(
      `an email in the last row of 1 GB is found, in ${ms(planted.ms)}: "${planted.banner}"`,
      /1 cell of remark holds.* email/.test(planted.banner),
    );
  });
