import { BookMarked, Copy, type LucideIcon, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { counted, listed } from "../../lib/base/wording.ts";
import { partsFor } from "../../lib/engine/job/recipe-parts.ts";
import { type Choice, columnOrder } from "../../lib/projection/choice.ts";
import { type Recipe, recipeFrom } from "../../lib/projection/recipe/recipe.ts";
import { fitness, replay } from "../../lib/projection/recipe/replay.ts";
import { ruleValues } from "../../lib/projection/rows.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { hasChoice, originOf } from "../workspace/batch.ts";
import type { Tab } from "../workspace/tab.ts";
import { titlesOf } from "../workspace/tab.ts";
import type { TabSet } from "../workspace/tab-set.ts";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { applyRecipes, fitFor } from "./apply.ts";
import { listsIn, recipeOf, reusableChoice } from "./recipe-of.ts";
import { useSavedRecipes } from "./saved-recipes.ts";

/** Looking through a larger file's other sheets would take too long for a mere offer. */
const MOST_SEARCHED_BYTES = 20e6;
const MOST_BUTTONS = 3;

/** The recipes that may be meant for a tab as it is read now, or failing that as the recipe reads it, or in another sheet. */
async function recipesFor(
  tabSet: TabSet,
  tab: Tab,
  recipes: Recipe[],
  signal: AbortSignal,
): Promise<Recipe[]> {
  const { names, origin, fileSize } = tab.get().info;
  const hasSheets = (origin.sheets?.length ?? 0) > 1;
  const others =
    fileSize > MOST_SEARCHED_BYTES && hasSheets ? [] : recipes.filter(({ reading }) => hasSheets || reading);
  const fitting = recipes.filter((recipe) => fitness(recipe, names, origin.keys) > 0);
  if (fitting.length > 0 || others.length === 0)
    return partsFor(fitting, tab.get().info).map(({ index }) => fitting[index]);
  const fit = await fitFor(tabSet, tab, others, signal);
  return fit?.fitness ? (fit.rivals ?? [fit]).map(({ index }) => others[index]) : [];
}

/**
 * Each recipe that would do for all the tables by itself, whatever its name, those that are meant first.
 * None where each of several tables may want another.
 */
function rivalsFor(found: Map<Tab, Recipe[]>, recipes: Recipe[], isSet: boolean): Recipe[] {
  const meant = [...new Set([...found.values()].flat())];
  if (isSet && meant.length > 1) return [];
  const fitsAsWell = (recipe: Recipe): boolean =>
    [...found.keys()].every((tab) => {
      const { names, origin } = tab.get().info;
      const fit = fitness(recipe, names, origin.keys);
      return fit > 0 && fit >= fitness(meant[0], names, origin.keys);
    });
  return [...new Set([...meant, ...recipes.filter(fitsAsWell)])];
}

interface Action {
  label: string;
  run(): void;
}

function Offer({
  icon: Icon,
  actions,
  children,
}: {
  icon: LucideIcon;
  actions: Action[];
  children: ReactNode;
}) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <section className="bar" aria-label="Recipe for this file">
      <Icon />
      <p>{children}</p>
      {actions.map(({ label, run }) => (
        <Button key={label} look={actions.length > 1 ? "small" : "small primary"} onClick={run}>
          <span className="clip">{label}</span>
        </Button>
      ))}
      <IconButton icon={X} label="Dismiss the offer" onClick={() => setDismissed(true)} />
    </section>
  );
}

/** What a choice does to the columns that `isShared` picks, and to the rows. */
function effectOf(choice: Choice, names: string[], isShared: (column: number) => boolean): string {
  const { columns, words, distinct, shuffle, groupSize } = recipeFrom("", names, {
    ...choice,
    identifiers: new Map(),
  });
  const lists = names.map((_, column) => ruleValues(choice.rows, "list", column));
  const order = columnOrder(choice, columns.length).filter(isShared);
  return JSON.stringify([
    order.map((column) => [column, columns[column], lists[column]]),
    words,
    distinct,
    shuffle,
    groupSize,
  ]);
}

/** The other tables with the columns of `tab`: those without a choice, and those that share its choice but lack its later changes. */
function tablesLike(tabSet: TabSet, tab: Tab): Tab[] {
  const own = tab.get();
  if (!hasChoice(own)) return [];
  const recipe = recipeOf([tab], "");
  return tabSet.tables.filter((other) => {
    const state = other.get();
    const { names } = other.fileInfo;
    if (other === tab || fitness(recipe, names) === 0) return false;
    if (!hasChoice(state)) return true;
    if (own.choice === own.taken?.choice || originOf(other) !== originOf(tab)) return false;
    const { choice, added } = replay(recipe, names);
    const rows = { ...choice.rows, rules: [...choice.rows.rules, ...listsIn([own], names)] };
    const unknown = new Set(added);
    const isShared = (column: number): boolean => !unknown.has(column);
    return effectOf({ ...choice, rows }, names, isShared) !== effectOf(state.choice, names, isShared);
  });
}

/** Offers this table's choice to others, or else another's choice to this one. */
function ChoiceOffer() {
  const { tab, tabSet, revision } = useTab();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the revision stands for every tab's choice
  const { from, alike } = useMemo(() => {
    const { tables } = tabSet;
    const fits = (other: Tab): boolean =>
      hasChoice(other.get()) && fitness(recipeOf([other], ""), tab.get().info.names) > 0;
    const from = hasChoice(tab.get()) ? tab : tables.find(fits);
    return { from, alike: from && tables.length > 1 ? tablesLike(tabSet, from) : [] };
  }, [tab, revision]);
  if (!from || alike.length === 0) return null;
  const titles = titlesOf(alike, 3);
  const one = alike.length === 1;
  const isUpdate = alike.every((other) => hasChoice(other.get()));
  const text = isUpdate
    ? `${titles} ${one ? "does" : "do"} not have your latest changes.`
    : `${counted(alike.length, "other table has", "other tables have")} these columns: ${titles}.`;
  return (
    <Offer
      // Dismissing one offer must not hide the next.
      key={`${tab.title} ${text}`}
      icon={Copy}
      actions={[
        {
          label: from === tab ? `Use this choice for ${one ? "it" : "them"}` : "Use that choice",
          run: () => applyRecipes(tabSet, [reusableChoice([from], `choice for ${from.title}`)], alike),
        },
      ]}
    >
      {from === tab
        ? text
        : `${titles} ${one ? "has" : "have"} the columns of ${from.title}, where you have made a choice.`}
    </Offer>
  );
}

/** Offers tables with known columns their recipes, until the user starts choosing. */
export function RecipeOffer() {
  const { tab: shown, tabSet, states } = useTab();
  const { recipes } = useSavedRecipes();
  const { inherited } = tabSet;
  const untouched = tabSet.tables.filter((tab) => !hasChoice(tab.get()));
  const { value, pending } = useAnswer(
    async (signal) => {
      const fitting = async (among: Recipe[]): Promise<Map<Tab, Recipe[]>> => {
        const found = new Map<Tab, Recipe[]>();
        for (const tab of among.length > 0 ? untouched : []) {
          const meant = await recipesFor(tabSet, tab, among, signal);
          if (meant.length > 0) found.set(tab, meant);
        }
        return found;
      };
      const saved = await fitting(recipes);
      return saved.size > 0 || !inherited
        ? { saved: true, found: saved }
        : { saved: false, found: await fitting([inherited]) };
    },
    [recipes, untouched.map((tab) => tab.get().version).join()],
  );

  if (!untouched.includes(shown) || pending || !value?.found.size) return <ChoiceOffer />;
  const { saved, found } = value;
  const rivals = saved ? rivalsFor(found, recipes, states.length > 1) : [];
  const offered = rivals.length > 0 ? rivals : [...new Set([...found.values()].flat())];
  const subject = states.length === 1 ? "This file has" : counted(found.size, "table has", "tables have");
  const several = found.size > 1 ? "Apply the recipes" : "Choose a recipe";
  const action = offered.length > 1 ? several : "Apply the recipe";
  const only = untouched.length < states.length ? [...found.keys()] : undefined;
  const applying = (label: string, ...which: Recipe[]): Action => ({
    label,
    run: () => applyRecipes(tabSet, which, only),
  });
  const actions =
    rivals.length > 1
      ? rivals.slice(0, MOST_BUTTONS).map((recipe) => applying(`Apply “${recipe.name}”`, recipe))
      : [applying(saved ? action : "Apply the choice", ...offered)];
  if (rivals.length > MOST_BUTTONS)
    actions.push({ label: "All recipes…", run: () => shown.show({ kind: "recipes" }) });
  return (
    <Offer key={`recipes ${[...found.keys()].map(({ title }) => title)}`} icon={BookMarked} actions={actions}>
      {rivals.length > 1 ? (
        `${subject} the columns of ${rivals.length} of your recipes.`
      ) : (
        <>
          {subject} the columns of{" "}
          {saved ? `your ${offered.length > 1 ? "recipes" : "recipe"} ` : "the last one. Reuse the "}
          <strong>
            {listed(
              offered.map(({ name }) => name),
              4,
            )}
          </strong>
          {saved ? "." : "?"}
        </>
      )}
    </Offer>
  );
}
