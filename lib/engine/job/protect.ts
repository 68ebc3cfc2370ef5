/** Proposes a choice that leaves nothing to decide, and changes as little as it can. */

import { ColanderError } from "../../base/errors.ts";
import { memoised } from "../../base/memoised.ts";
import { bestSteps, mayGain } from "../../privacy/groups/best-steps.ts";
import { groupFacts } from "../../privacy/groups/facts.ts";
import { is } from "../../privacy/kinds.ts";
import type { Note } from "../../privacy/notes.ts";
import { audienceOf, type Choice, isKept, rename, treat } from "../../projection/choice.ts";
import { asSuggestion, withoutSuggestions } from "../../projection/suggested.ts";
import { coarsen } from "../../treatments/coarsen.ts";
import { code } from "../../treatments/code.ts";
import { mask } from "../../treatments/mask.ts";
import { labelOf } from "../../treatments/registry.ts";
import { columnConcerns, isAnswered } from "./assess.ts";
import { Draft, type Proposal, type Step, undecided } from "./draft.ts";
import { checkOf } from "./planned-check.ts";
import { blankingOf, groupedIn, groupsOf } from "./planned-groups.ts";
import { joinsTables, PlannedTable, type WholeJob } from "./planned-table.ts";
import { applySafeHarbor } from "./safe-harbor.ts";

const USUAL_GROUP = 5;
/** A setting that cannot read more of a column's values than this would wipe it. */
const MOST_UNREADABLE = 0.2;
/** Nearly every study needs ages, while one place is often given by several columns. */
const AGE_WEIGHT = 3;
const EMPTIED_SHARE = 0.95;
/** Trying steps takes a further pass, and a larger table has large groups anyway. */
const TRIED_BYTES = 32 * 2 ** 20;
/** A column in which this share of rows repeat a removed value is little else. */
const ECHO_SHARE = 0.9;

/** One proposal for each table. Whatever the user has treated, marked or accepted stays so. */
export async function propose(start: WholeJob): Promise<Proposal[]> {
  const own = start.tables.map(({ choice }) => withoutSuggestions(choice));
  const drafts = own.map((choice) => new Draft(choice));
  const each = async (work: (planned: PlannedTable, draft: Draft) => Promise<void>): Promise<void> => {
    for (const planned of (await start.with(drafts.map(({ choice }) => choice))).tables) {
      // A table that cannot be read, or that has a question open, does not stop the others.
      await work(planned, drafts[planned.index]).catch((error) => {
        if (drafts.length === 1 || !(error instanceof ColanderError)) throw error;
        drafts[planned.index].error ??= error;
      });

      if (drafts.length > 1) planned.release();
    }
  };
  await each((planned, draft) =>
    (draft.choice.audience === "safe-harbor" ? applySafeHarbor : settleIdentifiers)(planned, draft),
  );
  // Masking a column withholds its values, which may then turn up in another.
  for (let before: Choice[] = []; drafts.some(({ choice }, index) => choice !== before[index]); ) {
    before = drafts.map(({ choice }) => choice);
    await each(settleConcerns);
  }
  await each((planned, draft) => settleGroups(planned, draft).finally(() => draft.ladders.clear()));
  return drafts.map(({ choice, reasons, notes, tooSmall, error }, index) => ({
    choice: asSuggestion(own[index], choice),
    reasons,
    notes,
    tooSmall,
    error,
  }));
}

async function settleIdentifiers(planned: PlannedTable, draft: Draft): Promise<void> {
  const { marks, text, aboutPeople } = await planned.judgement();
  const links = new Map([...(await planned.links())].filter(([, link]) => joinsTables(link)));
  const hasLinkedId = marks.some(
    (mark, column) => mark?.kind === "id" && links.has(column) && isKept(planned.choice, column),
  );
  const direct: number[] = [];
  for (const column of await undecided(planned)) {
    const mark = marks[column];
    const isCut =
      is(mark, "coarsened") && (mark?.level === "direct" || audienceOf(planned.choice) === "anyone");
    const [first, ...coarser] = isCut ? await stepsFor(planned, column) : [];
    if (first) {
      draft.treat(column, first.treatment, { code: "exact", label: mark?.label });
      draft.ladders.set(column, [first, ...coarser]);
    } else if (mark?.kind === "id" || (mark?.level === "direct" && links.has(column) && !hasLinkedId)) {
      draft.treat(column, { name: code.name }, { code: "leads-back", linked: links.has(column) });
    } else if (mark?.level === "direct") direct.push(column);
    else if (aboutPeople && text.includes(column) && !planned.choice.accepted.has(column)) {
      draft.treat(column, { name: mask.name }, { code: "free-text" });
    }
  }
  const last = direct.length === planned.plan.columns.length;
  for (const column of direct) {
    const reason = { code: "identifies", label: marks[column]?.label, last } as const;
    if (last) draft.treat(column, { name: code.name }, reason);
    else draft.drop(column, reason);
  }
}

/** The settings that can read a column, the most exact first. */
async function stepsFor(planned: PlannedTable, column: number): Promise<Step[]> {
  const { marks, profiles, examples } = await planned.judgement();
  const steps: Step[] = [];
  for (const setting of coarsen.offers({ mark: marks[column], profile: profiles[column] })) {
    if (coarsen.leaves(setting, marks[column]) === "value") continue;
    const cell = await coarsen.prepare(planned.cells.contextFor(column, setting)).catch((error) => {
      if (!(error instanceof ColanderError)) throw error;
    });
    if (!cell?.ofValue) continue;
    const apply = memoised(cell.ofValue);
    const unreadable = examples[column].filter((value) => apply(value) === "").length;
    if (unreadable <= MOST_UNREADABLE * examples[column].length)
      steps.push({ treatment: { name: coarsen.name, setting }, apply });
  }
  return steps;
}

async function settleConcerns(planned: PlannedTable, draft: Draft): Promise<void> {
  for (const concern of await columnConcerns(planned)) {
    const [column] = concern.columns;
    if (isAnswered(planned.choice, concern) || !isKept(draft.choice, column)) continue;
    const reason = { code: "concern", text: concern.text, namesColumn: concern.kind !== "header" } as const;
    if (concern.findings?.some(({ inHeader }) => inHeader === "label")) draft.drop(column, reason);
    else if (concern.kind === "header") {
      draft.choice = rename(draft.choice, column, `Column ${column + 1}`);
      draft.reasons.set(column, [{ ...reason, renamed: true }]);
    } else if (concern.kind === "identifier" || concern.kind === "copy") draft.drop(column, reason);
    else if (concern.kind !== "finding") draft.treat(column, { name: code.name }, reason);
    else {
      const { text, marks } = await planned.judgement();
      const rows = (await checkOf(planned))?.rows ?? 0;
      const isEcho =
        !text.includes(column) && concern.findings?.some(({ count }) => count >= ECHO_SHARE * rows);
      const replaced = planned.choice.treatments.get(column);
      const costs: Note[] = [];
      if (is(marks[column], "identifying")) costs.push({ code: "all-masked" });
      if (isEcho) costs.push({ code: "mostly-masked" });
      if (replaced) costs.push({ code: "replaces", label: labelOf(replaced) });
      draft.treat(column, { name: mask.name }, reason, ...costs);
      draft.ladders.delete(column);
    }
  }
}

async function settleGroups(planned: PlannedTable, draft: Draft): Promise<void> {
  const columns = await groupedIn(planned);
  if (columns.length === 0 || audienceOf(planned.choice) !== "anyone") return;
  const k = planned.choice.groupSize ?? USUAL_GROUP;
  draft.choice = { ...draft.choice, groupSize: k };
  // Groups and coarsening mean nothing to the other tables, so the job's links and known values stand.
  const tried = (choice: Choice) => new PlannedTable(planned.job, planned.index, planned.study, choice);
  const first = await blankingOf(tried(draft.choice));
  if (!first) return;
  const { combinations, rows } = first.counted;
  const { marks } = await planned.judgement();
  const weights = columns.map((column) => (is(marks[column], "aging") ? AGE_WEIGHT : 1));
  const ladders = columns.map((column) => draft.ladders.get(column) ?? []);
  let best = { steps: columns.map(() => 0), blanked: first.blanking.cells };
  if (
    ladders.some(({ length }) => length > 1) &&
    mayGain(first.blanking.cells, combinations, { k, rows, weights })
  ) {
    // The steps are tried on the raw values, which are read once.
    const raw = tried(treat(planned.choice, draft.ladders.keys(), undefined));
    const found = planned.table.source.size <= TRIED_BYTES ? await groupsOf(raw, columns) : undefined;
    const functions = ladders.map((ladder) => ladder.map(({ apply }) => apply));
    best = (found && bestSteps(found.combinations, functions, { k, rows, weights })) ?? best;
  }
  for (const [at, column] of columns.entries()) {
    if (ladders[at].length > 0)
      draft.choice = treat(draft.choice, [column], ladders[at][best.steps[at]].treatment);
  }
  const { people } = groupFacts(combinations);
  const tooFew = people < 2 * k && best.blanked.some(Boolean);
  const emptied = tooFew ? columns : columns.filter((_, at) => best.blanked[at] >= EMPTIED_SHARE * rows);
  if (emptied.length === 0) return;
  draft.tooSmall = emptied;
  const names = emptied.map((column) => planned.titleOf(column));
  draft.notes.push({ code: "too-small", names, size: k, people: tooFew ? people : undefined });
}
