/** The features that no peer has, timed alone at three sizes. */
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { type Chromium, withChromium } from "../chromium.ts";
import { FOLDER, inputFile, SIZES } from "../files.ts";
import { MAIN_JOBS, selectStep } from "../jobs.ts";
import { builtLibrary } from "../node-driver.ts";
import { choose, openFile, startExport, untilChecked } from "../page-driver.ts";
import { elapsed, ms, race, startTable, times } from "../report.ts";
import type { Section } from "./section.ts";

/** Does a job on a file, and gives the time that counts. */
type Timing = (path: string) => Promise<number>;

const [JOB] = MAIN_JOBS;
const OUTPUT = join(FOLDER, "features", "/");
const RECIPE = join(FOLDER, "recipe.json");
const FILES = 3;

function inPage(chromium: Chromium, use: (page: Page, path: string) => Promise<number>): Timing {
  return async (path) => {
    const page = await chromium.page("app");
    return use(page, path).finally(() => page.close());
  };
}

const untilDownload = (page: Page, button: string): Promise<number> =>
  elapsed(() =>
    Promise.all([page.waitForEvent("download"), page.getByText(button, { exact: true }).click()]),
  );

async function receipt(page: Page, path: string): Promise<number> {
  await openFile(page, path);
  await choose(page, JOB);
  await untilChecked(page);
  await (await Promise.all([page.waitForEvent("download"), startExport(page)]))[0].path();
  return untilDownload(page, "Save a receipt");
}

async function manyFiles(page: Page, path: string): Promise<number> {
  await page.locator("input[type=file]").setInputFiles(Array(FILES).fill(path));
  await page.getByLabel("Import a recipe").setInputFiles(RECIPE);
  await page
    .getByText(/^Ready/)
    .nth(FILES - 1)
    .waitFor();
  return untilDownload(page, "Download as a zip");
}

async function singlingOut(page: Page, path: string): Promise<number> {
  await openFile(page, path);
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await untilChecked(page);
  return elapsed(() => page.getByText(/the only one with their/).waitFor());
}

const command =
  (args: (path: string) => string[]): Timing =>
  (path) =>
    elapsed(() => execFileSync(process.execPath, ["bin/colander.js", ...args(path)], { stdio: "ignore" }));

async function timings(chromium: Chromium): Promise<[feature: string, through: string, Timing][]> {
  const { exportFile, inspectFile } = await builtLibrary();
  const both = (
    feature: string,
    flags: string[],
    options: object,
    name = "out.csv",
  ): [string, string, Timing][] => {
    const output = join(OUTPUT, name);
    return [
      [feature, "command", command((path) => ["drop", "-c", "email", ...flags, path, "-o", output])],
      [feature, "library", (path) => elapsed(() => exportFile(path, output, { drop: "email", ...options }))],
    ];
  };
  return [
    ["inspect", "command", command((path) => ["inspect", path])],
    ["inspect", "library", (path) => elapsed(() => inspectFile(path))],
    ["singling out", "page", inPage(chromium, singlingOut)],
    ...both("drop identifiers", ["--drop-personal"], { dropPersonal: true }),
    ...both("drop empty columns", ["--drop-empty"], { dropEmpty: true }),
    ...both("to gzip", [], {}, "out.csv.gz"),
    ["receipt, after the export", "page", inPage(chromium, receipt)],
    ...both("export and receipt", ["--receipt"], { receipt: true }),
    [`${FILES} files into a zip`, "page", inPage(chromium, manyFiles)],
    [
      `${FILES} files into a folder`,
      "command",
      command((path) => ["run", RECIPE, ...Array(FILES).fill(path), "-o", OUTPUT]),
    ],
  ];
}

export const featuresSection: Section = ({ rounds, only }) =>
  withChromium(async (chromium) => {
    const row = startTable(
      "Other features",
      "Feature",
      "Through",
      "100 kB",
      "10 MB",
      "100 MB",
      "Growth for 10x the size",
    );
    writeFileSync(RECIPE, selectStep(JOB));
    for (const [name, through, timing] of await timings(chromium)) {
      if (!only({ ...JOB, name })) continue;
      const durations: number[] = [];
      for (const size of SIZES) {
        const path = await inputFile(JOB.shape, size);
        const run = async () => {
          rmSync(OUTPUT, { recursive: true, force: true });
          mkdirSync(OUTPUT);
          return { ms: await timing(path), hash: "" };
        };
        durations.push((await race(rounds, path, { run })).run.ms);
      }
      row(name, through, ...durations.map(ms), times(durations[2] / durations[1]));
    }
    rmSync(OUTPUT, { recursive: true, force: true });
  });
