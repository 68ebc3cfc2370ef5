import { useEffect } from "react";
import { toFailure } from "../../lib/browser/protocol.ts";
import { loadRecipes, type SavedRecipes } from "../../lib/browser/recipe-store.ts";
import { Store } from "../../lib/browser/store.ts";
import { MAX_RECIPE_BYTES, type Recipe } from "../../lib/projection/recipe/recipe.ts";
import { useStore } from "../controls/use-store.ts";

const saved = new Store<SavedRecipes & { problem?: string }>({ recipes: [], damaged: [] });

export async function refreshRecipes(): Promise<void> {
  try {
    saved.set({ ...(await loadRecipes()), problem: undefined });
  } catch (error) {
    saved.set({ problem: toFailure(error).message });
  }
}

/** Reads storage anew for each part of the screen that asks, since another tab may have saved a recipe. */
export function useSavedRecipes() {
  useEffect(() => void refreshRecipes(), []);
  return useStore(saved);
}

export async function readRecipeFile(file: File): Promise<Recipe> {
  const { parseRecipe } = await import("../../lib/projection/recipe/parse.ts");
  // One byte past the limit is enough to be refused.
  return parseRecipe(await file.slice(0, MAX_RECIPE_BYTES + 1).text(), file.name);
}
