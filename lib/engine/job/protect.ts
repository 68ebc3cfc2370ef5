/** Proposes a choice that leaves nothing to decide, and changes as little as it can. */

import { ColanderError } from "../../base/errors.ts";
import { MOST_LOST } from "../../privacy/groups/best-steps.ts";
import { is } from "../../privacy/kinds.ts";
import type { Note } from "../../privacy/notes.ts";
import {
  audienceOf,
  type Choice,
  IDENTIFIER,
  isAccepted,
  isKept,
  rename,
  type Treatment,
  treat,
} from "../../projection/choice.ts";
import { asSuggestion, withoutSuggestions } from "../../projection/suggested.ts";
import { parseCoarseness } from "../../treatments/coarsen/setting.ts";
import { coarsen } from "../../treatments/coarsen.ts";
import { code } from "../../treatments/code.ts";
import { mask, masksWith } from "../../treatments/mask.ts";
import { labelOf } from "../../treatments/registry.ts";
import { standIn } from "../../treatments/stand-in.ts";
import { columnConcerns, concernsOfJoins, isAnswered } from "./assess.ts";
import { Draft, type Proposal, undecided } from "./draft.ts";
import { onlyKeyOf } from "./only-key.ts";
import { highestIn } from "./output-concerns.ts";
import { checkOf } from "./planned-check.ts";
import { joinsTables, type PlannedTable, type WholeJob } from "./planned-table.ts";
import { applySafeHarbor, finishSafeHarbor } from "./safe-harbor.ts";
import { noteBlanks, settleGroups, settleOrder } from "./settle-groups.ts";
import { cutsFor } from "./steps.ts";
import { maskTrueDates } from "./true-dates.ts";

/** A column in which this share of rows repeat a removed value is little else. */
const ECHO_SHARE = 0.9;

/** One proposal for each table. Whatever the user has treated, marked or accepted stays so. */
export async function propose(start: WholeJob): Promise<Proposal[]> {
  const own = start.tables.map(({ choice }) => withoutSuggestions(choice));
  const drafts = own.map(
    (choice, index) => new Draft({ ...choice, audience: audienceOf(choice) }, start.tables[index].table.info),
  );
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
  const settleAll = async (settle = settleConcerns): Promise<void> => {
    // Masking a column withholds its values, which may then turn up in another.
    for (let before: Choice[] = []; drafts.some(({ choice }, index) => choice !== before[index]); ) {
      before = drafts.map(({ choice }) => choice);
      await each(settle);
    }
  };
  await settleAll();
  if (own.some((choice) => audienceOf(choice) === "anyone")) {
    await each(async (planned, draft) => {
      if (audienceOf(draft.choice) !== "anyone") return;
      await settleOrder(planned, draft);
      await settleGroups(planned, draft).finally(() => draft.cuts.clear());
    });
    if (drafts.length > 1) {
      const grouped = drafts.map(({ choice }) => choice);
      await settleAll(settleJoins);
      await each(async (planned, draft) => {
        if (draft.choice !== grouped[planned.index]) await noteBlanks(planned, draft);
      });
    }
    await settleAll();
  }
  await each((planned, draft) =>
    (draft.choice.audience === "safe-harbor" ? finishSafeHarbor : maskTrueDates)(planned, draft),
  );
  if (drafts.some(({ choice: { rows } }) => rows.sort?.length && !rows.shuffle)) {
    await each(settleOrder);
    await settleAll();
  }
  return drafts.map(({ choice, reasons, notes, error }, index) => ({
    choice: asSuggestion(own[index], choice),
    reasons,
    notes,
    error,
  }));
}

/** Stand-ins, if a column that holds the same values has them. With codes, the two would no longer join. */
async function linkedTreatment(planned: PlannedTable, column: number): Promise<Treatment | undefined> {
  const place = (await planned.links())
    .get(column)
    ?.places.find((other) => planned.job.tables[other.table].leaves(other.column, null) === "equality");
  const treatment = place && planned.job.tables[place.table].choice.treatments.get(place.column);
  return treatment?.name === standIn.name ? treatment : undefined;
}

async function settleIdentifiers(planned: PlannedTable, draft: Draft): Promise<void> {
  const { marks, text, keyed, aboutPeople, profiles } = await planned.judgement();
  const links = new Map([...(await planned.links())].filter(([, link]) => joinsTables(link)));
  const hasLinkedId = marks.some(
    (mark, column) => mark?.kind === "id" && links.has(column) && isKept(planned.choice, column),
  );
  const onlyKey = await onlyKeyOf(planned);
  const codesInText = planned.plan.columns.some(
    ({ treatment }) => treatment && masksWith(treatment, "codes"),
  );
  const direct: number[] = [];
  for (const column of await undecided(planned)) {
    const mark = marks[column];
    const linked = await linkedTreatment(planned, column);
    if (linked) {
      draft.treat(column, linked, { code: "as-linked" });
      continue;
    }
    const isMadeUp =
      planned.choice.audience === "testing" &&
      mark?.level === "direct" &&
      !(is(mark, "byForm") && text.includes(column)) &&
      standIn.offers({ mark, profile: profiles[column] }).length > 0;
    if (isMadeUp) {
      draft.treat(column, { name: standIn.name }, { code: "identifies", label: mark.label, last: false });
      continue;
    }
    const cuts =
      mark?.level === "direct" || audienceOf(planned.choice) === "anyone"
        ? await cutsFor(planned, column)
        : [];
    if (cuts[0]?.treatment) {
      draft.treat(column, cuts[0].treatment, { code: "exact", label: mark?.label });
      draft.cuts.set(column, cuts);
    } else if (column === onlyKey && !links.has(column)) {
      draft.treat(column, { name: code.name }, { code: "leads-back", linked: false });
      draft.choice = { ...draft.choice, person: draft.choice.person ?? column };
    } else if (mark?.kind === "name" && codesInText) {
      draft.treat(column, { name: code.name }, { code: "as-in-text" });
    } else if (mark?.kind === "id" || (mark?.level === "direct" && links.has(column) && !hasLinkedId)) {
      draft.treat(column, { name: code.name }, { code: "leads-back", linked: links.has(column) });
    } else if (mark?.level === "direct") direct.push(column);
    else if (aboutPeople && text.includes(column) && !planned.choice.accepted.has(column)) {
      const by = keyed?.find((each) => each.column === column)?.by;
      const reason: Note =
        by === undefined ? { code: "free-text" } : { code: "keyed", by: planned.nameOf(by) };
      draft.treat(column, { name: mask.name }, reason);
    }
  }
  const last = direct.length === planned.plan.columns.length;
  for (const column of direct) {
    const reason = { code: "identifies", label: marks[column]?.label, last } as const;
    if (last) draft.treat(column, { name: code.name }, reason);
    else draft.drop(column, reason);
  }
}

/** Of several details that tell too much together, the most varied without a star goes first, and the next round judges the rest. */
async function settleJoins(planned: PlannedTable, draft: Draft): Promise<void> {
  const isNeeded = (column: number): number => Number(draft.choice.needs.includes(column));
  for (const { columns, text } of (await concernsOfJoins(planned)) ?? []) {
    const { ranked } = await planned.judgement();
    const [column] = columns
      .filter((each) => isKept(draft.choice, each) && !isAccepted(draft.choice, each, IDENTIFIER))
      .sort((a, b) => isNeeded(a) - isNeeded(b) || ranked[b].different - ranked[a].different);
    if (column === undefined) continue;
    draft.drop(column, { code: "concern", text, namesColumn: true });
    draft.choice = treat(draft.choice, [column], undefined);
  }
}

/** Bands that the user chose get an open end, and otherwise the highest amounts become their mean. */
async function hideExtreme(planned: PlannedTable, draft: Draft, column: number, reason: Note): Promise<void> {
  const present = planned.choice.treatments.get(column);
  const how = present?.name === coarsen.name ? parseCoarseness(present.setting) : null;
  const { from, share } = await highestIn(planned, column);
  if (how?.form === "band") {
    const top = Math.floor(from / how.size) * how.size;
    const setting = `band:${how.size}:${top}${(how.bottom ?? Infinity) <= top ? `:${how.bottom}` : ""}`;
    draft.treat(column, { name: coarsen.name, setting }, reason);
  } else if (share > MOST_LOST) draft.drop(column, reason, { code: "few-amounts" });
  else draft.treat(column, { name: coarsen.name, setting: "top" }, reason, { code: "moves-means" });
}

/** A list goes with its last key, unless the user wants it or nothing else is left. */
function dropFromList({ table, plan }: PlannedTable, draft: Draft, column: number, reason: Note): void {
  draft.drop(column, reason);
  const { keys } = table.info.origin;
  for (const list of keys?.[column].above.toReversed() ?? []) {
    const others = plan.columns.filter(({ source }) => source !== list && isKept(draft.choice, source));
    const isEmpty = !others.some(({ source }) => keys?.[source]?.above.includes(list));
    if (isEmpty && others.length > 0 && !isAccepted(draft.choice, list, IDENTIFIER)) {
      draft.drop(list, { code: "emptied-list" });
      draft.choice = treat(draft.choice, [list], undefined);
    }
  }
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
    else if (concern.kind === "in-list") dropFromList(planned, draft, column, reason);
    else if (concern.kind === "extreme") await hideExtreme(planned, draft, column, reason);
    else if (concern.kind === "survives" && (await planned.judgement()).marks[column]?.level === "direct")
      draft.drop(column, reason);
    else if (concern.kind !== "finding")
      draft.treat(column, (await linkedTreatment(planned, column)) ?? { name: code.name }, reason);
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
      draft.cuts.delete(column);
    }
  }
}
