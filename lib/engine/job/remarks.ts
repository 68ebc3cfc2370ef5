import type { Judgement } from "../../privacy/marks.ts";
import { inOtherLanguage } from "../../privacy/names/other-languages.ts";
import type { Note } from "../../privacy/notes.ts";
import { searchedColumns } from "../../privacy/search.ts";
import { maskedInside } from "../../privacy/user-marks.ts";
import type { Groups } from "../../privacy/verdict.ts";
import { audienceOf, isKept } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { misfitsUnder } from "../passes/misfits.ts";
import { unlessUnreadable } from "./job-facts.ts";
import { withheldOrder, withheldSort } from "./order.ts";
import { checkOf } from "./planned-check.ts";
import { blankedIn } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";

/** The other columns that go out and differ between people, the most varied first. */
export async function tellingIn(planned: PlannedTable): Promise<number[]> {
  const { marks, text, ranked, aboutPeople } = await planned.judgement();
  return planned.plan.columns
    .map(({ source }) => source)
    .filter(
      (column) => aboutPeople && !marks[column] && !text.includes(column) && planned.shows(column, null),
    )
    .filter((column) => ranked[column].different > 1 && !isListKey(planned.table.info, column))
    .sort((a, b) => ranked[b].different - ranked[a].different);
}

export async function remarksOn(planned: PlannedTable, groups?: Groups): Promise<Note[]> {
  const { marks, sensitive, aboutPeople } = await planned.judgement();
  const notes: Note[] = [];
  const { choice, plan } = planned;
  const count = (await planned.survey())?.index.count;
  if (
    count?.rows &&
    choice.misfits !== "keep" &&
    misfitsUnder([plan], count.misfitGroups).count === count.rows
  )
    notes.push({ code: "all-damaged" });
  const blanked = choice.rows.shuffle ? undefined : await blankedIn(planned);
  const sorted = blanked && aboutPeople ? withheldSort(planned, blanked) : [];
  const ordering =
    blanked && audienceOf(choice) === "anyone" ? await withheldOrder(planned, blanked) : sorted;
  if (ordering.length > 0)
    notes.push({ code: "order", names: ordering.map((column) => planned.titleOf(column)) });
  for (const { column, people } of groups?.alike ?? [])
    notes.push({ code: "alike", name: planned.titleOf(column), people });
  if ((await checkOf(planned))?.facts.knownInPart) notes.push({ code: "known-in-part" });
  if (choice.treatments.size > 0)
    notes.push(...(await (await import("./planned-people.ts")).standInNotes(planned)));
  const kept = [...sensitive.keys()].filter((column) => aboutPeople && sensitive[column]);
  return [...notes, ...noteShown(planned, marks, "sensitive", kept), ...(await cautionsOn(planned))];
}

/** What an export that passes may still give away. */
export async function cautionsOn(planned: PlannedTable): Promise<Note[]> {
  return [...(await exactDates(planned)), ...(await remarksOnText(planned))];
}

/** No group counts the day of a visit or an absence, but a colleague may know it, and it leads to the person's rows in every table. */
async function exactDates(planned: PlannedTable): Promise<Note[]> {
  const { marks, profiles, aboutPeople } = await planned.judgement();
  if (!aboutPeople || audienceOf(planned.choice) !== "anyone") return [];
  const names = planned.plan.columns.flatMap(({ source, treatment }) => {
    const isExact = planned.leaves(source, null) === "value" || treatment?.setting === "day";
    const { type, period } = profiles[source];
    return isExact && type === "date" && !period && !marks[source] ? planned.titleOf(source) : [];
  });
  if (names.length === 0) return [];
  const linked = [...(await planned.links())].flatMap(([column, { places }]) =>
    isKept(planned.choice, column) ? places.map(({ table }) => planned.job.tables[table]) : [],
  );
  const secrets = new Set<string>();
  for (const other of new Set([planned, ...linked])) {
    const sensitive = (await unlessUnreadable(other.judgement()))?.sensitive ?? [];
    for (const [column, topic] of sensitive.entries())
      if (topic && other.shows(column, null)) secrets.add(other.titleOf(column));
  }
  return secrets.size > 0 ? [{ code: "exact-dates", names, secrets: [...secrets] }] : [];
}

function noteShown(
  planned: PlannedTable,
  marks: Judgement["marks"],
  code: "sensitive" | "text" | "language",
  columns: number[],
): Note[] {
  const shown = columns.filter((column) => planned.shows(column, marks[column]));
  return shown.length > 0 ? [{ code, names: shown.map((column) => planned.titleOf(column)) }] : [];
}

/** What the search of the text that goes out cannot promise. */
async function remarksOnText(planned: PlannedTable): Promise<Note[]> {
  const judgement = await planned.judgement();
  const { marks, text, examples } = judgement;
  const read = noteShown(planned, marks, "text", text);
  if (read.length + maskedInside(judgement, planned.choice).length === 0) return [];
  const foreign = text.filter((column) => inOtherLanguage(examples[column]));
  return [...read, ...(await unsearched(planned)), ...noteShown(planned, marks, "language", foreign)];
}

const TOO_SHORT = /^\s*(?:[1-9]\d{0,2}|[a-z])\s*$/i;

async function unsearched(planned: PlannedTable): Promise<Note[]> {
  const judgement = await planned.judgement();
  const { marks, examples } = judgement;
  const removed = [...marks.keys()].filter(
    (column) =>
      !planned.shows(column, marks[column]) &&
      examples[column].length > 0 &&
      !planned.choice.made.has(column),
  );
  if (removed.length === 0) return [];
  const searched = new Set(searchedColumns(judgement));
  const known = await planned.job.known();
  const dense = known?.sources.filter(
    (source) => source.table === planned.index && known.hasDenseNumbers(source),
  );
  const isInPart = (column: number): boolean =>
    examples[column].some((value) => TOO_SHORT.test(value)) ||
    Boolean(dense?.some((source) => source.column === column));
  const titles = (test: (column: number) => boolean): string[] =>
    removed.filter(test).map((column) => planned.titleOf(column));
  return [
    { code: "unsearched" as const, names: titles((column) => !searched.has(column)) },
    {
      code: "unsearched" as const,
      names: titles((column) => searched.has(column) && isInPart(column)),
      inPart: true,
    },
  ].filter(({ names }) => names.length > 0);
}
