import { useMemo, useRef, useState } from "react";
import { type Failure, isAbort, toFailure } from "../../lib/browser/protocol.ts";
import type { Assessment } from "../../lib/browser/verdict-jobs.ts";
import type { Proposal } from "../../lib/engine/job/draft.ts";
import { type Misfits, misfitsUnder } from "../../lib/engine/passes/misfits.ts";
import type { Audience, Choice } from "../../lib/projection/choice.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";
import { withoutSuggestions } from "../../lib/projection/suggested.ts";
import type { Tab } from "../workspace/tab.ts";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { type Edits, type Grounds, NO_EDITS, withAnswers, withEdits } from "./draft.ts";

/** The worker's word on a choice for one table. */
interface Judged extends Assessment {
  choice: Choice;
}

export interface TableDraft {
  tab: Tab;
  edits: Edits;
  /** The user's own choices, made before the review or in it, without any suggestion that was applied. */
  own: Choice;
  /** Those with the proposal: what the lines say, and "Apply" applies. */
  draft: Choice;
  proposal?: Proposal;
  /** On the choice as it stands outside the review. */
  ofPresent: Assessment;
  /** Absent until the first proposal is in. */
  ofDraft?: Judged;
  misfits: Misfits;
  edit(change: (edits: Edits) => Edits): void;
}

export interface Review {
  tables: TableDraft[];
  /** The proposal and its verdicts are not yet those for the last change. */
  pending: boolean;
  /** Why there is no proposal. */
  problem?: Failure;
  progress: number;
}

/** Each new word has every row searched again, so the typing gets this long to go on. */
const TYPING_MS = 400;

export function useReview(audience: Audience): Review {
  const { tabSet, states, revision, progress: searched } = useTab();
  const tabs = tabSet.tables;
  const [editsByTab, setEdits] = useState<ReadonlyMap<Tab, Edits>>(new Map());
  const [progress, setProgress] = useState(0);
  const typedAt = useRef(0);
  const edits = tabs.map((tab) => editsByTab.get(tab) ?? NO_EDITS);
  const grounds = states.map(({ choice, info, judgement }, index): Grounds => {
    const marks = edits[index].settings.marks ?? choice.marks;
    return {
      present: withoutSuggestions(choice),
      info,
      isMarked: (column) => (marks.has(column) ? marks.get(column) !== "none" : !!judgement?.marks[column]),
    };
  });
  const own = grounds.map((ground, index) => ({
    ...withEdits(ground.present, edits[index], ground),
    audience,
  }));
  /** A proposal has started from the settings, and may have added to them. */
  const withOwnLines = (choice: Choice, index: number): Choice =>
    withEdits(choice, { ...edits[index], settings: {} }, grounds[index]);

  async function judge(given: Choice[], signal: AbortSignal): Promise<Judged[]> {
    const assess = (draft: Choice[]) => tabSet.assess({ draft, signal, onUpdate: setProgress });
    const first = await assess(given);
    const draft = given.map((choice, index) =>
      withAnswers(choice, edits[index], first[index].verdict?.concerns ?? []),
    );
    const found = draft.some((choice, index) => choice !== given[index]) ? await assess(draft) : first;
    return found.map((assessment, index) => ({ ...assessment, choice: draft[index] }));
  }

  const answer = useAnswer(
    async (signal) => {
      const wait = typedAt.current + TYPING_MS - Date.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      signal.throwIfAborted();
      let problem: Failure | undefined;
      const proposals = await tabSet.propose({ draft: own, signal, onUpdate: setProgress }).catch((error) => {
        if (isAbort(error)) throw error;
        problem = toFailure(error);
      });
      const ofDraft = await judge(
        proposals ? proposals.map(({ choice }, index) => withOwnLines(choice, index)) : own,
        signal,
      );
      return { tabs, proposals, problem, ofDraft };
    },
    [revision, editsByTab, audience],
  );
  const { pending } = answer;
  const value = answer.value?.tabs === tabs ? answer.value : undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the rest is derived from these
  const tables = useMemo(() => {
    return tabs.map((tab, index): TableDraft => {
      const { info, count, verdict, judgement } = states[index];
      const last = value?.ofDraft[index].choice ?? own[index];
      // A control shows its change at once, before the proposal has followed it.
      const draft = pending
        ? { ...withEdits(last, edits[index], grounds[index]), picked: own[index].picked }
        : last;
      return {
        tab,
        edits: edits[index],
        own: own[index],
        draft,
        proposal: value?.proposals?.[index],
        ofPresent: { judgement, verdict },
        ofDraft: value?.ofDraft[index],
        misfits: misfitsUnder([resolvePlan(info.names, draft)], count.misfitGroups),
        edit: (change) =>
          setEdits((all) => {
            const before = all.get(tab) ?? NO_EDITS;
            const after = change(before);
            if (after.settings.words !== before.settings.words) typedAt.current = Date.now();
            return new Map(all).set(tab, after);
          }),
      };
    });
  }, [value, pending, audience, editsByTab, states]);

  return { tables, pending, problem: answer.failure ?? value?.problem, progress: progress || searched };
}
