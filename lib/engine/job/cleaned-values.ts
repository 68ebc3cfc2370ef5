/** Rows are chosen by cleaned cells, while a value is typed, pasted or ticked as the file has it. */
import { cleanFor } from "../../cleaning/cleaning.ts";
import { replace } from "../../cleaning/replace.ts";
import { replacePart } from "../../cleaning/replace-part.ts";
import { cleanedText } from "../../csv/cleaned-rows.ts";
import { type RowRule, ruleKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "../passes/each-row.ts";
import type { PlannedTable } from "./planned-table.ts";
import type { Fact } from "./study.ts";

/** Those of the keys that no cell of a column has. */
const lacking: Fact<{ column: number; keys: string[] }, Set<string>, { table: OpenTable }> = {
  async find({ column, keys }, { table, ...job }) {
    const left = new Set(keys);
    await eachRow(table, job, (text) => () => left.delete(ruleKey(text.cell(column))) && left.size === 0);
    return left;
  },
  kept: 100,
};

/** What a rule's values become under their column's cleaning, for those that change. */
export async function cleanedForms(
  planned: PlannedTable,
  { kind, column, values, test = "=" }: RowRule,
): Promise<Map<string, string>> {
  const { job, study, table, choice, cleaning } = planned;
  // A made column's first step reads its sources.
  const all = cleaning?.steps.get(column)?.slice(Number(choice.made.has(column))) ?? [];
  // A replacement makes another value of a word, but a listed person is the same under any.
  const from =
    kind === "list"
      ? 0
      : all.findLastIndex(({ name }) => name === replace.name || name === replacePart.name) + 1;
  // A bound such as 03/04/2024 is read in the order that the user has chosen for the column.
  const isBound = /[<>]/.test(test);
  const steps = all
    .slice(from)
    .filter(({ name, settings }) => !(isBound && name === "date" && settings.length));
  if (steps.length === 0) return new Map();

  const clean = cleanFor(planned.nameOf(column), steps);
  const mayBeBlank = kind !== "list" && test.endsWith("=") && !isBound;
  const forms = values
    .map((value): [string, string] => [value, cleanedText(clean([value], ""))])
    .filter(([value, form]) => ruleKey(form) !== ruleKey(value) && (mayBeBlank || form.trim() !== ""));
  if (kind === "list" || forms.length === 0) return new Map(forms);
  // A value that a cleaned cell has needs no cleaning, and a second one could change it: 2,125 to 2.125 to 2125.
  const keys = forms.map(([value]) => ruleKey(value));
  const left = await job.fact(study, lacking, { column, keys }, { table });
  return new Map(forms.filter(([value]) => left?.has(ruleKey(value)) ?? true));
}
