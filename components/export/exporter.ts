import { download } from "../../lib/browser/download.ts";
import type { Bundle, TableOutcome } from "../../lib/browser/export-jobs.ts";
import { fromFailure, toFailure } from "../../lib/browser/protocol.ts";
import { stagedDownload } from "../../lib/browser/staged-download.ts";
import { Store } from "../../lib/browser/store.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import { type Alias, aliased } from "../../lib/engine/job/table-to-export.ts";
import type { TableInfo } from "../../lib/engine/open/table.ts";
import { isLayoutQuestion } from "../../lib/engine/open/unsure.ts";
import { outputName, receiptName, resolveFormat } from "../../lib/engine/passes/output/output-format.ts";
import type { Verdict } from "../../lib/privacy/verdict.ts";
import type { MisfitAnswer } from "../../lib/projection/choice.ts";
import { isKept, keepsAny } from "../../lib/projection/choice.ts";
import { entryFor } from "../../lib/treatments/registry.ts";
import { clearNotices, showError, tell } from "../controls/notices.tsx";
import { settleLayouts } from "../reading/layout-question.tsx";
import { type KnownList, NEW_LIST_NAME, wayBack } from "../restore/way-back.ts";
import { settleOverlooked } from "../workspace/batch.ts";
import { isOutdated } from "../workspace/suggestions.ts";
import { Tab, type TabState } from "../workspace/tab.ts";
import type { Tables, TablesState } from "../workspace/tables.ts";
import type { CodeListKeeper } from "./code-list-keeper.ts";
import { needsReview } from "./questions.ts";
import { settleHeaders } from "./real-headers.ts";

export type ExportedTable = TableOutcome & {
  title: string;
  info?: TableInfo;
  /** Absent until it is reached, and for good if the choices change first. */
  verdict?: Verdict;
  /** The verdict is still to come. */
  checking?: boolean;
};

export interface Exported {
  name: string;
  /** Null if no table could be exported. */
  bytes: number | null;
  /** One for each tab. */
  tables: ExportedTable[];
  /** The code list that was downloaded with it. */
  codeList?: string;
  /** How its codes can be undone: by the job's list, by one that this visit keeps, or not at all. */
  undone?: "listed" | KnownList | "never";
  release(): void;
}

interface TaskOptions {
  signal: AbortSignal;
  onUpdate(fraction: number): void;
  relabel(label: string): void;
}

interface ExporterState {
  running?: { label: string; fraction: number; cancel(): void };
  exported?: Exported;
  /** The summary is put away, and can be brought back. */
  isFolded?: boolean;
  /** The tables or their choices have changed since the export. */
  isStale?: boolean;
}

/** Recording the codes takes one thread and much memory, which a larger export should not pay unasked. */
export const MOST_RECORDED_MB = 10;

function givesCodes({ choice }: TabState): boolean {
  return [...choice.treatments].some(
    ([column, treatment]) =>
      isKept(choice, column) &&
      entryFor(treatment).usesKey?.(treatment.setting) &&
      !entryFor(treatment).byPerson,
  );
}

/** What an export is made from, to compare item by item. To confirm a header changes none of it. */
function madeFrom({ tabs, states }: TablesState): unknown[] {
  return [
    tabs,
    ...states.flatMap(({ choice, reading, info }) => [
      choice,
      JSON.stringify([{ ...reading, headerLine: undefined }, info.names]),
    ]),
  ];
}

/** A small job's verdict is worth waiting for, to spare the user a dialog. */
function verdictWaitMs(bytes: number): number {
  if (bytes < 2e6) return 10_000;
  return bytes < 20e6 ? 4000 : 0;
}

/** How the tabs share a download. A broken tab still makes them a set, and the sheets of a workbook stay one. */
export function bundleOf(tabSet: Tables): Bundle | undefined {
  const { tabs, states, bundle } = tabSet.get();
  if (states.some(({ choice }) => choice.splitBy !== undefined)) return bundle ?? "zip";
  if (tabs.length < 2) return undefined;
  const staysSheet = ({ info, format }: TabState): boolean =>
    info.origin.entry === states[0].info.origin.entry && resolveFormat(info, format) === "xlsx";
  return bundle ?? (isOneFile(tabSet) && states.every(staysSheet) ? "workbook" : "zip");
}

function isOneFile(tabSet: Tables): boolean {
  return new Set(tabSet.get().tabs.map(({ input }) => input)).size === 1;
}

export function downloadName(tabSet: Tables, alias?: Alias): string {
  const { info: own, format } = tabSet.tables[0].get();
  const info = aliased(own, alias);
  const bundle = bundleOf(tabSet);
  if (!bundle) return outputName(info, format);
  const stem = isOneFile(tabSet) ? `${info.fileName.replace(/\.\w+$/, "")}-cleaned` : "cleaned-files";
  return `${stem}.${bundle === "zip" ? "zip" : "xlsx"}`;
}

/** Takes an export from the click to the download. */
export class Exporter extends Store<ExporterState> {
  private readonly tabSet: Tables;
  private readonly codeList: CodeListKeeper;
  /** Its lists outlive the tables. */
  isClosed = false;
  private unfollow?: () => void;

  constructor(tabSet: Tables, codeList: CodeListKeeper) {
    super({});
    this.tabSet = tabSet;
    this.codeList = codeList;
  }

  get working(): boolean {
    return this.get().running !== undefined;
  }

  /** Exports at once when there is nothing to decide, and otherwise opens the step that asks. */
  readonly request = (): Promise<void> =>
    this.busy("Checking", async (options) => {
      const { tabSet } = this;
      await tabSet.until(({ preparing, dialog }) => preparing === 0 || dialog?.kind === "replay");
      if (tabSet.get().preparing > 0) return;
      await tabSet.settled;
      const leavesAny = tabSet.tables.some((tab) => keepsAny(tab.get().choice, tab.get().info.names));
      if (!leavesAny || !(await settleOverlooked(tabSet))) return;
      await this.refuseTooManyRows();
      await this.verdictsIn();
      const versions = tabSet.tables.map((tab) => tab.get().version).join();
      if (!(await settleLayouts(tabSet))) return;
      // An answer may have brought rows in.
      if (tabSet.tables.map((tab) => tab.get().version).join() !== versions) await this.verdictsIn();
      options.signal.throwIfAborted();
      const open = tabSet.tables.filter((tab) => needsReview(tab.get()));
      if (open.length > 0)
        (open.find((tab) => tab.isOnScreen) ?? open[0]).show({ kind: "step", exporting: true });
      else await this.exportAll(options, {});
    });

  /**
   * Exports the present choices, whatever is left to decide.
   * @param misfits For the damaged rows of tables whose choice has no answer, such as those that the count has not reached.
   */
  run({ misfits }: { misfits?: MisfitAnswer } = {}): Promise<void> {
    return this.busy("Exporting", async (options) => {
      await this.tabSet.settled;
      if (this.tabSet.choices().some(isOutdated)) await this.tabSet.until(({ preparing }) => preparing === 0);
      if (!(await settleOverlooked(this.tabSet)) || !(await settleLayouts(this.tabSet))) return;
      await this.refuseTooManyRows();
      if (!this.tabSet.isLarge) await this.verdictsIn();
      await this.exportAll(options, { misfits, check: false });
    });
  }

  /** Downloads the last export's receipt, or the report that is made of it. */
  async saveRecord(form: "receipt" | "report"): Promise<void> {
    const { exported } = this.get();
    if (!exported) return;
    await this.busy(`Making the ${form}`, async (options) => {
      if (!(await this.hasRealHeaders())) return;
      const failed = exported.tables.filter((table) => "failure" in table).map(({ title }) => title);
      const text = await this.tabSet.client.call("record", { form, failed }, options);
      const name =
        form === "receipt" ? receiptName(exported.name) : exported.name.replace(/\.\w+$/, "-report.html");
      download(new Blob([text]), name);
    });
  }

  readonly dismiss = (): void => {
    const { exported } = this.get();
    if (!exported) return;
    exported.release();
    this.unfollow?.();
    this.tabSet.client.call("forgetExport", null).catch(() => {});
    this.set({ exported: undefined });
  };

  readonly fold = (): void => this.set({ isFolded: true });
  readonly unfold = (): void => this.set({ isFolded: false });

  /** Puts the summary away once it no longer describes the screen. */
  private followChanges(exported: TablesState): void {
    const then = madeFrom(exported);
    let { revision } = exported;
    const compare = (folds: boolean): void => {
      const state = this.tabSet.get();
      if (state.revision === revision) return;
      revision = state.revision;
      const now = madeFrom(state);
      const isStale = now.length !== then.length || now.some((item, at) => item !== then[at]);
      this.set({ isStale, ...(isStale && folds && { isFolded: true }) });
    };
    // It is shown once, even if the choice changed while the export ran.
    compare(false);
    this.unfollow = this.tabSet.subscribe(() => compare(true));
  }

  /** Once it is saved, the list of an export's codes is the job's. */
  private async adopt(file: File, prints: string[]): Promise<void> {
    this.codeList.bindRecipes(prints).catch(showError);
    if (this.isClosed || this.codeList.get().list) return;
    await this.tabSet.prepare(() => this.codeList.open(file));
    const { exported } = this.get();
    if (typeof exported?.undone === "object" && exported.undone.file === file)
      this.set({ exported: { ...exported, codeList: file.name, undone: "listed" } });
  }

  private async hasRealHeaders(): Promise<boolean> {
    const headers = await settleHeaders(this.tabSet);
    if (headers === "reread") {
      this.dismiss();
      tell("The first row is now read as data. Check your choice, and export again.");
    }
    return headers === "real";
  }

  private verdictsIn(): Promise<void> {
    const bytes = this.tabSet.tables.reduce((sum, tab) => sum + tab.get().size, 0);
    return this.tabSet.until(({ states }) => states.every(({ checking }) => !checking), verdictWaitMs(bytes));
  }

  /** The rows that have been counted can already be too many for a sheet. */
  private async refuseTooManyRows(): Promise<void> {
    const { tabSet } = this;
    if (!tabSet.isLarge) return;
    const isWorkbook = bundleOf(tabSet) === "workbook";
    for (const tab of tabSet.tables.filter((each) => each.get().choice.splitBy === undefined)) {
      const format = isWorkbook ? "xlsx" : tab.get().format;
      const title = bundleOf(tabSet) && tab.title;
      await tabSet.client.call("requireRoom", { ...tab.about(), format, title });
    }
  }

  private async exportAll(
    options: TaskOptions,
    { misfits, check }: { misfits?: MisfitAnswer; check?: false },
  ): Promise<void> {
    const { tabSet } = this;
    const bundle = bundleOf(tabSet);
    const receipts = bundle === "zip" && tabSet.get().receiptsInZip;
    if (receipts && !(await this.hasRealHeaders())) return;
    this.dismiss();
    clearNotices();
    options.signal.throwIfAborted();
    options.relabel("Exporting");
    const before = tabSet.get();
    const { tabs, states } = before;
    const sound = tabSet.tables;
    const titles = tabs.map(({ title }) => title);
    const aliases = await tabSet.client.call("aliases", sound[0].about().tables, { signal: options.signal });
    const tables = states.map(({ version, choice, format, reading, recipe }, index) => ({
      version,
      alias: aliases[index],
      format,
      reading,
      recipe,
      choice: { ...choice, misfits: choice.misfits ?? misfits ?? null },
    }));
    const name = downloadName(tabSet, aliases.find(Boolean));
    const isCoded = states.some(givesCodes);
    const isListed = this.codeList.get().list !== undefined;
    const records =
      isCoded && !isListed && states.reduce((sum, { size }) => sum + size, 0) <= MOST_RECORDED_MB * 1e6;
    let asking = tabs.length > 1 ? undefined : sound[0];
    try {
      const { outcomes, blob, release, grew, recorded, prints } = await stagedDownload(
        name,
        async (stages) => {
          const made = await tabSet.client.call(
            "export",
            { tables, titles, name, bundle, receipts, check, records, stages },
            options,
          );
          for (const [index, outcome] of made.outcomes.entries()) {
            if (!("failure" in outcome)) continue;
            if (outcome.failure.code === "file-changed") sound[index].set({ failure: outcome.failure });
            // A table is left out for an open question only when the user has said to export as it is.
            const { code } = outcome.failure;
            if (!isQuestion(code) || (check === false && !isLayoutQuestion(code))) continue;
            asking = sound[index];
            throw fromFailure(outcome.failure);
          }
          return { ...made, grew: made.blob !== null && (await this.codeList.saveGrown(made.listed)) };
        },
      );
      const exported = tabs.map((tab, at): ExportedTable => {
        if (!(tab instanceof Tab)) return { title: titles[at], failure: tab.failure };
        const index = sound.indexOf(tab);
        const { info, choice, verdict, checking } = states[index];
        if ("report" in outcomes[index]) tab.markSaved(choice);
        return {
          ...outcomes[index],
          title: titles[at],
          info,
          checking,
          verdict: checking ? undefined : verdict,
        };
      });
      const codeList = grew ? this.codeList.get().list?.name : undefined;
      let undone: Exported["undone"];
      if (recorded) {
        const file = new File([recorded], NEW_LIST_NAME);
        const onSaved = (): void => void this.adopt(file, prints).catch(showError);
        undone = wayBack.remember(file, { exportName: name, onSaved });
      } else if (blob && isCoded && !records) undone = isListed ? "listed" : "never";
      if (blob && isListed) this.codeList.bindRecipes(prints).catch(showError);
      this.set({
        exported: { name, bytes: blob?.size ?? null, tables: exported, codeList, undone, release },
        isFolded: false,
        isStale: false,
      });
      this.followChanges(before);
      if (states.some(({ checking }) => checking)) void this.followCheck(tabs);
    } catch (error) {
      const failure = toFailure(error);
      if (!asking || !isQuestion(failure.code)) throw error;
      if (isLayoutQuestion(failure.code)) {
        // The export came to it before the count did.
        const asked = asking.get().version;
        const isAnswered = (await settleLayouts(tabSet, asking)) && asking.get().version !== asked;
        return isAnswered ? this.exportAll(options, { misfits, check }) : undefined;
      }
      // Damaged rows need no note: the count will reach them, and the step then asks.
      if (failure.code !== "misfits") asking.set({ question: failure });
      asking.show({ kind: "step", exporting: true });
    }
  }

  /** Gives the summary the verdicts that end after the export, as long as they are on the choices that it was made with. */
  private async followCheck(tabs: TablesState["tabs"]): Promise<void> {
    const { release } = this.get().exported as Exported;
    await this.tabSet.until((now) => this.get().isStale || now.states.every(({ checking }) => !checking));
    const { exported, isStale } = this.get();
    if (exported?.release !== release) return;
    const tables = exported.tables.map((table, at) => {
      const tab = tabs[at];
      if (!table.checking || !(tab instanceof Tab)) return table;
      const { verdict, failure } = tab.get();
      return { ...table, checking: false, verdict: isStale || failure ? undefined : verdict };
    });
    this.set({ exported: { ...exported, tables } });
  }

  private async busy(first: string, work: (options: TaskOptions) => Promise<void>): Promise<void> {
    if (this.working) return;
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = (): void => {
      controller.abort();
      this.set({ running: undefined });
      tell("Cancelled. Nothing was downloaded.");
    };
    let label = first;
    const onUpdate = (fraction: number): void => this.set({ running: { label, fraction, cancel } });
    const relabel = (next: string): void => {
      label = next;
      onUpdate(0);
    };
    onUpdate(0);
    try {
      await work({ signal, onUpdate, relabel });
    } catch (error) {
      showError(error);
    } finally {
      if (!signal.aborted) this.set({ running: undefined });
    }
  }
}
