import { remembering } from "../../lib/privacy/user-marks.ts";
import type { Concern } from "../../lib/privacy/verdict.ts";
import { carryChoice } from "../../lib/projection/carry.ts";
import type { Choice, Words } from "../../lib/projection/choice.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";
import { joinRecipes, type Recipe, recipeFrom } from "../../lib/projection/recipe/recipe.ts";
import type { RowRule } from "../../lib/projection/rows.ts";
import { accepting } from "../privacy/draft.ts";
import { originOf } from "../workspace/batch.ts";
import type { Chosen } from "../workspace/choice-memory.ts";
import type { Tab } from "../workspace/tab.ts";

/** The choice, with "Export as it is" as its answer to what was left, unless it has changed since. */
function answered(tab: Tab): Choice {
  const { choice } = tab.get();
  if (tab.letThrough?.choice !== choice) return choice;
  // To accept a column would take it out of the group size.
  const isHarmless = ({ kind }: Concern): boolean => kind !== "singled-out" || choice.groupSize === null;
  return accepting(choice, tab.letThrough.concerns.filter(isHarmless));
}

/**
 * One recipe for the choices of some tabs. Words that were picked out of cells go in only `withPicked`, and what was
 * exported as it is counts as accepted only `withAnswers`.
 */
export function recipeOf(
  tabs: readonly Tab[],
  name: string,
  { withPicked = false, withAnswers = false } = {},
): Recipe {
  const parts = tabs.map((tab) => {
    const { info, reading, judgement, format } = tab.get();
    const choice = withAnswers ? answered(tab) : tab.get().choice;
    // Rows are exported as they are only by someone who has seen them.
    const misfits = choice.misfits === "skip" ? "skip" : null;
    const remembered = remembering(
      { ...choice, misfits },
      resolvePlan(info.names, choice),
      judgement?.marks ?? [],
    );
    return recipeFrom(name, info.names, remembered, {
      reading,
      format: format === "same" ? undefined : format,
      withPicked,
      table: tab.title,
    });
  });
  return joinRecipes(name, parts);
}

/** A recipe that is never saved, and so can bring along what a saved one must not hold. */
export type Reusable = Recipe & { from?: Chosen[]; origin?: string };

/** The choice of some tabs, for other tables in this page. An answer about damaged rows holds only for the rows that were seen. */
export function reusableChoice(tabs: readonly Tab[], name: string): Reusable {
  const from = tabs.map((tab) => ({ info: tab.get().info, choice: tab.get().choice }));
  return { ...recipeOf(tabs, name), misfits: null, from, origin: originOf(tabs[0]) };
}

/** The lists of people that other tables have, for a table with these columns. */
export function listsIn(sources: readonly Chosen[], names: readonly string[]): RowRule[] {
  const lists = new Map<number, RowRule>();
  for (const { info, choice } of sources) {
    for (const rule of carryChoice(choice, info.names, names).rows.rules) {
      const values = new Set([...(lists.get(rule.column)?.values ?? []), ...rule.values]);
      if (rule.kind === "list") lists.set(rule.column, { ...rule, values: [...values] });
    }
  }
  return [...lists.values()];
}

/** The words that were picked out of other tables' cells, for a table with these columns. They stay apart from typed ones. */
export function pickedIn(sources: readonly Chosen[], names: readonly string[]): Words {
  const all = sources.map(({ info, choice }) => carryChoice(choice, info.names, names).picked);
  const here = new Map(
    all.flatMap((picked) => picked.here ?? []).map((pick) => [JSON.stringify(pick), pick]),
  );
  return {
    mask: [...new Set(all.flatMap(({ mask }) => mask))],
    exempt: [...new Set(all.flatMap(({ exempt }) => exempt))],
    here: [...here.values()],
  };
}
