import { oncePer } from "../../base/once.ts";
import type { SafeHarborRule } from "../../privacy/kinds.ts";
import { loadLexicon } from "../../privacy/names/finder.ts";
import { safeHarborRule } from "../../privacy/safe-harbor/rules.ts";
import { ruleUnderKeys } from "../../privacy/safe-harbor/under-keys.ts";
import type { PlannedTable } from "./planned-table.ts";

export const listsWithKeys = ({ table }: PlannedTable): Set<number> =>
  new Set(table.info.origin.keys?.flatMap(({ above, onlyInLists }) => (onlyInLists ? above : [])));

/** The rule of Safe Harbor that each column falls under, kept or not, by source position. */
export const harborRules = oncePer(async (planned: PlannedTable): Promise<(SafeHarborRule | undefined)[]> => {
  const { marks, profiles, examples, ranked, text, keyed, underKeys } = await planned.judgement();
  const lexicon = await loadLexicon();
  const { names } = planned.table.info;
  const lists = listsWithKeys(planned);
  return names.map((name, column) => {
    const facts = {
      name,
      names,
      mark: marks[column],
      isMarkedByUser: planned.choice.marks.has(column),
      profile: profiles[column],
      examples: examples[column],
      repeats: 2 * ranked[column].different <= ranked[column].filled,
      isText: text.includes(column),
      hasKeys: lists.has(column),
      namesValues: underKeys?.some(({ by }) => by === column),
      lexicon,
    };
    const under = underKeys?.find((each) => each.column === column);
    if (!under) return safeHarborRule(facts);
    const masked = new Map(keyed?.find((each) => each.column === column)?.kinds);
    return ruleUnderKeys(facts, under, examples[under.by], masked);
  });
});
