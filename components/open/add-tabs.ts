import { naming } from "../../lib/base/naming.ts";
import { toFailure } from "../../lib/browser/protocol.ts";
import { Store } from "../../lib/browser/store.ts";
import { showError } from "../controls/notices.tsx";
import { hasChoice } from "../workspace/batch.ts";
import { Tab } from "../workspace/tab.ts";
import type { TabSet } from "../workspace/tab-set.ts";
import type { BrokenTab } from "../workspace/tables.ts";
import { type OpenProgress, openTabs, type Wanted } from "./open-tabs.ts";

export interface Opening {
  name: string;
  fraction: number;
  cancel?(): void;
}

export const openings = new Store<{ opening?: Opening }>({});

/** Most files open sooner than this, and a bar that only flashes is noise. */
const SHOWN_AFTER_MS = 250;

export const notOpened = (title: string, message: string): string =>
  naming(title, message, (name) => `Could not open ${name}. `);

export async function withBar(
  name: string,
  work: (progress: OpenProgress) => Promise<void>,
  controller = new AbortController(),
): Promise<void> {
  let opening = { name, fraction: 0, cancel: () => controller.abort() };
  const timer = setInterval(() => openings.set({ opening }), SHOWN_AFTER_MS);
  const onProgress = (next: string, fraction: number): void => {
    opening = { ...opening, name: next, fraction };
  };
  try {
    await work({ signal: controller.signal, onProgress });
  } catch (error) {
    // A file that is too large gives a broken tab, so this limit is on their number, and no one file is at fault.
    const isTooMany = toFailure(error).code === "limit";
    showError(error, (message) =>
      isTooMany ? `Nothing was opened. ${message}` : notOpened(opening.name, message),
    );
  } finally {
    clearInterval(timer);
    openings.set({ opening: undefined });
  }
}

/** Opens more tabs beside those that are open. They follow `after`, or go last. */
export async function addTabs(
  tabSet: TabSet,
  wanted: Wanted[],
  after?: Tab | BrokenTab,
): Promise<(Tab | BrokenTab)[]> {
  let tabs: (Tab | BrokenTab)[] = [];
  if (wanted.length === 0) return tabs;
  await tabSet.prepare(() =>
    withBar(wanted[0].input.file.name, async (progress) => {
      tabs = await openTabs(tabSet, wanted, progress);
      for (const tab of tabs) if (tab instanceof Tab) tab.cameLate = tabSet.get().states.some(hasChoice);
      tabSet.add(tabs, after);
    }),
  );
  return tabs;
}
