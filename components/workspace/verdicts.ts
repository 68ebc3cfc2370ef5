import { fromFailure } from "../../lib/browser/protocol.ts";
import type { Link } from "../../lib/engine/job/links.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import type { Tab, TabHost } from "./tab.ts";

/** Keeps every tab's verdict up with the choices, the one on screen first. */
export class Verdicts {
  private readonly host: TabHost;
  private readonly onLinks: (links: Link[]) => void;
  private round = new AbortController();
  /** The long passes. A tick changes nothing that they look for, so it must not start them again. */
  private search = {
    inputs: [] as unknown[],
    controller: new AbortController(),
    done: new Map<Tab, Promise<void>>(),
  };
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
    const inputs = tables.flatMap((tab) => {
      const { version, choice } = tab.get();
      const { words, picked, marks, identifiers, person, rows, misfits } = choice;
      return [version, words, picked, marks, identifiers, person, rows, misfits === "keep"];
    });
    const { search } = this;
    if (inputs.length !== search.inputs.length || inputs.some((input, at) => input !== search.inputs[at])) {
      search.controller.abort();
      this.search = { inputs, controller: new AbortController(), done: new Map() };
    }
    void this.assessAll(
      tables.toSorted((a, b) => Number(b.isOnScreen) - Number(a.isOnScreen)),
      this.round.signal,
    );
  }

  searched(tab: Tab): Promise<void> {
    const { done, controller } = this.search;
    const { signal } = controller;
    const onUpdate = (progress: number): void => tab.set({ progress });
    const searching =
      done.get(tab) ??
      tab
        .counted()
        .then(() => this.host.client.call("search", tab.about(), { signal, onUpdate }))
        .catch(() => {});
    done.set(tab, searching);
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
    const { verdict, person } = found;
    this.onLinks(links);
    tab.set({
      judgement,
      verdict,
      person,
      rowsKept: found.rowsKept,
      unmatched: found.unmatched,
      linkedRows: found.linkedRows,
      tally: found.tally,
      question,
      failure: undefined,
      checking: false,
    });
    if (problem && !question) tab.fail(fromFailure(problem));
  }
}
