import type { ColanderError } from "../../lib/base/errors.ts";
import type { Bundle } from "../../lib/browser/export-jobs.ts";
import type { Input } from "../../lib/browser/held-tables.ts";
import { type Failure, toFailure } from "../../lib/browser/protocol.ts";
import { Store } from "../../lib/browser/store.ts";
import type { OpenedTable } from "../../lib/browser/table-jobs.ts";
import type { Assessment } from "../../lib/browser/verdict-jobs.ts";
import { type CallOptions, WorkerClient } from "../../lib/browser/worker-client.ts";
import type { Proposal } from "../../lib/engine/job/draft.ts";
import type { Link } from "../../lib/engine/job/links.ts";
import type { Part } from "../../lib/engine/job/table-set.ts";
import type { ReadOptions } from "../../lib/engine/open/table.ts";
import type { Choice } from "../../lib/projection/choice.ts";
import { withWholeHeader } from "../../lib/projection/fitted.ts";
import { showError, tell } from "../controls/notices.tsx";
import type { OpenDialog } from "./open-dialog.ts";
import { isOutdated, renewalNotice, renewed } from "./suggestions.ts";
import { type DraftOptions, type Setup, Tab, type TabHost, type TabState } from "./tab.ts";
import { Verdicts } from "./verdicts.ts";

/** A file, sheet or entry that could not be opened. It is no part of the job. */
export interface BrokenTab {
  title: string;
  failure: Failure;
  input: Input;
  reading: ReadOptions;
}

/** Changes to any number of tabs, which are made and undone together. */
export type Step = ReadonlyMap<Tab, Partial<Setup>>;

export interface TablesState {
  tabs: (Tab | BrokenTab)[];
  active?: Tab | BrokenTab;
  /** The state of each of `tables`. */
  states: TabState[];
  /** The columns of different `tables` that hold the same IDs. */
  links: Link[];
  past: Step[];
  future: Step[];
  /** Goes up whenever anything changes that a verdict or a cell can depend on. */
  revision: number;
  /** How much work is under way that will change the job. */
  preparing: number;
  dialog?: OpenDialog;
  /** A table that is being read anew, and how far that has got. */
  rereading?: { name: string; fraction: number };
  /** Unless the user has said, it follows from the tables. */
  bundle?: Bundle;
  receiptsInZip: boolean;
}

const MOST_UNDOS = 200;
/** Up to this size, the passes over every table take less time than a screen would be noticed to wait. */
const SMALL_BYTES = 2e6;
const FEW_TABLES = 10;
const MS_PER_TABLE = 2;
/** A worker that keeps dying would otherwise be restarted for ever. */
const MOST_RESTARTS = 3;

/** The tables that are open together: one job, with one worker, one key and one history. */
export class Tables extends Store<TablesState> implements TabHost {
  private readonly verdicts = new Verdicts(this, (links) => this.tell({ links }));
  client = this.connect();
  /** The tabs that hold a table, in the job's order. */
  tables: Tab[] = [];
  /** Settles when no table is being read anew. */
  settled: Promise<void> = Promise.resolve();
  private waiting = 0;
  private lastVersion = 0;
  private restarts = 0;
  private following = new AbortController();

  constructor() {
    super({
      tabs: [],
      states: [],
      links: [],
      past: [],
      future: [],
      revision: 0,
      preparing: 0,
      receiptsInZip: false,
    });
  }

  get active(): Tab | BrokenTab | undefined {
    return this.get().active;
  }

  get isLarge(): boolean {
    return this.tables.reduce((sum, tab) => sum + tab.get().size, 0) > SMALL_BYTES;
  }

  choices(): Choice[] {
    return this.tables.map((tab) => tab.get().choice);
  }

  /** The tab that shows a sheet or entry of a file. */
  tabFor(input: Input, { entry, sheet }: Part): Tab | undefined {
    return this.tables.find((tab) => {
      const { origin } = tab.get().info;
      return tab.input === input && origin.entry === entry && (sheet === undefined || origin.sheet === sheet);
    });
  }

  /** Opens a table in the worker. It joins the job once it is given to `add`. */
  async openTab(input: Input, reading: ReadOptions, options: CallOptions<number>): Promise<Tab> {
    const tab = new Tab(this, input, reading, await this.read(input, reading, options));
    tab.subscribe(() => this.tell({ states: this.tables.map((each) => each.get()) }));
    return tab;
  }

  /** @param after The tab that they follow. Without it they go last. */
  add(added: (Tab | BrokenTab)[], after?: Tab | BrokenTab): void {
    const { tabs, active } = this.get();
    const shown = active ?? added.find((tab) => tab instanceof Tab);
    this.arrange(tabs.toSpliced(after ? tabs.indexOf(after) + 1 : tabs.length, 0, ...added), shown);
  }

  remove(tab: Tab | BrokenTab): void {
    const { tabs, active, past, future } = this.get();
    const rest = tabs.filter((other) => other !== tab);
    const without = (steps: Step[]): Step[] =>
      steps
        .map((step) => new Map([...step].filter(([other]) => other !== tab)))
        .filter(({ size }) => size > 0);
    this.set({ past: without(past), future: without(future) });
    this.arrange(rest, active === tab ? rest[Math.min(tabs.indexOf(tab), rest.length - 1)] : active);
    if (tab instanceof Tab) tab.letGo();
  }

  activate(tab: Tab | BrokenTab): void {
    const { active, dialog } = this.get();
    if (tab === active) return;
    // Its column would be another table's.
    if (dialog && "column" in dialog) this.show();
    if (active instanceof Tab) {
      active.set({ target: undefined });
      this.client.call("release", active.get().version).catch(() => {});
    }
    this.set({ active: tab });
    this.verdicts.refresh();
  }

  /** Makes one step that can be undone. Only a new reading makes it wait, and if that fails nothing changes. */
  commit(step: Step): Promise<void> {
    const changes = ([tab, setup]: [Tab, Partial<Setup>]): boolean =>
      Object.entries(setup).some(([part, value]) =>
        part === "reading" ? !tab.isReadAs(value as ReadOptions) : value !== tab.get()[part as keyof Setup],
      );
    const take = (): Promise<void> | undefined => {
      const real = new Map([...step].filter(changes));
      if (real.size === 0) return undefined;
      return this.take(real, (before) =>
        this.set({ past: [...this.get().past.slice(-MOST_UNDOS), before], future: [] }),
      );
    };
    return [...step.values()].some(({ reading }) => reading) ? this.inTurn(take) : Promise.resolve(take());
  }

  /** Takes a choice for each of `tables`, with its answers, as one step. */
  commitChoices(choices: readonly Choice[]): void {
    void this.commit(new Map(this.tables.map((tab, index) => [tab, { choice: choices[index] }])));
  }

  readonly undo = (): void => this.travel("past", "future");
  readonly redo = (): void => this.travel("future", "past");

  /** The verdict and the rest for each of `tables`, as they would be under a draft. */
  async assess({ draft, ...options }: DraftOptions = {}): Promise<Assessment[]> {
    for (const tab of this.tables) await this.verdicts.searched(tab);
    const shown = this.tables.find((tab) => tab.isOnScreen) ?? this.tables[0];
    return this.client.call("assessAll", shown.about(draft), options);
  }

  /** A proposal for each of `tables`. Nothing is applied. */
  async propose({ draft, ...options }: DraftOptions = {}): Promise<Proposal[]> {
    for (const tab of this.tables) await this.verdicts.searched(tab);
    return this.client.call("propose", this.tables[0].about(draft), options);
  }

  /** Runs work that will change the job, such as a recipe's search for its tables. An export waits for it. */
  prepare<Result>(work: () => Promise<Result>): Promise<Result> {
    this.set({ preparing: this.get().preparing + 1 });
    return work().finally(() => this.set({ preparing: this.get().preparing - 1 }));
  }

  /** Has every verdict reached again. */
  reassess(): void {
    for (const tab of this.tables) tab.set({ checking: true, progress: 0 });
    this.set({ revision: this.get().revision + 1, states: this.tables.map((tab) => tab.get()) });
    this.verdicts.refresh();
  }

  searched(tab: Tab): Promise<void> {
    return this.verdicts.searched(tab);
  }

  show(dialog?: OpenDialog): void {
    const shown = this.get().dialog;
    if (shown && "settle" in shown) shown.settle();
    this.set({ dialog });
  }

  /** Gives a new worker what the last one held, beside the tables. */
  protected async restore(): Promise<void> {}

  /** Every table has news and drawing takes longer with each, so the more there are, the more is drawn at a time. */
  private tell(news: Partial<TablesState>): void {
    if (this.tables.length <= FEW_TABLES) this.set(news);
    else this.setQuietly(news, this.tables.length * MS_PER_TABLE);
  }

  private arrange(tabs: (Tab | BrokenTab)[], active?: Tab | BrokenTab): void {
    this.tables = tabs.filter((tab) => tab instanceof Tab);
    this.set({ tabs, active, links: [], states: this.tables.map((tab) => tab.get()) });
    this.reassess();
    this.followMarks();
  }

  private read(input: Input, reading: ReadOptions, options: CallOptions<number>): Promise<OpenedTable> {
    return this.client.call("open", { input, reading, version: ++this.lastVersion }, options);
  }

  private travel(from: "past" | "future", to: "past" | "future"): void {
    const take = (): Promise<void> | undefined => {
      const step = this.get()[from].at(-1);
      if (!step) return undefined;
      return this.take(step, (before) => {
        const { active, [from]: left, [to]: passed } = this.get();
        this.set({ [from]: left.filter((other) => other !== step), [to]: [...passed, before] });
        // A change must not be taken back out of sight.
        if (!step.has(active as Tab)) this.activate([...step.keys()][0]);
      });
    };
    this.inTurn(take).catch(showError);
  }

  /** Runs `work` at once, unless a table is being read anew. */
  private inTurn(work: () => Promise<void> | undefined): Promise<void> {
    const done = this.waiting > 0 ? this.settled.then(work) : work();
    if (!done) return Promise.resolve();
    this.waiting++;
    this.settled = done.catch(() => {}).then(() => void this.waiting--);
    return done;
  }

  private followMarks(): void {
    this.following.abort();
    this.following = new AbortController();
    if (this.choices().some(isOutdated))
      void this.prepare(() => this.renewSuggestions(this.following.signal));
  }

  /** Makes applied suggestions again after a change of marks, as part of that change's step. */
  private async renewSuggestions(signal: AbortSignal): Promise<void> {
    const { revision } = this.get();
    // If a question stops it, the verdict asks that, and the answer brings it back here.
    const proposals = await this.propose({ signal }).catch(() => undefined);
    if (!proposals || revision !== this.get().revision) return;
    const changes = this.tables.flatMap((tab, index) => {
      const { choice: before, info } = tab.get();
      const { choice, error } = proposals[index];
      if (error || !before.suggested) return [];
      const after = withWholeHeader(renewed(before, choice, info.names.length), before, tab.fileInfo.names);
      return { tab, names: info.names, before, after };
    });
    if (changes.length === 0) return;
    const { past } = this.get();
    const step = new Map([...changes.map(({ tab }) => [tab, tab.setup()] as const), ...(past.at(-1) ?? [])]);
    for (const { tab, after } of changes) tab.adopt({ choice: after });
    this.set({ past: [...past.slice(0, -1), step] });
    this.reassess();
    tell(renewalNotice(changes));
  }

  /** @param record Gets the step that undoes this one. */
  private take(step: Step, record: (before: Step) => void): Promise<void> | undefined {
    const apply = (opened = new Map<Tab, OpenedTable>()): undefined => {
      const open = [...step].filter(([tab]) => this.tables.includes(tab));
      const before = new Map(open.map(([tab]) => [tab, tab.setup()]));
      for (const [tab, setup] of open) tab.adopt(setup, opened.get(tab));
      const hasOtherColumns = [...before].some(([tab, { choice }]) => choice.made !== tab.get().choice.made);
      if (opened.size > 0 || hasOtherColumns) this.set({ links: [] });
      if (before.size > 0) record(before);
      this.reassess();
      this.followMarks();
    };
    const readings = [...step].flatMap(([tab, { reading }]) =>
      reading && !tab.isReadAs(reading) ? [{ tab, reading }] : [],
    );
    return readings.length > 0 ? this.readAll(readings).then(apply) : apply();
  }

  private async readAll(readings: { tab: Tab; reading: ReadOptions }[]): Promise<Map<Tab, OpenedTable>> {
    const opened = new Map<Tab, OpenedTable>();
    try {
      for (const { tab, reading } of readings) {
        const onUpdate = (fraction: number): void =>
          this.set({ rereading: { name: tab.input.file.name, fraction } });
        opened.set(tab, await this.read(tab.input, reading, { onUpdate }));
      }
      return opened;
    } catch (error) {
      for (const { version } of opened.values()) this.client.call("close", version).catch(() => {});
      throw error;
    } finally {
      this.set({ rereading: undefined });
    }
  }

  private connect(): WorkerClient {
    const client = WorkerClient.take();
    client.onStop = (error) => this.restart(error);
    return client;
  }

  private restart(error: ColanderError): void {
    if (this.tables.length === 0) return;
    showError(error);
    const giveUp = (cause: unknown): void => {
      for (const tab of this.tables) tab.set({ failure: toFailure(cause), checking: false });
    };
    if (this.restarts++ >= MOST_RESTARTS) {
      giveUp(error);
      return;
    }
    this.client = this.connect();
    this.inTurn(async () => {
      await this.restore();
      const opened = await this.readAll(this.tables.map((tab) => ({ tab, reading: tab.get().reading })));
      for (const [tab, table] of opened) tab.adopt(tab.setup(), table);
      this.reassess();
    }).catch((cause) => {
      giveUp(cause);
      showError(cause);
    });
  }
}
