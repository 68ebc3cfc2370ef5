import { fromFailure } from "../../lib/browser/protocol.ts";
import type { Link } from "../../lib/engine/job/links.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import type { Tab, TabHost } from "./tab.ts";
import { UNASSESSED } from "./tab.ts";

/** Keeps every tab's verdict up with the choices, the one on screen first. */
export class Verdicts {
  private readonly host: TabHost;
  private readonly onLinks: (links: Link[]) => void;
  private round = new AbortController();
  private searches = new Map<Tab, Promise<void>>();
  /** The worker's number for each sample and tally that it has sent. */
  private readonly identities = new WeakMap<object, number | undefined>();

  constructor(host: TabHost, onLinks: (links: Link[]) => void) {
    this.host = host;
    this.onLinks = onLinks;
  }

  /** Goes on with the tabs that are `checking`. */
  refresh(): void {
    const { tables } = this.host;
    this.round.abort();
    this.round = new AbortController();
    this.searches = new Map();
    void this.assessAll(
      tables.toSorted((a, b) => Number(b.isOnScreen) - Number(a.isOnScreen)),
      this.round.signal,
    );
  }

  /** The worker knows which of its long passes a new choice still needs, and starts only the others again. */
  searched(tab: Tab): Promise<void> {
    const { signal } = this.round;
    const onUpdate = (progress: number): void => tab.set({ progress });
    const searching =
      this.searches.get(tab) ??
      tab
        .counted()
        .then(async () => {
          if (this.host.isLarge) await this.host.client.call("search", tab.about(), { signal, onUpdate });
        })
        .catch(() => (signal.aborted && this.host.tables.includes(tab) ? this.searched(tab) : undefined));
    this.searches.set(tab, searching);
    return searching;
  }

  private async assessAll(tabs: Tab[], signal: AbortSignal): Promise<void> {
    for (const tab of tabs) {
      if (signal.aborted) return;
      if (!tab.get().checking) continue;
      try {
        const counted = tab.counted();
        counted.catch(() => {});
        if (tab.isOnScreen && this.host.isLarge) {
          await tab.firstRows;
          await this.assess(tab, true, signal);
        }
        await counted;
        if (this.host.isLarge) await this.searched(tab);
        await this.assess(tab, false, signal);
      } catch (error) {
        if (!signal.aborted) tab.fail(error);
      }
    }
  }

  private async assess(tab: Tab, hurried: boolean, signal: AbortSignal): Promise<void> {
    const { judgement: had, tally: hadTally } = tab.get();
    const has = {
      sample: had && this.identities.get(had.profiles),
      tally: hadTally && this.identities.get(hadTally),
    };
    const { judgement, sample, tallied, links, text, problem, ...found } = await this.host.client.call(
      "assess",
      { ...tab.about(), hurried, onScreen: tab.isOnScreen, has },
      { signal, onUpdate: (progress) => tab.set({ progress }) },
    );
    signal.throwIfAborted();
    if (judgement && had && sample === has.sample)
      Object.assign(judgement, { profiles: had.profiles, examples: had.examples });
    if (tallied === has.tally) found.tally = hadTally;
    if (judgement) this.identities.set(judgement.profiles, sample);
    if (found.tally) this.identities.set(found.tally, tallied);
    const { info, rowsKept, tally } = tab.get();
    if (text.dialect.encoding !== info.dialect.encoding) tab.set({ info: { ...info, ...text } });
    if (hurried) {
      // A later row may settle what the first ones leave open, so nothing is asked yet.
      tab.set({
        judgement,
        ...found,
        verdict: found.verdict,
        rowsKept: found.rowsKept ?? rowsKept,
        tally: found.tally ?? tally,
      });
      return;
    }
    const question = problem && isQuestion(problem.code) ? problem : undefined;

    this.onLinks(links);
    tab.set({ ...UNASSESSED, ...found, judgement, question, checking: false });
    if (problem && !question) tab.fail(fromFailure(problem));
  }
}
