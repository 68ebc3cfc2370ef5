/** What a recipe cannot hold, and so must be given again: its list of people and its code list. */
import { ColanderError } from "../../base/errors.ts";
import type { Choice } from "../../projection/choice.ts";
import { displayName, quoteNames } from "../../projection/names.ts";
import { type Recipe, recipeParts } from "../../projection/recipe/recipe.ts";
import { replay } from "../../projection/recipe/replay.ts";
import { hasFingerprint } from "../../treatments/code-list-prints.ts";

function listNeeded(recipe: Recipe, names: string[]): ColanderError {
  return new ColanderError(
    "list",
    `The recipe ${quoteNames([recipe.name])} leaves out the people on a list, which it does not hold. Give the list again for ${quoteNames([...new Set(names)])}.`,
  );
}

/** A list reaches linked tables too, so even a table whose own part has none must not go without. */
export function requireAnyList(recipe: Recipe): void {
  const names = recipeParts(recipe).flatMap(({ columns }) =>
    columns.flatMap(({ name, withoutList }, at) => (withoutList ? [displayName(name, at)] : [])),
  );
  if (names.length > 0) throw listNeeded(recipe, names);
}

/** Each column that had a list needs one again. An empty one says that there is nobody. */
export function requireLists(part: Recipe, names: readonly string[], { rows }: Choice): void {
  const lacking = replay(part, names).listed.filter(
    (listed) => !rows.rules.some(({ kind, column }) => kind === "list" && column === listed),
  );
  if (lacking.length > 0)
    throw listNeeded(
      part,
      lacking.map((column) => displayName(names[column], column)),
    );
}

/** Tells a choice's lists which of the recipe's tables are missing. @param used The parts that found a table. */
export function withAbsentTables(choice: Choice, recipe: Recipe, used: readonly Recipe[]): Choice {
  const keyOf = ({ tables, columns }: Recipe): string => JSON.stringify([tables, columns]);
  const present = new Set(used.map(keyOf));
  const absent = (recipe.moreTables ? recipeParts(recipe) : []).flatMap((part, at) =>
    present.has(keyOf(part)) ? [] : (part.tables ?? `table ${at + 1}`),
  );
  const rules = choice.rows.rules.map((rule) => (rule.kind === "list" ? { ...rule, absent } : rule));
  return { ...choice, rows: { ...choice.rows, rules } };
}

export type CodeListFault = "absent" | "empty" | "other";

/** Why people would not get the codes that they had. @param codes Those of the list in use, if one is. */
export function codeListFault(recipe: Recipe, codes?: readonly string[]): CodeListFault | undefined {
  const prints = recipeParts(recipe).find(({ codeList }) => codeList)?.codeList;
  if (!prints) return undefined;
  if (!codes) return "absent";
  if (codes.length === 0) return "empty";
  return hasFingerprint(codes, prints) ? undefined : "other";
}

export function requireCodeList(recipe: Recipe, codes?: readonly string[], path = "that was given"): void {
  const fault = codeListFault(recipe, codes);
  if (!fault) return;
  const found = {
    absent: "none was given",
    empty: `the code list ${path} is missing or empty`,
    other: `the code list ${path} is another one`,
  }[fault];
  throw new ColanderError(
    "code-list",
    `The recipe ${quoteNames([recipe.name])} was saved with a code list, and ${found}. People would get other codes and date shifts than last time.`,
  );
}
