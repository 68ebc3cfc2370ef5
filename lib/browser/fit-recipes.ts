import { defined } from "../base/defined.ts";
import { ColanderError } from "../base/errors.ts";
import { openForPart, openForRecipe } from "../engine/job/apply-recipe.ts";
import { type Candidate, partsFor } from "../engine/job/recipe-parts.ts";
import type { OpenTable, ReadOptions, TableInfo } from "../engine/open/table.ts";
import { judgeHead } from "../engine/passes/sample.ts";
import type { Origin } from "../formats/origin.ts";
import type { Mark } from "../privacy/marks.ts";
import type { Recipe } from "../projection/recipe/recipe.ts";
import { fitness } from "../projection/recipe/replay.ts";

/** A recipe's part for a table, and that table as the recipe reads it. */
export interface Fit extends Candidate {
  /** 0 for a recipe that can be applied on request, but is too far off to be offered. */
  fitness: number;
  reading: ReadOptions;
  info: TableInfo;
  marks: (Mark | null)[];
  /** Every part that may be meant, where the user must say which. */
  rivals?: Fit[];
}

type Found = Awaited<ReturnType<typeof openForRecipe>>;

interface Search {
  recipes: Recipe[];
  /** The user's own reading of the table on screen, and where that table is. */
  reading: ReadOptions;
  origin: Origin;
  /** Whether another sheet or entry of the file will do, if that table does not. */
  mayMove: boolean;
}

/** The recipe that best fits a table, if any does. */
export async function fitRecipes(
  open: (reading: ReadOptions & { expectedNames?: string[] }) => Promise<OpenTable>,
  { recipes, reading: own, origin: { sheet, entry, sheets = [], entries = [] }, mayMove }: Search,
): Promise<Fit | undefined> {
  const readings: ReadOptions[] = [{ ...own, ...defined({ sheet, entry }) }];
  if (mayMove && Math.max(sheets.length, entries.length) > 1) readings.push({});
  let best: { typed: ReadOptions; found: Found; fitness: number } | undefined;
  for (const typed of readings) {
    for (const recipe of recipes) {
      try {
        const found = await openForRecipe(open, recipe, typed);
        const fit = {
          typed,
          found,
          fitness: fitness(recipe, found.table.info.names, found.table.info.origin.keys),
        };
        if ((!best || fit.fitness > best.fitness) && partsFor([recipe], found.table.info).length > 0)
          best = fit;
      } catch (error) {
        if (!(error instanceof ColanderError)) throw error;
      }
    }
    if (best?.fitness === 1) break;
  }
  if (!best) return undefined;
  const { typed, found } = best;
  const isOnly = recipes.length === 1 && !recipes[0].moreTables;
  const fits: Fit[] = [];
  for (const candidate of partsFor(recipes, found.table.info)) {
    const { table, reading } = isOnly ? found : await openForPart(open, candidate.part, found, typed);
    const { info } = table;
    // Only the recipe's names may have shown that the first row is a header, and the tab reads without them.
    const isShown = info.dialect.headerRows > (await open(reading)).info.dialect.headerRows;
    fits.push({
      ...candidate,
      fitness: best.fitness,
      reading: isShown ? { ...reading, headerLine: info.dialect.firstLine } : reading,
      info,
      marks: (await judgeHead(table)).marks,
    });
  }
  return fits.length > 1 ? { ...fits[0], rivals: fits } : fits[0];
}
