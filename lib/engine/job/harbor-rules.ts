import { oncePer } from "../../base/once.ts";
import type { SafeHarborRule } from "../../privacy/kinds.ts";
import { safeHarborRule } from "../../privacy/safe-harbor/rules.ts";
import type { PlannedTable } from "./planned-table.ts";

/** The rule of Safe Harbor that each column falls under, kept or not, by source position. */
export const harborRules = oncePer(async (planned: PlannedTable): Promise<(SafeHarborRule | undefined)[]> => {
  const { marks, profiles, examples, ranked, text } = await planned.judgement();
  const { names, origin } = planned.table.info;
  const lists = new Set(origin.keys?.flatMap(({ above, onlyInLists }) => (onlyInLists ? above : [])));
  return names.map((name, column) =>
    safeHarborRule({
      name,
      names,
      mark: marks[column],
      isMarkedByUser: planned.choice.marks.has(column),
      profile: profiles[column],
      examples: examples[column],
      repeats: 2 * ranked[column].different <= ranked[column].filled,
      isText: text.includes(column),
      hasKeys: lists.has(column),
    }),
  );
});
