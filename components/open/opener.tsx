import { naming } from "../../lib/base/naming.ts";
import { fromFailure } from "../../lib/browser/protocol.ts";
import { Store } from "../../lib/browser/store.ts";
import { WorkerClient } from "../../lib/browser/worker-client.ts";
import { ENCODINGS } from "../../lib/csv/detect/encodings.ts";
import { Button } from "../controls/button.tsx";
import { Dropdown } from "../controls/fields.tsx";
import { clearNotices, showError, tell } from "../controls/notices.tsx";
import { Progress } from "../controls/progress.tsx";
import { restoreChoice } from "../recipes/apply.ts";
import { type Reusable, reusableChoice } from "../recipes/recipe-of.ts";
import { wayBack } from "../restore/way-back.ts";
import { ask } from "../workspace/ask.tsx";
import { Tab } from "../workspace/tab.ts";
import { TabSet } from "../workspace/tab-set.ts";
import type { BrokenTab } from "../workspace/tables.ts";
import { addTabs, notOpened, type Opening, withBar } from "./add-tabs.ts";
import { chooseFiles } from "./choose-files.ts";
import { openTabs, type Wanted, wholeFiles } from "./open-tabs.ts";
import { OwnFileButton } from "./own-file.tsx";

/** What is open. */
export const desk = new Store<{ tabSet?: TabSet }>({});

const HOLDS_CODE = /id\\?_[\da-f]{20}/;

let attempt: AbortController | undefined;

function choiceOf(tabs: Tab[]): Reusable {
  return reusableChoice(tabs, `choice for ${tabs[0].input.file.name}`);
}

/** A file that is opened again gets its choice and its code list back. Any other is only offered the choice. */
function carryOver(previous: TabSet, next: TabSet): void {
  const [tab, ...others] = next.tables;
  const isAgain = others.length === 0 && tab.input.file.name === previous.tables[0].input.file.name;
  const { list } = previous.codeList.get();
  if (isAgain) next.codeList.recipes = previous.codeList.recipes;
  if (list && isAgain) next.prepare(() => next.codeList.open(list.file)).catch(showError);
  else if (list)
    tell(
      `${list.name} was closed with the last file. For the same codes, open it again under More → Code list.`,
    );
  if (!previous.tables.some((each) => each.get().edited)) return;
  next.inherited = choiceOf(previous.tables);
  if (isAgain) void restoreChoice(next, tab, next.inherited);
}

/** Replaces what is open, but only once something else has opened, so a bad file costs nothing. */
function replace(wanted: Wanted[]): Promise<void> {
  attempt?.abort();
  attempt = new AbortController();
  return withBar(
    wanted[0].input.file.name,
    async (progress) => {
      const next = new TabSet();
      try {
        const tabs = await openTabs(next, wanted, progress);
        if (!tabs.some((tab) => tab instanceof Tab)) {
          const broken = tabs[0] as BrokenTab;
          const retry =
            broken.failure.code === "code-list" ? (
              <RestoreButton file={broken.input.file} label="Restore with it…" />
            ) : (
              <>
                <EncodingRetry broken={broken} onPick={(again) => replace([again])} />
                <OwnFileButton file={broken.input.file} tabSet={desk.get().tabSet} />
              </>
            );
          const reword = (message: string): string =>
            tabs.length > 1
              ? `Could not open any of the ${tabs.length} files. ${naming(broken.title, message)}`
              : notOpened(broken.title, message);
          showError(fromFailure(broken.failure), reword, retry);
          return;
        }
        clearNotices();
        next.add(tabs);
        const coded = next.tables.find((tab) =>
          tab.get().info.rawLines.some((line) => HOLDS_CODE.test(line)),
        );
        if (coded)
          tell(
            `${coded.title} holds codes. Do you want the real values back?`,
            <RestoreButton file={coded.input.file} label="Restore…" />,
          );
        const previous = desk.get().tabSet;
        if (previous) carryOver(previous, next);
        previous?.close();
        desk.set({ tabSet: next });
      } finally {
        // Ending the worker stops even a conversion that never yields.
        if (desk.get().tabSet !== next) next.close();
      }
    },
    attempt,
  );
}

/** A file that has changed on disk takes the place of its tab, with that tab's choice. */
async function addFiles(tabSet: TabSet, files: File[]): Promise<void> {
  clearNotices();
  const stale = tabSet.tables.filter((tab) => tab.get().failure?.code === "file-changed");
  const added = await addTabs(tabSet, wholeFiles(files));
  if (added.length > 0) tabSet.activate(added[0]);
  for (const old of stale) {
    const tab = added.find(({ title }) => title === old.title);
    if (!(tab instanceof Tab)) continue;
    const recipe = choiceOf([old]);
    tabSet.remove(old);
    await restoreChoice(tabSet, tab, recipe);
  }
}

export function chooseMoreFiles(tabSet: TabSet): void {
  chooseFiles((files) => addFiles(tabSet, files), { multiple: true });
}

/** Files take the place of a single table, and join several. */
export function openFiles(files: File[]): void {
  if (files.length === 0) return;
  const { tabSet } = desk.get();
  if (tabSet && tabSet.get().tabs.length > 1) void addFiles(tabSet, files);
  else void replace(wholeFiles(files));
}

function mayClose(title: string): Promise<boolean | undefined> {
  const text = "Your choices have not been exported or saved in a recipe, and would be lost.";
  return ask({ title: `Close ${title}?`, text, answers: { "Close anyway": true, "Keep it open": false } });
}

export async function closeAll(tabSet: TabSet): Promise<void> {
  const { tabs } = tabSet.get();
  if (tabSet.hasUnsaved && !(await mayClose(tabs.length > 1 ? "all tables" : tabs[0].title))) return;
  clearNotices();
  tabSet.close();
  desk.set({ tabSet: undefined });
  WorkerClient.warmUp();
}

export async function closeTab(tabSet: TabSet, tab: Tab | BrokenTab): Promise<void> {
  if (tabSet.tables.every((other) => other === tab)) await closeAll(tabSet);
  else if (!(tab instanceof Tab && tab.hasUnsaved) || (await mayClose(tab.title))) tabSet.remove(tab);
}

function RestoreButton({ file, label }: { file: File; label: string }) {
  return (
    <Button look="small" onClick={() => wayBack.take([file]).then(clearNotices)}>
      {label}
    </Button>
  );
}

/** For a file whose text could not be decoded. */
export function EncodingRetry({
  broken: { failure, input, reading },
  onPick,
}: {
  broken: BrokenTab;
  onPick(again: Wanted): void;
}) {
  if (failure.code !== "undecodable") return null;
  return (
    <Dropdown
      label="Open with another encoding"
      value=""
      options={[["", "Open as…"], ...ENCODINGS.map(({ name, label }) => [name, label] as const)]}
      onChange={(encoding) => onPick({ input, reading: { ...reading, encoding } })}
    />
  );
}

export function OpeningBar({ name, fraction, cancel }: Opening) {
  return (
    <div className="bar">
      <p>Opening {name}…</p>
      <Progress label="Opening" fraction={fraction} />
      {cancel && (
        <Button look="small" onClick={cancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
