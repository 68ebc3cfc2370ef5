import { download } from "../../lib/browser/download.ts";
import { loadRecipes, saveRecipe } from "../../lib/browser/recipe-store.ts";
import { Store } from "../../lib/browser/store.ts";
import { type Recipe, recipeParts } from "../../lib/projection/recipe/recipe.ts";
import { tell } from "../controls/notices.tsx";
import { NEW_LIST_NAME, wayBack } from "../restore/way-back.ts";
import type { Tables } from "../workspace/tables.ts";

export interface ListInUse {
  name: string;
  /** The list as it was opened or last downloaded. A new one has none yet. */
  file?: File;
  /** How many values that holds. */
  values: number;
}

const hasList = (recipe: Recipe): boolean => recipeParts(recipe).some(({ codeList }) => codeList);

/** The page's side of the code list. The list lives in the worker, and leaves it only as a download of its own. */
export class CodeListKeeper extends Store<{ list?: ListInUse }> {
  /** The recipes of this job that were saved, in the browser or as a file, since the last export with a list. */
  recipes: { recipe: Recipe; isFile?: boolean }[] = [];
  private readonly tabSet: Tables;

  constructor(tabSet: Tables) {
    super({});
    this.tabSet = tabSet;
  }

  /** Uses the list in `file`, or a new one. If it is refused, the codes stay as they were. */
  async open(file?: File): Promise<void> {
    const values = await this.tabSet.client.call("openCodeList", { file });
    this.set({ list: { name: file?.name ?? NEW_LIST_NAME, file, values } });
    if (file && !wayBack.get().lists.some((known) => known.file === file)) wayBack.remember(file);
    this.tabSet.reassess();
  }

  /** Has the recipes that were saved before the job had its list ask for it too. */
  async bindRecipes(prints: string[]): Promise<void> {
    const earlier = this.recipes.splice(0).filter(({ recipe }) => !hasList(recipe));
    if (earlier.length === 0) return;
    const { withFingerprints } = await import("../../lib/engine/job/recipe-to-save.ts");
    const coded = earlier.filter(({ recipe }) => hasList(withFingerprints(recipe, prints)));
    const inBrowser = coded.flatMap(({ recipe, isFile }) => (isFile ? [] : recipe.name));
    // As they are now, since one may have been replaced or deleted.
    for (const recipe of inBrowser.length > 0 ? (await loadRecipes()).recipes : []) {
      if (inBrowser.includes(recipe.name) && !hasList(recipe))
        await saveRecipe(withFingerprints(recipe, prints), { replace: true });
    }
    if (inBrowser.length < coded.length)
      tell(
        "The recipe that you downloaded will not ask for this code list. Download it again under Recipes.",
      );
  }

  async close(): Promise<void> {
    await this.tabSet.client.call("closeCodeList", null);
    this.set({ list: undefined });
    this.tabSet.reassess();
  }

  /** Gives the list to a new worker. */
  async restore(): Promise<void> {
    const { list } = this.get();
    if (list) await this.tabSet.client.call("openCodeList", { file: list.file });
  }

  /** Downloads the list if an export has brought it to more `values`, and says whether it did. */
  async saveGrown(values: number): Promise<boolean> {
    const { list } = this.get();
    if (!list || values === list.values) return false;
    const file = new File([await this.tabSet.client.call("writeCodeList", null)], list.name);
    download(file, file.name);
    wayBack.remember(file, { replaces: list.file });
    this.set({ list: { ...list, file, values } });
    return true;
  }
}
