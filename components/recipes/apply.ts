import { counted, listed } from "../../lib/base/wording.ts";
import type { Fit } from "../../lib/browser/fit-recipes.ts";
import { formatOf, withoutUnnamedHidden } from "../../lib/engine/job/apply-recipe.ts";
import { withAbsentTables } from "../../lib/engine/job/recipe-needs.ts";
import { isForSet, type Recipe, recipeParts } from "../../lib/projection/recipe/recipe.ts";
import { replay } from "../../lib/projection/recipe/replay.ts";
import { clearNotices, showError, tell } from "../controls/notices.tsx";
import { addTabs } from "../open/add-tabs.ts";
import { otherSheets } from "../open/open-tabs.ts";
import type { Tab } from "../workspace/tab.ts";
import { titlesOf } from "../workspace/tab.ts";
import type { TabSet } from "../workspace/tab-set.ts";
import type { BrokenTab } from "../workspace/tables.ts";
import { codeListFault, differs, type PendingFit } from "./pending-fit.ts";
import { listsIn, pickedIn, type Reusable } from "./recipe-of.ts";

const hasList = ({ columns }: Recipe): boolean => columns.some(({ withoutList }) => withoutList);

/** Looks in the file's other sheets too, unless tabs are showing them. */
export function fitFor(
  tabSet: TabSet,
  tab: Tab,
  recipes: Reusable[],
  signal?: AbortSignal,
): Promise<Fit | undefined> {
  const { version, reading } = tab.get();
  const mayMove = tabSet.tables.every((other) => other === tab || other.input !== tab.input);
  return tabSet.client.call(
    "fitRecipes",
    {
      version,
      reading,
      recipes: recipes.map(({ from: _from, origin: _origin, ...recipe }) => recipe),
      mayMove,
    },
    { signal },
  );
}

/** A list of people that this page still has need not be given again. */
function pendingFit(tab: Tab, { rivals, ...fit }: Fit, recipe: Reusable): PendingFit {
  const { from } = recipe;
  const { names } = fit.info;
  const { choice, listed: wanted, ...replayed } = replay(fit.part, names, fit.info.origin.keys);
  const picked = pickedIn([{ info: fit.info, choice }, tab.get(), ...(from ?? [])], names);
  const lists = listsIn(from ?? [tab.get()], names).filter(({ column }) => wanted.includes(column));
  const rows = { ...choice.rows, rules: [...choice.rows.rules, ...lists] };
  return {
    ...fit,
    ...replayed,
    table: tab.index,
    choice: withoutUnnamedHidden(fit.info, fit.part, { ...choice, picked, rows }),
    listed: wanted.filter((column) => !lists.some((list) => list.column === column)),
    rivals: rivals?.map((rival) => pendingFit(tab, rival, recipe)),
  };
}

async function fitsFor(tabSet: TabSet, tabs: readonly Tab[], recipes: Reusable[]): Promise<PendingFit[]> {
  const fits: PendingFit[] = [];
  for (const tab of tabs) {
    const fit = await fitFor(tabSet, tab, recipes);
    if (fit) fits.push(pendingFit(tab, fit, recipes[fit.index]));
  }
  return fits;
}

/**
 * Gives each tab the recipe that fits it best, as one step, and leaves alone a tab that none fits.
 * Where a table differs from the one that its recipe knows, it shows that first.
 */
export async function applyRecipes(
  tabSet: TabSet,
  recipes: Reusable[],
  only?: readonly Tab[],
): Promise<void> {
  // A second click must not start a second search.
  if (tabSet.get().preparing > 0) return;
  await tabSet.prepare(() => apply(tabSet, recipes, only));
}

/** Gives a file that was opened again the choice that it had, if that still fits. */
export function restoreChoice(tabSet: TabSet, tab: Tab, recipe: Reusable): Promise<void> {
  return tabSet.prepare(async () => {
    const fit = await fitFor(tabSet, tab, [recipe]).catch((error) => tab.fail(error));
    if (fit?.fitness) await apply(tabSet, [recipe], [tab]);
  });
}

async function apply(tabSet: TabSet, recipes: Reusable[], only?: readonly Tab[]): Promise<void> {
  /** Sheets that were opened for the recipe's sake, and are closed again unless it knows them. */
  const onTrial = new Set<Tab | BrokenTab>();
  try {
    clearNotices();
    await tabSet.settled;
    // A recipe for a set is meant for a workbook's other sheets too.
    const firstSheets: Tab[] = [];
    for (const tab of !only && recipes.some(isForSet) ? tabSet.tables : []) {
      const added = await addTabs(tabSet, otherSheets(tabSet, tab), tab);
      for (const each of added) onTrial.add(each);
      if (added.length > 0 && !tab.get().edited) firstSheets.push(tab);
    }
    const { tables } = tabSet;
    const found = await fitsFor(tabSet, only ?? tables, recipes);
    const names = (named: { name: string }[]): string =>
      listed([...new Set(named.map(({ name }) => `“${name}”`))]);
    if (found.length === 0) {
      tabSet.show();
      const fault = recipes.length > 1 ? "do not fit: most of their" : "does not fit: most of its";
      tell(`${names(recipes)} ${fault} columns are not here. Nothing was changed.`);
      return;
    }
    const asks = (fit: PendingFit): boolean => differs(fit) || fit.listed.length > 0 || Boolean(fit.rivals);
    const fits =
      found.some(asks) || (await codeListFault(tabSet, found))
        ? await new Promise<PendingFit[] | undefined>((settle) =>
            tabSet.show({ kind: "replay", fits: found, settle }),
          )
        : found;
    tabSet.show();
    if (!fits?.length) return;
    const step = new Map(
      fits.map(({ table, index, number, part, choice: given, reading }) => {
        // No recipe holds edits, so a table keeps its own while its lines and columns stay where they are.
        const own = tables[table].get().choice;
        const edits = tables[table].isReadAs(reading)
          ? own.edits.filter(({ column }) => !own.made.has(column))
          : [];
        const choice = withAbsentTables(
          { ...given, edits },
          recipes[index],
          fits.map((fit) => fit.part),
        );
        const { name, source } = part;
        const format = part.format ? formatOf(part) : tables[table].get().format;
        const { origin = name, moreTables } = recipes[index];
        const taken = { origin: moreTables ? `${origin} ${number}` : origin, choice };
        return [tables[table], { choice, reading, format, recipe: { name, source }, taken }];
      }),
    );
    const before = [...step.keys()].map((tab) => tab.get());
    await tabSet.commit(step);
    // The sheet that a workbook happened to open on was not asked for either.
    for (const tab of firstSheets)
      if ([...step.keys()].some(({ input }) => input === tab.input)) onTrial.add(tab);
    for (const tab of step.keys()) onTrial.delete(tab);

    const others = (only ?? tables).filter((tab) => !onTrial.has(tab) && !step.has(tab));
    const byHand = [...before, ...recipes.flatMap(({ from = [] }) => from)].some(
      ({ choice }) => choice.rows.picked.length > 0,
    );
    const losesEdits = [...step.keys()].some(
      (tab, at) => tab.get().choice.edits.length < before[at].choice.edits.length,
    );
    const hasEdits = recipes.some(({ from = [] }) => from.some(({ choice }) => choice.edits.length > 0));
    const lacksList =
      recipes.some(
        (recipe, at) => fits.some(({ index }) => index === at) && recipeParts(recipe).some(hasList),
      ) && !tabSet.choices().some(({ rows }) => rows.rules.some(({ kind }) => kind === "list"));
    const sentences = [
      `Applied ${names(fits.map(({ part }) => part))}${tables.length > 1 ? ` to ${counted(fits.length, "table")}` : ""}.`,
      others.length > 0 && `Unchanged, since no recipe fits: ${titlesOf(others, 6)}.`,
      lacksList &&
        "The recipe left people out by a list, in a table that is not here. Give the list again under Rows, or they are exported.",
      byHand && "Rows that you left out by hand are not carried over: pick them again.",
      (losesEdits || hasEdits) && "Cells that you edited by hand are not carried over.",
      onTrial.size > 0 && `Not in the recipe, and left out: ${titlesOf(onTrial, 6)}.`,
    ];
    tell(sentences.filter(Boolean).join(" "));
  } catch (error) {
    showError(error, (message) => `The recipe could not be applied. ${message}`);
  } finally {
    for (const tab of onTrial) tabSet.remove(tab);
  }
}
