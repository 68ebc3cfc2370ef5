import { defined } from "../../lib/base/defined.ts";
import type { Input } from "../../lib/browser/held-tables.ts";
import { isAbort, toFailure } from "../../lib/browser/protocol.ts";
import type { ReadOptions } from "../../lib/engine/open/table.ts";
import { checkTableCount } from "../../lib/formats/limits.ts";
import { Tab } from "../workspace/tab.ts";
import type { TabSet } from "../workspace/tab-set.ts";
import type { BrokenTab } from "../workspace/tables.ts";

/** A table to open: a file, or one sheet or entry of it. */
export interface Wanted {
  input: Input;
  reading: ReadOptions;
  /** A tab that may have shown it before. */
  from?: Tab;
}

export interface OpenProgress {
  signal?: AbortSignal;
  onProgress?(name: string, fraction: number): void;
}

let lastId = 0;

export function wholeFiles(files: File[], reading: ReadOptions = {}): Wanted[] {
  return files.map((file) => ({ input: { id: ++lastId, file }, reading }));
}

/** The sheets of a tab's workbook that hold a table, and that no tab shows. */
export function otherSheets(tabSet: TabSet, tab: Tab): Wanted[] {
  const { input } = tab;
  const { sheets = [], entry } = tab.get().info.origin;
  return sheets
    .filter(({ name, table }) => table && !tabSet.tabFor(input, { entry, sheet: name }))
    .map(({ name }) => defined({ entry, sheet: name }))
    .map((part) => ({ input, reading: { ...tab.readingFor(part), ...part }, from: tab }));
}

function titleOf({ input, reading }: Wanted): string {
  return [reading.entry ?? input.file.name, reading.sheet].filter(Boolean).join(" › ");
}

/** A tab for each table, and for each file of a zip. One that cannot be opened says why, and stops no other. */
export async function openTabs(
  tabSet: TabSet,
  wanted: Wanted[],
  { signal, onProgress }: OpenProgress = {},
): Promise<(Tab | BrokenTab)[]> {
  const tabs: (Tab | BrokenTab)[] = [];
  try {
    const parts = [...wanted];
    for (const { input, reading, from } of parts) {
      checkTableCount(tabSet.tables.length + parts.length);
      const onUpdate = (done: number): void =>
        onProgress?.(titleOf({ input, reading }), (tabs.length + done) / parts.length);
      onUpdate(0);
      const tab = await tabSet.openTab(input, reading, { signal, onUpdate }).catch((error): BrokenTab => {
        const failure = toFailure(error);
        if (isAbort(error) || failure.code === "worker-stopped") throw error;
        return { title: titleOf({ input, reading }), failure, input, reading };
      });
      tabs.push(tab);
      if (tab instanceof Tab) from?.passOn(tab);
      if (from || reading.entry !== undefined) continue;
      const entries =
        tab instanceof Tab
          ? tab.get().info.origin.entries
          : await tabSet.client.call("listEntries", input.file, { signal });
      const [first, ...others] = (entries ?? []).map((entry) => ({ input, reading: { entry } }));
      parts.splice(tabs.length, 0, ...others);
      if (first && !(tab instanceof Tab)) Object.assign(tab, first, { title: titleOf(first) });
    }
    return tabs;
  } catch (error) {
    for (const tab of tabs) if (tab instanceof Tab) tab.letGo();
    throw error;
  }
}
