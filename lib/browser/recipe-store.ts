import { createStore, del, entries, type UseStore, update } from "idb-keyval";
import { ColanderError } from "../base/errors.ts";
import type { Recipe } from "../projection/recipe/recipe.ts";

export interface SavedRecipes {
  recipes: Recipe[];
  /** Entries that cannot be read. They stay in storage until the user deletes them: a later release may read them. */
  damaged: { name: string; reason: string }[];
}

let store: UseStore | undefined;

/** Runs a storage call, and turns its failure into a message that starts with `what`. */
async function inStorage<Result>(what: string, call: (store: UseStore) => Promise<Result>): Promise<Result> {
  try {
    store ??= createStore("colander", "recipes");
    return await call(store);
  } catch (cause) {
    store = undefined;
    const why =
      (cause as Error | null)?.name === "QuotaExceededError" ? "is full" : "is blocked or unavailable";
    throw new ColanderError(
      "storage",
      `${what}, because the browser's storage ${why}. A recipe can be downloaded as a file instead.`,
      { cause },
    );
  }
}

export async function loadRecipes(): Promise<SavedRecipes> {
  const stored = await inStorage("Saved recipes could not be read", (store) =>
    entries<string, unknown>(store),
  );
  const saved: SavedRecipes = { recipes: [], damaged: [] };
  if (stored.length === 0) return saved;
  const { checkedRecipe } = await import("../engine/job/apply-recipe.ts");
  for (const [name, value] of stored) {
    try {
      saved.recipes.push({ ...checkedRecipe(value), name: String(name) });
    } catch (error) {
      saved.damaged.push({ name: String(name), reason: (error as Error).message });
    }
  }
  return saved;
}

/** False if its name is taken and it may not replace that recipe. It looks and saves in one step, since another tab may be saving too. */
export async function saveRecipe(recipe: Recipe, { replace = false } = {}): Promise<boolean> {
  let saved = false;
  const unlessTaken = (stored: unknown): unknown => {
    saved = replace || stored === undefined;
    return saved ? recipe : stored;
  };
  await inStorage(`The recipe "${recipe.name}" could not be saved`, (store) =>
    update(recipe.name, unlessTaken, store),
  );
  return saved;
}

/** Asks the browser never to clear the recipes by itself, as Safari does after seven days without a visit. True if it agrees. */
export async function keepStorage(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function deleteRecipe(name: string): Promise<void> {
  return inStorage(`The recipe "${name}" could not be deleted`, (store) => del(name, store));
}
