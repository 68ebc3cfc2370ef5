/** Safe Harbor's proposal, and its verdict on what would be exported. */
import type { SafeHarborRule } from "../../privacy/kinds.ts";
import { inWords, type Note } from "../../privacy/notes.ts";
import { TREATMENT_FOR } from "../../privacy/safe-harbor/limits.ts";
import type { Concern, Verdict } from "../../privacy/verdict.ts";
import { unitIn } from "../../profile/ages.ts";
import { IDENTIFIER, isAccepted, isKept, type Treatment } from "../../projection/choice.ts";
import type { Watched } from "../passes/breaches.ts";
import { breachesIn, DATES } from "./breaches.ts";
import { type Draft, undecided } from "./draft.ts";
import { harborRules, listsWithKeys } from "./harbor-rules.ts";
import { excessIn } from "./implied-ages.ts";
import { onlyKeyOf } from "./only-key.ts";
import { joinsTables, type PlannedTable } from "./planned-table.ts";

/** The answer that lets places, links and records' numbers stay in text. One about dates alone does not. */
const UNMASKED = "safe-harbor";

const isSame = (a?: Treatment, b?: Treatment): boolean =>
  a !== undefined && a.name === b?.name && a.setting === b.setting;

/** The kept columns that break their rule. One that falls under none must still hold no date in any row. */
async function broken(planned: PlannedTable): Promise<Watched[] | undefined> {
  const rules = await harborRules(planned);
  const watched: Watched[] = [];
  for (const { source: column, treatment } of planned.plan.columns) {
    const rule = rules[column] ?? "text";
    // A year by itself may be too long ago.
    const keepsToIt = rule !== "date" && isSame(treatment, TREATMENT_FOR[rule]);
    const isPooled = rule === "date" && isSame(treatment, TREATMENT_FOR.birth);
    if (keepsToIt || isPooled || isSame(treatment, TREATMENT_FOR.code)) continue;
    if (rule !== "age") {
      watched.push({
        column,
        rule,
        ...(rules[column] === "text" && { exempt: planned.choice.words.exempt }),
      });
      continue;
    }
    const excess = await excessIn(planned.job);
    if (!excess) return undefined;
    const perYear = unitIn(planned.nameOf(column));
    watched.push({ column, rule, perYear, excess: excess[planned.index]?.get(column) });
  }
  const found = await breachesIn(planned, watched);
  return found && watched.filter(({ column }) => found.includes(column));
}

/**
 * Undefined while a column is still to be read.
 * @param others The concerns that any audience has. A column that identifies people needs no second one.
 */
export async function safeHarborConcerns(
  planned: PlannedTable,
  others: Concern[] = [],
): Promise<Concern[] | undefined> {
  const named = others.flatMap(({ kind, columns }) =>
    kind === "finding" || kind === "header" ? [] : columns,
  );
  return (await broken(planned))
    ?.filter(({ column }) => !named.includes(column))
    .map(({ column, rule, excess }): Concern => {
      const name = planned.titleOf(column);
      const note: Note & { code: Concern["kind"] } =
        rule === "unjudged"
          ? { code: rule, names: [name] }
          : {
              code: "breach",
              name,
              rule: excess ? "implied" : (rule as Exclude<SafeHarborRule, "unjudged">),
            };
      const answers = rule === "text" ? [UNMASKED, DATES] : [IDENTIFIER];
      return { kind: note.code, columns: [column], note, text: inWords(note), answers };
    });
}

export async function textToRead(planned: PlannedTable): Promise<Verdict["toRead"]> {
  const { marks, text } = await planned.judgement();
  const rules = await harborRules(planned);
  const leaves = (column: number) => planned.leaves(column, marks[column]);
  // A list's keys are columns of their own, and speak for it.
  const lists = listsWithKeys(planned);
  const columns = planned.plan.columns
    .map(({ source }) => source)
    .filter((column) => (rules[column] === "text" || text.includes(column)) && !lists.has(column))
    .filter((column) => leaves(column) === "value" || leaves(column) === "remainder");
  if (columns.length === 0) return undefined;
  return { columns, areMasked: columns.every((column) => leaves(column) === "remainder") };
}

async function apply(
  planned: PlannedTable,
  draft: Draft,
  column: number,
  rule?: SafeHarborRule,
): Promise<void> {
  if (!rule || rule === "unjudged" || (rule === "text" && isAccepted(planned.choice, column, UNMASKED)))
    return;
  const { marks } = await planned.judgement();
  const reason = { code: "safe-harbor-rule", rule, label: marks[column]?.label } as const;
  const treatment = TREATMENT_FOR[rule];
  if (treatment) return draft.treat(column, treatment, reason);
  draft.drop(column, reason);
}

export async function applySafeHarbor(planned: PlannedTable, draft: Draft): Promise<void> {
  const { marks, text } = await planned.judgement();
  const rules = await harborRules(planned);
  // Paragraph (c) allows a code, which keeps a person's rows together where nothing else would.
  const linked = [...(await planned.links())].flatMap(([column, link]) => (joinsTables(link) ? column : []));
  const hasLinkedId = linked.some((column) => marks[column]?.kind === "id" && isKept(planned.choice, column));
  const keys = hasLinkedId ? [] : [...linked, await onlyKeyOf(planned)];
  for (const column of await undecided(planned)) {
    // It may have gone with its list.
    if (!isKept(draft.choice, column)) continue;
    const isKey = rules[column] === "identifier" && keys.includes(column);
    // Values under keys are masked, even if those under some key are not judged.
    const rule = rules[column] === "unjudged" && text.includes(column) ? "text" : rules[column];
    await apply(planned, draft, column, isKey ? "code" : rule);
    if (isKey && !linked.includes(column))
      draft.choice = { ...draft.choice, person: draft.choice.person ?? column };
  }
}

/** Once every table has its treatments: settles what only some row shows, and says what is left. */
export async function finishSafeHarbor(planned: PlannedTable, draft: Draft): Promise<void> {
  const rules = await harborRules(planned);
  const isOpen = (column: number): boolean =>
    draft.reasons.has(column) || planned.leaves(column, null) === "value";
  const unjudged: number[] = [];
  for (const { columns, note, answers } of (await safeHarborConcerns(planned)) ?? []) {
    const [column] = columns;
    if (!note || isAccepted(planned.choice, column, answers[0])) continue;
    if (note.code === "unjudged") unjudged.push(column);
    else if (!isOpen(column)) draft.notes.push(note);
    else await apply(planned, draft, column, rules[column] === "date" ? "birth" : (rules[column] ?? "text"));
  }
  // Whatever else the user finds such a column to hold, its dates must go.
  const unsure = unjudged.filter(isOpen).map((column): Watched => ({ column, rule: "text" }));
  for (const column of (await breachesIn(planned, unsure)) ?? []) await apply(planned, draft, column, "text");

  const proposed = [...draft.reasons.keys()];
  const excess = (await excessIn(planned.job))?.[planned.index];
  const implied = proposed.filter((column) => excess?.has(column));
  for (const [code, columns] of [
    ["implied-age", implied],
    ["unjudged", unjudged],
  ] as const)
    if (columns.length > 0)
      draft.notes.push({ code, names: columns.map((column) => planned.titleOf(column)) });
  if (proposed.some((column) => rules[column] === "date" || rules[column] === "death"))
    draft.notes.push({ code: "no-intervals" });
  draft.notes.push({ code: "safe-harbor" });
}
