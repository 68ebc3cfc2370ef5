import { useEffect } from "react";
import { toFailure } from "../../lib/browser/protocol.ts";
import {
  deleteRecipe,
  keepStorage,
  loadRecipes,
  type SavedRecipes,
  saveRecipe,
} from "../../lib/browser/recipe-store.ts";
import { Store } from "../../lib/browser/store.ts";
import { parseRecipe } from "../../lib/engine/job/apply-recipe.ts";
import { takeName } from "../../lib/engine/passes/output/output-format.ts";
import { MAX_RECIPE_BYTES, type Recipe } from "../../lib/projection/recipe/recipe.ts";
import { useStore } from "../controls/use-store.ts";

const saved = new Store<SavedRecipes & { problem?: string }>({ recipes: [], damaged: [] });
const unstored: Recipe[] = [];

export async function refreshRecipes(): Promise<void> {
  try {
    const { recipes, damaged } = await loadRecipes();
    saved.set({ recipes: [...recipes, ...unstored], damaged, problem: undefined });
  } catch (error) {
    saved.set({ recipes: [...unstored], problem: toFailure(error).message });
  }
}

/** Reads storage anew for each part of the screen that asks, since another tab may have saved a recipe. */
export function useSavedRecipes() {
  useEffect(() => void refreshRecipes(), []);
  return useStore(saved);
}

/** Saves a recipe from a file under a free name. If storage refuses it, it is still offered until the page is left. */
export async function importRecipe(file: File): Promise<{ recipe: Recipe; text: string }> {
  // One byte past the limit is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, MAX_RECIPE_BYTES + 1).arrayBuffer());
  const read = await parseRecipe(bytes, file.name);
  await refreshRecipes();
  const { recipes, damaged } = saved.get();
  const taken = new Set([...recipes, ...damaged].map(({ name }) => name.toLowerCase()));
  const recipe = { ...read, name: takeName(read.name, taken) };
  const isSaved = await saveRecipe(recipe).catch(() => void unstored.push(recipe));
  // Another tab has just taken the name.
  if (isSaved === false) return importRecipe(file);
  if (isSaved) void keepStorage();
  await refreshRecipes();
  const text = isSaved
    ? `Imported “${recipe.name}”.`
    : `“${recipe.name}” could not be saved, because the browser's storage is blocked or full. You can use it until you leave this page.`;
  return { recipe, text };
}

export async function removeRecipe(name: string): Promise<void> {
  const at = unstored.findIndex((recipe) => recipe.name === name);
  if (at < 0) await deleteRecipe(name);
  else unstored.splice(at, 1);
}
