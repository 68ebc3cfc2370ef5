import type { Page } from "@playwright/test";
import { type Chromium, withChromium } from "../chromium.ts";
import { inputFile, MB } from "../files.ts";
import { momentOf, openFile, untilChecked } from "../page-driver.ts";
import { median, ms, startTable, target, times } from "../report.ts";
import type { Section } from "./section.ts";

type Action = "tick" | "filter" | "invert" | "scroll down" | "scroll across" | "scroll the picker";

const REPEATS = 21;

/** The main thread's time for one frame: the action at its start, then script, style, layout and paint. */
function frameTimes(page: Page, action: Action): Promise<number[]> {
  return page.evaluate(
    async ([action, repeats]) => {
      const find = (selector: string) => document.querySelector(selector) as HTMLInputElement;
      const scroll = (selector: string, left: number, top: number) => {
        find(selector).scrollBy(left, top);
        find(selector).dispatchEvent(new Event("scroll"));
      };
      const actions: Record<Action, (step: number) => void> = {
        tick: (step) => document.querySelectorAll<HTMLElement>(".column-row input")[(step >> 1) % 4].click(),
        invert: () => find(".picker-bulk button:nth-child(3)").click(),
        filter(step) {
          const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set;
          setValue?.call(find("input[type=search]"), ["", "q", "q1", "q1*7", "/q\\d+5$/"][step % 5]);
          find("input[type=search]").dispatchEvent(new Event("input", { bubbles: true }));
        },
        "scroll down": (step) => scroll("[role=grid]", 0, step % 2 ? 120 : 900),
        "scroll across": (step) => scroll("[role=grid]", step % 2 ? 200 : 20_000, 0),
        "scroll the picker": (step) => scroll(".column-list", 0, step % 2 ? 120 : 9000),
      };
      const frames: number[] = [];
      const long: number[] = [];
      const observer = new PerformanceObserver((list) =>
        long.push(...list.getEntries().map(({ duration }) => duration)),
      );
      observer.observe({ type: "longtask" });
      for (let step = 0; step < repeats; step++) {
        await new Promise(requestAnimationFrame);
        const started = performance.now();
        actions[action](step);
        await new Promise((resolve) => setTimeout(resolve));
        frames.push(performance.now() - started);
        await new Promise((resolve) => setTimeout(resolve, 120));
      }
      observer.disconnect();
      // Work that follows in a task of its own, such as drawing fetched rows, counts when it is long.
      return [...frames, ...long.filter((duration) => duration > Math.max(...frames))];
    },
    [action, REPEATS] as const,
  );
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
  const row = startTable("Main thread for one frame", "File", "Action", "Median", "Worst", "Limit");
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
      const frames = await frameTimes(page, action);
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
