import { basename } from "node:path";
import { readBytes } from "../base/bytes.ts";
import { MAX_RECIPE_BYTES, type Recipe } from "../projection/recipe/recipe.ts";
import { withFiles } from "./open-files.ts";

/** Reads a recipe that the page exported, a YAML `drop:` step or a select step. */
export async function readRecipe(path: string): Promise<Recipe> {
  const { parseRecipe } = await import("../engine/job/apply-recipe.ts");
  // One byte past the limit is enough for the parser to refuse it.
  const bytes = await withFiles(async (files) =>
    readBytes(await files.source(path), 0, MAX_RECIPE_BYTES + 1),
  );
  return parseRecipe(bytes, basename(path));
}
