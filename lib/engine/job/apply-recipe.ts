import { defined } from "../../base/defined.ts";
import { ColanderError } from "../../base/errors.ts";
import { outputNamed } from "../../formats/registry.ts";
import type { Choice } from "../../projection/choice.ts";
import { parseRecipe as parseAnyRecipe } from "../../projection/recipe/parse.ts";
import { type Recipe, recipeParts } from "../../projection/recipe/recipe.ts";
import { fitness, replay, requireReplay } from "../../projection/recipe/replay.ts";
import { validateRecipe } from "../../projection/recipe/validate.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { OpenTable, ReadOptions, TableInfo } from "../open/table.ts";
import type { OutputFormat } from "../passes/output/output-format.ts";
import { withoutHiddenColumns } from "./initial-choice.ts";
import { requireAnyList, requireCodeList } from "./recipe-needs.ts";
import { partFor } from "./recipe-parts.ts";

/** Checks a stored recipe of any version, down to its treatments and its format, and brings it up to date. */
export function checkedRecipe(value: unknown): Recipe {
  const recipe = validateRecipe(value);
  for (const { columns, format } of recipeParts(recipe)) {
    for (const { treatment } of columns) if (treatment) entryFor(treatment);
    if (format !== undefined && format !== "same") outputNamed(format);
  }
  return recipe;
}

/** Reads a recipe or a published step, judged by its content. `fileName` is for messages, and names a step that has no name. */
export async function parseRecipe(text: string | Uint8Array, fileName = "recipe"): Promise<Recipe> {
  return checkedRecipe(await parseAnyRecipe(text, fileName));
}

export function formatOf(recipe?: Recipe): OutputFormat {
  return (recipe?.format ?? "same") as OutputFormat;
}

/** The choice that a recipe's part makes for its table. Throws if its columns need deciding. */
export function applyPart(
  info: TableInfo,
  part: Recipe,
  newColumns?: "keep" | "drop",
): { choice: Choice; notes: string[] } {
  const { choice, notes } = requireReplay(replay(part, info.names, info.origin.keys), info.names, {
    newColumns,
  });
  return { choice: withoutUnnamedHidden(info, part, choice), notes };
}

/** The choice that a recipe makes for a table when nobody is there to ask. Throws if anything needs deciding, or giving. */
export function applyRecipe(
  info: TableInfo,
  recipe: Recipe,
  newColumns?: "keep" | "drop",
): { choice: Choice; notes: string[] } {
  const checked = checkedRecipe(recipe);
  requireAnyList(checked);
  requireCodeList(checked);
  return applyPart(info, partFor(checked, info), newColumns);
}

/** A hidden column is exported only by a recipe that knows it by name. */
export function withoutUnnamedHidden(info: TableInfo, recipe: Recipe, choice: Choice): Choice {
  const known = new Set(recipe.columns.map(({ name }) => name));
  const hiddenColumns = info.origin.hiddenColumns?.filter((column) => !known.has(info.names[column]));
  return withoutHiddenColumns({ ...info, origin: { ...info.origin, hiddenColumns } }, choice);
}

/**
 * Opens a file as a recipe reads it. Its sheet or entry is found by its columns, so "March" may have become "April".
 * @param typed The user's own reading, which overrules the recipe's.
 */
export async function openForRecipe(
  open: (reading: ReadOptions & { expectedNames: string[] }) => Promise<OpenTable>,
  recipe: Recipe,
  typed: ReadOptions = {},
): Promise<{ table: OpenTable; reading: ReadOptions }> {
  let best: { table: OpenTable; reading: ReadOptions; fit: number } | undefined;
  let failure: unknown;
  for (const part of recipeParts(recipe)) {
    const { sheet, entry, ...layout } = part.reading ?? {};
    const expectedNames = part.columns.map(({ name }) => name);
    const places: ReadOptions[] = [defined({ sheet, entry }), {}];
    const tried = new Set<string>();
    for (const place of places) {
      const reading = { ...layout, ...place, ...typed };
      if (tried.size === tried.add(JSON.stringify(reading)).size) continue;
      try {
        const table = await open({ ...reading, expectedNames });
        const fit = fitness(part, table.info.names, table.info.origin.keys);
        if (!best || fit > best.fit) best = { table, reading, fit };
        if (fit === 1 || (fit > 0 && place === places[0] && (sheet ?? entry))) return best;
        const { origin } = table.info;
        tried.add(
          JSON.stringify({ ...layout, ...defined({ sheet: origin.sheet, entry: origin.entry }), ...typed }),
        );
        // The page offers a hidden sheet, but a run must not pick one that nobody can see.
        for (const { name, hidden, empty } of origin.sheets ?? []) {
          if (!hidden && !empty) places.push(defined({ sheet: name, entry: origin.entry }));
        }
        for (const name of origin.entries ?? []) places.push({ entry: name });
      } catch (error) {
        if (!(error instanceof ColanderError)) throw error;
        failure = error;
      }
    }
  }
  if (best) return best;
  throw failure;
}

/** Opens a file again as one part of its recipe reads it, at the sheet or entry that was found. */
export function openForPart(
  open: Parameters<typeof openForRecipe>[0],
  part: Recipe,
  { reading: { sheet, entry } }: { reading: ReadOptions },
  typed: ReadOptions = {},
): ReturnType<typeof openForRecipe> {
  const { sheet: _sheet, entry: _entry, ...layout } = part.reading ?? {};
  return openForRecipe(open, { ...part, reading: layout }, { ...defined({ sheet, entry }), ...typed });
}
