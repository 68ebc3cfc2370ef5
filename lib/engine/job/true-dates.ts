/** A true date in text undoes what shifting or coarsening a column of dates hides. */
import { oncePer } from "../../base/once.ts";
import { inWords, type Note } from "../../privacy/notes.ts";
import { isPlainDate } from "../../privacy/safe-harbor/times.ts";
import type { Concern } from "../../privacy/verdict.ts";
import { isAccepted, isKept } from "../../projection/choice.ts";
import { mask, withDates } from "../../treatments/mask.ts";
import { entryFor } from "../../treatments/registry.ts";
import { breachesIn, DATES } from "./breaches.ts";
import type { Draft } from "./draft.ts";
import { unlessUnreadable } from "./job-facts.ts";
import type { PlannedTable } from "./planned-table.ts";

async function holdsDates(planned: PlannedTable, column: number): Promise<boolean> {
  const { marks, profiles, examples } = await planned.judgement();
  if (profiles[column].type === "date" || marks[column]?.kind.endsWith("date")) return true;
  return 2 * examples[column].filter((value) => isPlainDate(value.trim())).length > examples[column].length;
}

/** A column whose days are hidden. A birth date in text is found as such, and no other date gives it away. */
const hiddenDates = oncePer(async (planned: PlannedTable): Promise<number | undefined> => {
  for (const { source, treatment } of planned.plan.columns) {
    if (!treatment || !["likeness", "part"].includes(planned.leaves(source, null))) continue;
    const { marks, aboutPeople } = await planned.judgement();
    const { name, setting = "" } = treatment;
    if (!aboutPeople || setting === "day" || marks[source]?.kind.startsWith("birth-")) continue;
    if (name === "shift" || /^(?:year|quarter|month)/.test(setting) || (await holdsDates(planned, source)))
      return source;
  }
  return undefined;
});

/** Undefined while the text is still to be read. */
export async function trueDateConcerns(planned: PlannedTable): Promise<Concern[] | undefined> {
  // A person's dates move alike in every table, so a note in one tells of the others.
  const linked = [...(await planned.links()).values()].flatMap(({ places }) =>
    places.map(({ table }) => table),
  );
  for (const index of new Set([planned.index, ...linked])) {
    const other = planned.job.tables[index];
    const hidden = await unlessUnreadable(hiddenDates(other));
    if (hidden !== undefined) return concernsBeside(planned, other, hidden);
  }
  return [];
}

async function concernsBeside(planned: PlannedTable, other: PlannedTable, hidden: number) {
  const { marks, profiles, text } = await planned.judgement();
  const columns: number[] = [];
  for (const { source, treatment } of planned.plan.columns) {
    const isWords = text.includes(source) || (profiles[source].type === "text" && !marks[source]);
    const isSettled =
      !planned.shows(source, marks[source]) || (treatment && withDates(treatment) === treatment);
    if (isWords && !isSettled && !(await holdsDates(planned, source))) columns.push(source);
  }
  const found = await breachesIn(
    planned,
    columns.map((column) => ({ column, rule: "no-date" })),
  );
  const treatment = other.choice.treatments.get(hidden);
  return found?.map((column): Concern => {
    const note = {
      code: "true-date",
      name: planned.titleOf(column),
      other: other.titleOf(hidden),
      isShifted: Boolean(treatment && entryFor(treatment).byPerson),
    } satisfies Note;
    return { kind: note.code, columns: [column], note, text: inWords(note), answers: [DATES] };
  });
}

export async function maskTrueDates(planned: PlannedTable, draft: Draft): Promise<void> {
  for (const { columns, text } of (await trueDateConcerns(planned)) ?? []) {
    const [column] = columns;
    if (isAccepted(planned.choice, column, DATES) || !isKept(draft.choice, column)) continue;
    const before = draft.choice.treatments.get(column);
    const reason = { code: "concern", text, namesColumn: true } as const;
    draft.treat(
      column,
      withDates(before ?? { name: mask.name }),
      ...(draft.reasons.get(column) ?? []),
      reason,
    );
  }
}
