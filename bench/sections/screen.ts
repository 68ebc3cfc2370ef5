import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { type Chromium, withChromium } from "../chromium.ts";
import { inputFile, MB } from "../files.ts";
import { momentOf, openFile, untilChecked } from "../page-driver.ts";
import { median, ms, startTable, target, times } from "../report.ts";
import type { Section } from "./section.ts";

type Action = "tick" | "filter" | "invert" | "scroll down" | "scroll across" | "scroll the picker";

const REPEATS = 21;

const act = (action: Action, step: number): void => {
  const find = (selector: string) => document.querySelector(selector) as HTMLInputElement;
  const far = step % 2 === 0;
  if (action === "tick") document.querySelectorAll<HTMLElement>(".column-row input")[(step >> 1) % 8].click();
  else if (action === "invert") find(".picker-bulk button:nth-child(3)").click();
  else if (action === "scroll down") find("[role=grid]").scrollBy(0, far ? 900 : 120);
  else if (action === "scroll across") find("[role=grid]").scrollBy(far ? 20_000 : 200, 0);
  else if (action === "scroll the picker") find(".column-list").scrollBy(0, far ? 9000 : 120);
  else {
    const box = find("input[type=search]");
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set?.call(
      box,
      ["", "q", "q1", "q1*7", "/q\\d+5$/"][step % 5],
    );
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
};

/**
 * The main thread's processor time for all that follows an action: script, style, layout and paint, and drawing
 * any cells that had to be fetched. No single task can be longer.
 */
async function mainThreadTimes(page: Page, action: Action): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async (): Promise<number> =>
    1000 *
    ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? 0);
  const durations: number[] = [];
  for (let step = 0; step < REPEATS; step++) {
    const before = await used();
    await session.send("Runtime.evaluate", { expression: `(${act})("${action}", ${step})` });
    await setTimeout(120);
    durations.push((await used()) - before);
  }
  return durations;
}

async function firstRows(chromium: Chromium, rounds: number): Promise<void> {
  const row = startTable("Opening", "File", "First rows", "Marks");
  const paths = [
    await inputFile("mixed", 0.02 * MB),
    await inputFile("mixed", 2000 * MB),
    await inputFile("wide", 100 * MB),
  ];
  const runs = paths.map(() => ({ rows: [] as number[], marks: [] as number[] }));
  for (let round = 0; round < 2 * rounds + 1; round++) {
    for (const [index, path] of paths.entries()) {
      const page = await chromium.page("app");
      runs[index].rows.push(await openFile(page, path));
      runs[index].marks.push(await momentOf(page, "marks"));
      await page.close();
    }
  }
  const medians = runs.map(({ rows, marks }) => [median(rows), median(marks)]);
  for (const [index, name] of ["20 kB", "2 GB", "5,000 columns, 100 MB"].entries())
    row(name, ...medians[index].map(ms));
  console.log();
  target(
    `first rows of 2 GB in ${times(medians[1][0] / medians[0][0])} the time of 20 kB (1.5x)`,
    medians[1][0] <= 1.5 * medians[0][0],
  );
  target(
    "marks within 1 s",
    medians.every(([, marks]) => marks <= 1000),
  );
}

async function repaints(chromium: Chromium): Promise<void> {
  const row = startTable("Main thread time for one action", "File", "Action", "Median", "Worst", "Limit");
  const wideActions: Action[] = [
    "tick",
    "filter",
    "scroll down",
    "scroll across",
    "scroll the picker",
    "invert",
  ];
  const cases = [
    {
      name: "20 kB",
      path: await inputFile("mixed", 0.02 * MB),
      actions: ["tick"] as Action[],
      settled: true,
    },
    {
      name: "2 GB, while it is checked",
      path: await inputFile("mixed", 2000 * MB),
      actions: ["tick", "scroll down"] as Action[],
      settled: false,
    },
    { name: "5,000 columns", path: await inputFile("wide", 10 * MB), actions: wideActions, settled: true },
  ];
  for (const { name, path, actions, settled } of cases) {
    const page = await chromium.page("app");
    await openFile(page, path);
    await (settled ? untilChecked(page) : momentOf(page, "counted"));
    for (const action of actions) {
      const frames = await mainThreadTimes(page, action);
      row(
        name,
        action,
        ms(median(frames)),
        ms(Math.max(...frames)),
        action === "tick" && actions !== wideActions ? "16 ms" : "50 ms",
      );
    }
    await page.close();
  }
}

export const screenSection: Section = ({ rounds }) =>
  withChromium(async (chromium) => {
    await firstRows(chromium, rounds);
    await repaints(chromium);
  });
